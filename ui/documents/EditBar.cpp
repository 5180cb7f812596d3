#include "ui/documents/EditBar.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/documents/MarkTools.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QSpinBox>

namespace liberty::ui {
namespace {

void drawPlayTool(QPainter &painter)
{
    paintStone(painter, {0.36, 0.38}, 0.68, Colour::Black);
    paintStone(painter, {0.64, 0.62}, 0.68, Colour::White);
}

void drawEraseTool(QPainter &painter)
{
    painter.setPen(QPen(painter.brush(), 0.11, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines({QLineF(0.22, 0.22, 0.78, 0.78), QLineF(0.22, 0.78, 0.78, 0.22)});
}

void drawHoleTool(QPainter &painter)
{
    painter.setPen(QPen(painter.brush(), 0.09, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(0.16, 0.16, 0.68, 0.68));
}

void drawSignTool(QPainter &painter)
{
    painter.setPen(QPen(painter.brush(), 0.09, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF({{0.5, 0.17}, {0.86, 0.8}, {0.14, 0.8}}));
}

void drawLabelTool(QPainter &painter)
{
    painter.setPen(QPen(painter.brush(), 0.1, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines({QLineF(0.22, 0.85, 0.5, 0.15), QLineF(0.78, 0.85, 0.5, 0.15), QLineF(0.32, 0.62, 0.68, 0.62)});
}

void drawLifeTool(QPainter &painter)
{
    paintStone(painter, {0.5, 0.5}, 0.9, Colour::Black);
    painter.setPen(QPen(Qt::white, 0.09, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines({QLineF(0.34, 0.34, 0.66, 0.66), QLineF(0.34, 0.66, 0.66, 0.34)});
}

} // namespace

EditBar::EditBar(QWidget *owner, Document &document, BoardView &view)
    : QWidget(owner),
      m_owner(owner),
      m_document(document),
      m_view(view),
      m_switchMode(makeAction(owner, tr("&Edit or play"), Qt::CTRL | Qt::Key_E,
                              [this] { setTool(m_tool == Tool::Play ? m_lastEditTool : Tool::Play); })),
      m_switchTurn(makeAction(owner, tr("Change the player to move"), Qt::Key_T,
                              [this] { m_document.setToMove(opponent(m_document.toMove())); })),
      m_rows(makeSideBox("rows", tr("Rows"))),
      m_columns(makeSideBox("columns", tr("Columns")))
{
    addTool(Tool::Play, "play", tr("Play"), Qt::Key_P, drawnIcon(drawPlayTool),
            tr("Play moves in turn, by the rules."));
    addTool(
        Tool::Black, "black", tr("Black"), Qt::Key_B, stoneIcon(Colour::Black),
        tr("The left button puts Black and the right button White. A click on a stone removes it; dragging paints."));
    addTool(
        Tool::White, "white", tr("White"), Qt::Key_W, stoneIcon(Colour::White),
        tr("The left button puts White and the right button Black. A click on a stone removes it; dragging paints."));
    addTool(Tool::Erase, "erase", tr("Erase"), Qt::Key_E, drawnIcon(drawEraseTool), tr("Make points empty."));
    addTool(Tool::Hole, "hole", tr("Hole"), Qt::Key_H, drawnIcon(drawHoleTool),
            tr("Cut points out of the board, or put them back."));
    addTool(Tool::Sign, "sign", tr("Mark"), Qt::Key_M, drawnIcon(drawSignTool),
            tr("Mark a point with a triangle. Further clicks give a square, a circle, a cross and nothing."));
    addTool(Tool::Label, "label", tr("Label"), Qt::Key_L, drawnIcon(drawLabelTool),
            tr("Label a point with the next letter, or remove its label. The right button asks for any text."));
    if (!document.rules().asShort()) {
        addTool(Tool::Life, "life", tr("Dead"), Qt::Key_D, drawnIcon(drawLifeTool),
                tr("Click a chain to mark it dead, or alive again. The count follows."));
        addTool(Tool::Red, "red", tr("Red"), Qt::Key_N,
                drawnIcon([](QPainter &painter) { paintRedStone(painter, {0.5, 0.5}, 0.88); }),
                tr("Set up red stones, or remove them."));
    }
    m_switchTurn->setObjectName("turn");
    explain(m_switchTurn, tr("Click to give the turn to the other player."));

    auto *layout = new WrapLayout(this);
    layout->setSpacing(3);
    for (QAction *action : m_tools.actions()) {
        const auto tool = static_cast<Tool>(m_tools.actions().indexOf(action));
        const bool needsName = tool < Tool::Erase || tool >= Tool::Life;
        layout->addWidget(m_buttons.emplace_back(
            makeButton(action, needsName ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly)));
    }
    layout->addSpacing(6);
    layout->addWidget(m_rows);
    layout->addWidget(new QLabel(tr("×")));
    layout->addWidget(m_columns);
    layout->addSpacing(6);
    layout->addWidget(makeButton(m_switchTurn));

    connect(&view, &BoardView::pressed, this, &EditBar::press);
    connect(&view, &BoardView::dragged, this, &EditBar::paint);
    connect(&document, &Document::changed, this, &EditBar::refresh);
    setTool(Tool::Black);
}

void EditBar::addTool(Tool tool, const char *id, const QString &name, Qt::Key key, const QIcon &icon,
                      const QString &help)
{
    QAction *action = m_tools.addAction(makeAction(m_owner, name, key, [this, tool] { setTool(tool); }));
    action->setObjectName(id);
    action->setIcon(icon);
    action->setIconVisibleInMenu(false);
    action->setCheckable(true);
    explain(action, help);
}

QSpinBox *EditBar::makeSideBox(const char *id, const QString &name)
{
    auto *box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setToolTip(toolTipText(tr("%1: up to %2, or %3 on a strip. Resizing keeps the stones.")
                                    .arg(name)
                                    .arg(Board::maxSide)
                                    .arg(Board::maxStripLength)));
    box->setRange(1, 999); // Past the limit, so that the refusal can name it.
    box->setKeyboardTracking(false);
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance("256") + 26);
    connect(box, &QSpinBox::valueChanged, this, &EditBar::resizeBoard);
    return box;
}

QList<QAction *> EditBar::menuActions() const
{
    return QList{m_switchMode} + m_tools.actions() + QList{m_switchTurn};
}

void EditBar::setTool(Tool tool)
{
    m_tool = tool;
    if (tool != Tool::Play && tool <= Tool::Hole)
        m_lastEditTool = tool;
    m_tools.actions().at(static_cast<int>(tool))->setChecked(true);
    refresh();
}

void EditBar::press(Point point, Qt::MouseButton button)
{
    const Cell held = m_document.position()[point];
    m_paint.reset();
    m_stroke = Document::Stroke::New;
    switch (m_tool) {
    case Tool::Play:
        if (button == Qt::LeftButton || m_document.rules().hasRedStones())
            emit pointChosen({m_document.toMove(), point}, button != Qt::LeftButton);
        break;
    case Tool::Black:
    case Tool::White: {
        const bool isBlack = (m_tool == Tool::Black) == (button == Qt::LeftButton);
        m_paint = isStone(held) ? Cell::Empty : isBlack ? Cell::Black : Cell::White;
        break;
    }
    case Tool::Erase: m_paint = Cell::Empty; break;
    case Tool::Hole: m_paint = held == Cell::Hole ? Cell::Empty : Cell::Hole; break;
    case Tool::Red: m_paint = held == Cell::Red ? Cell::Empty : Cell::Red; break;
    case Tool::Sign: return cycleSign(m_document, point);
    case Tool::Label: return button == Qt::LeftButton ? toggleLetter(m_document, point) : askForLabel(point);
    case Tool::Life:
        if (isStone(held))
            emit lifeDisputed(point);
        else
            m_view.setNotice(Notice{tr("Click a stone to mark its chain dead or alive."), point});
        break;
    }
    paint(point);
}

void EditBar::askForLabel(Point point)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Label"));
    dialog->setLabelText(tr("The label at %1, of which eight characters are shown")
                             .arg(toQString(m_document.record().board().nameOf(point))));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, point](const QString &text) { setLabel(m_document, point, text.trimmed().toStdString()); });
    dialog->open();
}

void EditBar::paint(Point point)
{
    const Cell held = m_document.position()[point];
    const bool isStoneTool = m_tool == Tool::Black || m_tool == Tool::White;
    if (!m_paint || held == m_paint)
        return;
    if (held != Cell::Hole || !isStoneTool)
        m_document.edit(point, *m_paint, std::exchange(m_stroke, Document::Stroke::Continued));
    else if (m_stroke == Document::Stroke::New)
        m_view.setNotice(Notice{tr("This point is off the board. The Hole tool puts it back."), point});
}

void EditBar::resizeBoard()
{
    try {
        m_document.replace(m_document.record().resized(Board(m_rows->value(), m_columns->value())), tr("resizing"));
    } catch (const InputError &error) {
        refresh();
        m_view.setNotice(Notice{translated(error.message())});
    }
}

void EditBar::refresh()
{
    const QSignalBlocker rowsQuiet(m_rows);
    const QSignalBlocker columnsQuiet(m_columns);
    m_rows->setValue(m_document.position().board().rows());
    m_columns->setValue(m_document.position().board().columns());
    const Colour toMove = m_document.toMove();
    if (const QString text = toMove == Colour::Black ? tr("Black to move") : tr("White to move");
        text != m_switchTurn->iconText()) {
        m_switchTurn->setIconText(text);
        m_switchTurn->setIcon(stoneIcon(toMove));
    }
    for (const auto &[tool, applies] :
         {std::pair(Tool::Life, m_document.rules().fillsEyes()), {Tool::Red, m_document.rules().hasRedStones()}})
        if (const auto index = static_cast<int>(tool); index < m_buttons.size()) {
            m_tools.actions()[index]->setVisible(applies);
            m_buttons[index]->setVisible(applies);
            if (m_tool == tool && !applies)
                return setTool(Tool::Play);
        }
    const bool placesStones = m_document.rules().entry() != Rules::Entry::Step;
    const std::array<std::optional<Colour>, static_cast<std::size_t>(Tool::Red) + 1> ghosts{
        placesStones ? std::optional(toMove) : std::nullopt, Colour::Black, Colour::White};
    m_view.setGhost(ghosts[static_cast<std::size_t>(m_tool)]);
}

} // namespace liberty::ui
