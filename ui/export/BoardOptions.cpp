#include "ui/export/BoardOptions.h"

#include "ui/board/BoardFigure.h"
#include "ui/board/BoardView.h"
#include "ui/board/Legend.h"
#include "ui/board/MoveNumbers.h"
#include "ui/common/Text.h"
#include "ui/documents/Document.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace liberty::ui {
namespace {

/// Those since the last edit, and no more than `most`.
std::vector<MoveNumbers::Turn> latestTurns(const Document *document, int most)
{
    std::vector<MoveNumbers::Turn> turns;
    if (!document)
        return turns;
    const record::Record &record = document->record();
    for (record::NodeId node = document->current(); std::ssize(turns) < most && record.moveNumber(node) > 0;
         node = record.parent(node)) {
        const record::Step &step = record.step(node);
        if (step.move && step.move->kind != Move::Kind::Plain)
            turns.emplace_back(toQString(document->game().nameOf(*step.move)));
        else if (step.move)
            turns.push_back(step.move->point ? MoveNumbers::Turn(step.move->stone()) : std::monostate());
        else if (!step.changes.empty())
            break;
    }
    std::ranges::reverse(turns);
    return turns;
}

} // namespace

BoardOptions::BoardOptions(Subject subject, QFormLayout &form, QObject *parent)
    : QObject(parent),
      m_subject(std::move(subject)),
      m_form(form),
      m_numbered(new QSpinBox),
      m_startsAtOne(new QCheckBox(tr("Start at &1"))),
      m_part(new QLineEdit),
      m_hasTable(new QCheckBox(m_subject.table ? tr("&Beside it: %1").arg(m_subject.table->name) : QString()))
{
    constexpr int mostNumbers = 999;
    m_numbered->setObjectName("numbered");
    m_numbered->setRange(0, static_cast<int>(latestTurns(m_subject.document, mostNumbers).size()));
    m_numbered->setSpecialValueText(tr("none"));
    m_startsAtOne->setObjectName("startsAtOne");
    m_startsAtOne->setChecked(true);
    m_part->setObjectName("part");
    m_part->setPlaceholderText(tr("all, or two corners: A1 E5"));
    m_hasTable->setObjectName("withTable");
    form.addRow(tr("Last moves to &number"), m_numbered);
    form.addRow(QString(), m_startsAtOne);
    form.addRow(tr("&Part of the board"), m_part);
    form.addRow(QString(), m_hasTable);
    connect(m_numbered, &QSpinBox::valueChanged, this, &BoardOptions::changed);
    connect(m_part, &QLineEdit::textChanged, this, &BoardOptions::changed);
    for (const QCheckBox *box : {m_startsAtOne, m_hasTable})
        connect(box, &QCheckBox::toggled, this, &BoardOptions::changed);
}

void BoardOptions::setVisible(bool isVisible)
{
    m_form.setRowVisible(m_numbered, isVisible && m_numbered->maximum() > 0);
    m_form.setRowVisible(m_startsAtOne, isVisible && m_numbered->maximum() > 0);
    m_form.setRowVisible(m_part, isVisible && m_subject.view->position().board().isGrid());
    m_form.setRowVisible(m_hasTable, isVisible && m_subject.table);
}

QRect BoardOptions::part() const
{
    static const QRegularExpression separators(R"([\s,;:–-]+)");
    const Board &board = m_subject.view->position().board();
    const QStringList names = m_part->text().split(separators, Qt::SkipEmptyParts);
    QRect part;
    for (const QString &name : names) {
        const std::optional<Point> corner = board.pointNamed(name.toStdString());
        if (!corner || names.size() != 2)
            throw InputError(translatable("figure", "A part is given by two corners of this board, such as A1 and %1."),
                             board.nameOf(board.pointAt({0, board.columns() - 1})));
        part |= QRect(board.coordinateOf(*corner).column, board.coordinateOf(*corner).row, 1, 1);
    }
    return part;
}

FigurePainter BoardOptions::figure() const
{
    return [this, part = part()](QPainter &painter, const QPalette &palette) {
        const BoardView &view = *m_subject.view;
        const std::vector<MoveNumbers::Turn> turns = latestTurns(m_subject.document, m_numbered->value());
        const MoveNumbers numbers(view.position(), turns,
                                  turns.empty() || m_startsAtOne->isChecked()
                                      ? 1
                                      : m_subject.document->game().moveNumber() + 1 - static_cast<int>(turns.size()));
        Overlays overlays = view.overlays();
        overlays.push_back(&numbers);
        const BoardFigurePlaces places = paintBoardFigure(painter, view.position(), overlays, legendOf(overlays), part);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(places.caption.adjusted(0, 0, 0, 100 * places.caption.height()),
                         Qt::AlignHCenter | Qt::TextWordWrap, numbers.caption());
        if (m_hasTable->isChecked()) {
            constexpr qreal gap = 20;
            painter.translate(std::max(places.wood.right(), places.caption.right()) + gap, places.wood.top());
            m_subject.table->paint(painter, palette);
        }
    };
}

} // namespace liberty::ui
