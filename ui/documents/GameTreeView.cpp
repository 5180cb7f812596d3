#include "ui/documents/GameTreeView.h"

#include "ui/board/Marks.h"
#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace liberty::ui {
namespace {

using record::NodeId;
constexpr int nodePitch = 22;

} // namespace

GameTreeView::GameTreeView(Document &document) : m_document(document)
{
    setAccessibleName(tr("Game tree"));
    setToolTip(toolTipText(tr("The game tree. Stones are moves, rings are passes and squares are edits of the board. A "
                              "dot marks a comment, and a triangle an illegal move.")));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(2 * nodePitch);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &Document::changed, this, &GameTreeView::refresh);
    connect(&document, &Document::commentChanged, viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void GameTreeView::makeTall()
{
    setMinimumHeight(4 * nodePitch);
    setMaximumHeight(QWIDGETSIZE_MAX);
    setFrameShape(QFrame::StyledPanel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void GameTreeView::arrange()
{
    const record::Record &record = m_document.record();
    m_rowOf.assign(record.size(), 0);
    m_extent = {};
    int rows = 0;
    for (std::vector<NodeId> waiting{NodeId::Root}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        m_rowOf[static_cast<std::size_t>(node)] = rows;
        m_extent = m_extent.expandedTo(QSize(record.depth(node) + 1, rows + 1) * nodePitch);
        rows += record.children(node).empty() ? 1 : 0;
        waiting.insert(waiting.end(), record.children(node).rbegin(), record.children(node).rend());
    }
}

void GameTreeView::refresh()
{
    if (std::exchange(m_arrangedRevision, m_document.treeRevision()) != m_document.treeRevision())
        arrange();
    const QSize room = viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, m_extent.width() - room.width()));
    verticalScrollBar()->setRange(0, std::max(0, m_extent.height() - room.height()));
    verticalScrollBar()->setSingleStep(nodePitch);
    horizontalScrollBar()->setSingleStep(nodePitch);
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setPageStep(room.height());
    const QPoint offCentre =
        centreOf(m_document.current()).toPoint() - QPoint(room.width() / 2, std::max(room.height(), 3 * nodePitch) / 2);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + offCentre.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + offCentre.y());
    viewport()->update();
}

QPointF GameTreeView::centreOf(NodeId node) const
{
    const QPointF place(m_document.record().depth(node) + 0.5, m_rowOf[static_cast<std::size_t>(node)] + 0.5);
    const int spareHeight = std::max(0, viewport()->height() - m_extent.height());
    return place * nodePitch - QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value() - spareHeight / 2);
}

void GameTreeView::paintEvent(QPaintEvent *)
{
    const record::Record &record = m_document.record();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Dark), 1.5));
    std::vector<NodeId> visible;
    const int firstDepth = horizontalScrollBar()->value() / nodePitch - 1;
    const int lastDepth = firstDepth + viewport()->width() / nodePitch + 3;
    const qreal bottom = viewport()->height() + 2 * nodePitch;
    for (std::uint32_t index = 0; index < record.size(); ++index) {
        const NodeId node{index};
        if (record.depth(node) < firstDepth || record.depth(node) > lastDepth)
            continue;
        const QPointF here = centreOf(node);
        const QPointF parent = centreOf(record.parent(node));
        if (here.y() > -nodePitch && here.y() < bottom) {
            painter.drawLine({parent.x(), std::max(parent.y(), here.y() - nodePitch)}, here);
            visible.push_back(node);
        }
        // One stem serves all the branches of a fork.
        if (here.y() > parent.y() && here.y() > 0 && parent.y() < bottom &&
            node == record.children(record.parent(node)).back())
            painter.drawLine(
                QLineF(parent.x(), std::max(parent.y(), 0.0), parent.x(), std::min(here.y() - nodePitch, bottom)));
    }
    for (const NodeId node : visible)
        paintNode(painter, node);
}

void GameTreeView::paintNode(QPainter &painter, NodeId node) const
{
    const QPointF centre = centreOf(node);
    const QRectF cell(centre - QPointF(nodePitch, nodePitch) / 2, QSizeF(nodePitch, nodePitch));
    if (node == m_document.current()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().highlight());
        painter.drawRoundedRect(cell, 6, 6);
    }
    const record::Step &step = m_document.record().step(node);
    const QColor base = palette().color(QPalette::Base);
    const QColor text = palette().color(QPalette::Text);
    const bool hasStone = step.move && step.move->point;
    if (hasStone) {
        paintStone(painter, centre, 0.82 * nodePitch, step.move->colour);
        if (step.move->kind == Move::Kind::Red)
            Mark{.radius = 0.36, .line = ink::vermilion, .lineWidth = 0.12}.paint(painter, cell);
        // Without a rim a black stone would vanish in the dark theme.
        Mark{.radius = 0.39, .line = palette().color(QPalette::PlaceholderText)}.paint(painter, cell);
    } else {
        Mark{step.move ? ui::Shape::Circle : ui::Shape::Square, step.move ? 0.36 : 0.2, base, text}.paint(painter,
                                                                                                          cell);
    }
    // Three digits are all that fit.
    if (const int number = m_document.record().moveNumber(node); step.move)
        paintText(painter, centre, number < 100 ? 9 : 7, hasStone ? inkOn(step.move->colour) : text,
                  QString::number(number).right(3));
    if (std::ranges::count(m_document.fouls(), node, &record::Foul::node) > 0)
        Mark{ui::Shape::Triangle, 0.27, ink::vermilion, Qt::white, 0.04}.paint(
            painter, cell.translated(-0.3 * nodePitch, -0.28 * nodePitch));
    if (!m_document.record().notes(node).comment.empty())
        Mark{ui::Shape::Circle, 0.13, ink::orange, Qt::black, 0.03}.paint(
            painter, cell.translated(0.33 * nodePitch, -0.33 * nodePitch));
}

void GameTreeView::mousePressEvent(QMouseEvent *event)
{
    for (std::uint32_t index = 0; index < m_document.record().size(); ++index)
        if (QLineF(centreOf(NodeId{index}), event->position()).length() < nodePitch / 2.0)
            return m_document.goTo(NodeId{index});
}

void GameTreeView::resizeEvent(QResizeEvent *)
{
    refresh();
}

} // namespace liberty::ui
