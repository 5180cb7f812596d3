#include "ui/record/GameTreeView.h"

#include "ui/board/Marks.h"
#include "ui/board/Stones.h"
#include "ui/common/Text.h"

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
    setToolTip(toolTipText(tr("The game tree. Stones are moves, and squares are edits of the board.")));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(2 * nodePitch);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &Document::changed, this, &GameTreeView::arrange);
    arrange();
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
    const QSize room = viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, m_extent.width() - room.width()));
    verticalScrollBar()->setRange(0, std::max(0, m_extent.height() - room.height()));
    verticalScrollBar()->setSingleStep(nodePitch);
    const QPoint offCentre = centreOf(m_document.current()).toPoint() - QPoint(room.width() / 2, 3 * nodePitch / 2);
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
    for (std::uint32_t index = 0; index < record.size(); ++index) {
        const NodeId node{index};
        const QPointF here = centreOf(node);
        if (here.x() < -nodePitch || here.x() > viewport()->width() + nodePitch)
            continue;
        const QPointF parent = centreOf(record.parent(node));
        painter.drawPolyline(QPolygonF({parent, {parent.x(), std::max(parent.y(), here.y() - nodePitch)}, here}));
        visible.push_back(node);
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
    if (const std::optional<Move> &move = m_document.record().step(node).move) {
        paintStone(painter, centre, 0.82 * nodePitch, move->colour);
        const int depth = m_document.record().depth(node);
        paintText(painter, centre, depth < 100 ? 9 : 7, inkOn(move->colour), QString::number(depth));
    } else {
        Mark{ui::Shape::Square, 0.2, palette().color(QPalette::Base), palette().color(QPalette::Text)}.paint(painter,
                                                                                                             cell);
    }
}

void GameTreeView::mousePressEvent(QMouseEvent *event)
{
    for (std::uint32_t index = 0; index < m_document.record().size(); ++index)
        if (QLineF(centreOf(NodeId{index}), event->position()).length() < nodePitch / 2.0)
            return m_document.goTo(NodeId{index});
}

void GameTreeView::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace liberty::ui
