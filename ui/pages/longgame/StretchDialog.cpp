#include "ui/pages/longgame/StretchDialog.h"

#include "core/longgame/files/LongGameFiles.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/replay/NumberText.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace liberty::ui {

using longgame::Integer;

namespace {

QString startTextOf(const longgame::LongGame &game, const Integer &move)
{
    const longgame::Moment start = game.at(move == game.end() ? Integer(0) : move);
    return start.inLap ? toQString(start.moveText()) : commaText(start.move);
}

} // namespace

StretchDialog::StretchDialog(QWidget *parent, longgame::LongGame game, const Integer &move)
    : QDialog(parent),
      m_game(std::move(game)),
      m_fromField(new QLineEdit(startTextOf(m_game, move))),
      m_countField(new QLineEdit(commaText(1000))),
      m_summary(makeLabel("stretchSummary"))
{
    setWindowTitle(tr("Export a stretch as SGF"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_fromField->setObjectName("stretchFrom");
    m_countField->setObjectName("stretchCount");
    m_summary->setMinimumSize(440, 3 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    auto *layout = new QFormLayout(this);
    layout->addRow(tr("&Start after move"), m_fromField);
    layout->addRow(tr("&Number of moves"), m_countField);
    layout->addRow(m_summary);
    layout->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &StretchDialog::askForFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QLineEdit *field : {m_fromField, m_countField})
        connect(field, &QLineEdit::textChanged, this, &StretchDialog::check);
    check();
}

void StretchDialog::check()
{
    m_export->setEnabled(false);
    const std::optional<Integer> count = longgame::readInteger(m_countField->text().toStdString());
    if (!count)
        return m_summary->setText(tr("The number of moves is a whole number, such as 500 or 10^6."));
    try {
        m_from = m_game.readMove(withoutBreaks(m_fromField->text()).toStdString());
        m_count = longgame::stretchLength(m_game, m_from, *count);
        m_summary->setText((m_game.recipe().hasLaps()
                                ? tr("The start is LAP:MOVE. The file will hold that position and up to %1 more moves.")
                                : tr("The file will hold that position and the next %1 moves, for any Go program."))
                               .arg(commaText(m_count)));
        m_export->setEnabled(true);
    } catch (const InputError &error) {
        m_summary->setText(breakable(translated(error.message())));
    }
}

void StretchDialog::askForFile()
{
    const QString name = QString("%1-%2x%3.sgf")
                             .arg(toQString(m_game.recipe().name))
                             .arg(m_game.board().rows())
                             .arg(m_game.board().columns());
    auto *dialog = new QFileDialog(this, windowTitle(), name, tr("SGF files (*.sgf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("sgf");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        emit chosen(path, m_from, m_count);
        accept();
    });
    dialog->open();
}

} // namespace liberty::ui
