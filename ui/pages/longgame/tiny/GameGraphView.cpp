#include "ui/pages/longgame/tiny/GameGraphView.h"

#include "ui/board/Legend.h"
#include "ui/board/Stones.h"
#include "ui/board/Wood.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>
#include <numbers>

namespace liberty::ui {
namespace {

/// One ring for each number of stones. A position lies towards those that lead to it from the ring inside.
std::vector<QPointF> sitesOnRings(const tiny::GameGraph &graph)
{
    const int points = graph.board().pointCount();
    std::vector<QPointF> sites(graph.stateCount());
    for (int stones = 1; stones < points; ++stones) {
        std::vector<std::pair<qreal, int>> ring;
        for (int node = 0; node < graph.stateCount(); ++node) {
            const Position position = graph.positionOf(node);
            if (points - position.count(Cell::Empty) != stones)
                continue;
            // Black to the left and White to the right, which also breaks ties.
            QPointF pull(0.01 * (position.count(Cell::White) - position.count(Cell::Black)), 1e-5 * node);
            for (const int before : graph.predecessorsOf(node))
                pull += sites[before];
            ring.emplace_back(std::atan2(pull.x(), pull.y()), node);
        }
        std::ranges::sort(ring);
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const qreal angle = std::numbers::pi * ((2 * qreal(index) + 1) / qreal(ring.size()) - 1);
            sites[ring[index].second] = QPointF(std::sin(angle), std::cos(angle)) * stones / (points - 1);
        }
    }
    return sites;
}

QPen currentPen(qreal radius)
{
    return {ink::vermilion, std::max(2.0, 0.2 * radius)};
}

QPen nextPen(qreal radius)
{
    return {ink::green, std::max(1.5, 0.13 * radius), Qt::DotLine};
}

} // namespace

GameGraphView::GameGraphView(HandGame &hand) : m_hand(hand)
{
    setObjectName("gameGraph");
    setAccessibleName(tr("Game graph"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&hand, &HandGame::settingChanged, this, &GameGraphView::followSetting);
    connect(&hand, &HandGame::changed, this, &GameGraphView::followGame);
    followSetting();
    followGame();
}

QList<LegendEntry> GameGraphView::legend()
{
    return {legendEntry(
                {.shape = Shape::Dash, .radius = 0.36, .line = ink::blue, .lineWidth = 0.12}, tr("the game so far"),
                tr("Each arrow is one stone. Faint lines are all the other stones, and faint positions are unused.")),
            legendEntry({.radius = 0.32, .line = ink::vermilion, .lineWidth = 0.14}, tr("on the board"),
                        tr("The position after the move on show.")),
            legendEntry({.shape = Shape::BrokenCircle, .radius = 0.32, .line = ink::green, .lineWidth = 0.12},
                        tr("can come next"), tr("One stone leads there, perhaps after a pass. Click it to play."))};
}

void GameGraphView::followSetting()
{
    m_graph.reset();
    m_hover.reset();
    if (m_hand.board().pointCount() > maxPoints)
        return;
    m_graph.emplace(m_hand.board(), tiny::TinyRules{.allowsSuicide = m_hand.rules().allowsSuicide});
    m_sites = sitesOnRings(*m_graph);
    m_gap = 0.5;
    for (std::size_t a = 0; a < m_sites.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            m_gap = std::min(m_gap, QLineF(m_sites[a], m_sites[b]).length());
}

void GameGraphView::followGame()
{
    m_path.clear();
    m_next.clear();
    update();
    if (!m_graph)
        return;
    for (const Position &position : m_hand.game().positions())
        m_path.push_back(m_graph->stateOf(position));
    for (const tiny::GameGraph::Arc &arc : m_graph->arcsFrom(m_path.back()))
        if (const std::optional<tiny::Turns> turns = m_hand.turnsFor(arc.stone))
            m_next[arc.to] = *turns;
    setAccessibleDescription(tr("Positions used: %1 of %2. Positions that can come next: %3.")
                                 .arg(m_hand.game().positionsUsed())
                                 .arg(m_graph->positionCount())
                                 .arg(m_next.size()));
}

qreal GameGraphView::nodeRadius() const
{
    const qreal inRings = 0.43 * m_gap;
    return (std::min(width(), height()) / 2.0 - 2) * inRings / (1 + 1.3 * inRings);
}

QPointF GameGraphView::placeOf(Node node) const
{
    return QRectF(rect()).center() + m_sites[node] * nodeRadius() / (0.43 * m_gap);
}

std::optional<GameGraphView::Node> GameGraphView::nodeAt(QPointF place) const
{
    for (Node node = 0; m_graph && node < m_graph->stateCount(); ++node)
        if (QLineF(place, placeOf(node)).length() <= nodeRadius())
            return node;
    return std::nullopt;
}

std::optional<int> GameGraphView::moveTo(Node node) const
{
    for (int move = static_cast<int>(m_path.size()) - 1; move >= 0; --move)
        if (m_path[move] == node && (move == 0 || m_path[move - 1] != node))
            return move;
    return std::nullopt;
}

QString GameGraphView::describe(Node node) const
{
    if (const auto next = m_next.find(node); next != m_next.end()) {
        const QString point = toQString(tiny::nameOf(m_hand.board(), next->second.back()));
        return next->second.size() == 1 ? tr("Click to play %1.").arg(point)
                                        : tr("Click to pass, and then play %1.").arg(point);
    }
    const std::optional<int> move = moveTo(node);
    return move ? tr("The position after move %1. Click to go back to it.").arg(*move) : tr("Not used yet.");
}

QString GameGraphView::figureName() const
{
    return m_graph ? accessibleName() : QString();
}

void GameGraphView::paintFigure(QPainter &painter, const QPalette &palette) const
{
    constexpr int side = 560;
    const qreal scale = qreal(side) / std::min(width(), height());
    painter.save();
    painter.scale(scale, scale);
    painter.translate(-QRectF(rect()).center());
    paintGraph(painter, palette);
    painter.restore();
    paintLegend(painter, legend(), {-side / 2, side / 2 + 4, side, 0});
}

void GameGraphView::paintEvent(QPaintEvent *)
{
    if (!m_graph)
        return;
    QPainter painter(this);
    paintGraph(painter, palette());
}

void GameGraphView::paintGraph(QPainter &painter, const QPalette &palette) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(palette.color(QPalette::WindowText), 26), 1));
    for (Node node = 0; node < m_graph->stateCount(); ++node)
        for (const tiny::GameGraph::Arc &arc : m_graph->arcsFrom(node))
            painter.drawLine(placeOf(node), placeOf(arc.to));
    // The arrows pass over the unused positions, or they would seem to stop there.
    const auto paintNodes = [&](bool areUsed) {
        for (Node node = 0; node < m_graph->stateCount(); ++node)
            if ((moveTo(node) || node == m_hover) == areUsed)
                paintNode(painter, palette, node);
    };
    paintNodes(false);
    paintArrows(painter, palette);
    paintNodes(true);
}

void GameGraphView::paintArrows(QPainter &painter, const QPalette &palette) const
{
    const qreal width = std::clamp(nodeRadius() / 11, 1.4, 3.5);
    const int last = static_cast<int>(m_path.size()) - 1;
    for (int move = 1; move <= last; ++move) {
        const int freshness = std::max(0, 8 - (last - move)); // The newest arrows stand out from the tangle.
        const QColor colour = withAlpha(palette.color(QPalette::Highlight), 135 + 15 * freshness);
        paintArrow(painter, m_path[move - 1], m_path[move], QPen(colour, width * (1 + freshness / 10.0)));
    }
    for (const auto &[node, turns] : m_next)
        paintArrow(painter, m_path.back(), node, QPen(ink::green, width, Qt::DashLine));
    if (m_hover && mediumOf(painter) == Medium::Screen)
        for (const tiny::GameGraph::Arc &arc : m_graph->arcsFrom(*m_hover))
            paintArrow(painter, *m_hover, arc.to, QPen(palette.windowText(), 1.2));
}

/// Bent a little, so that it misses the arrow back and the positions in line with its ends.
void GameGraphView::paintArrow(QPainter &painter, Node from, Node to, const QPen &pen) const
{
    if (from == to)
        return;
    const QPointF along = placeOf(to) - placeOf(from);
    const QPointF control = placeOf(from) + along / 2 + 0.1 * QPointF(-along.y(), along.x());
    const QLineF arrival = QLineF(placeOf(to), control).unitVector();
    const QPointF back(arrival.dx(), arrival.dy());
    const qreal head = 4 + 2.4 * pen.widthF();
    const QPointF tip = placeOf(to) + back * (nodeRadius() + 1);
    const QPointF base = tip + back * head;
    QPainterPath shaft(placeOf(from));
    shaft.quadTo(control, base);
    painter.strokePath(shaft, QPen(pen.brush(), pen.widthF(), pen.style(), Qt::FlatCap));
    const QPointF wing = 0.42 * head * QPointF(-back.y(), back.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, base + wing, base - wing}));
}

void GameGraphView::paintNode(QPainter &painter, const QPalette &palette, Node node) const
{
    const Board &board = m_graph->board();
    const Position position = m_graph->positionOf(node);
    const QPointF centre = placeOf(node);
    const qreal radius = nodeRadius();
    const bool isUsed = moveTo(node).has_value();
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.window());
    painter.drawEllipse(centre, radius, radius);
    painter.setOpacity(isUsed || m_next.contains(node) ? 1 : 0.42);
    painter.setBrush(woodColour);
    painter.drawEllipse(centre, radius, radius);

    // The points, scaled so that their stones touch each other and fit in the disc.
    const auto siteOf = [&](Point point) { return QPointF(board.siteOf(point).x, board.siteOf(point).y); };
    QPointF middle;
    for (const Point point : board.points())
        middle += siteOf(point) / board.pointCount();
    const qreal spacing = board.pointCount() > 1 ? QLineF(siteOf({0}), siteOf({1})).length() : 1;
    const qreal cell = 0.94 * radius / (QLineF(siteOf({0}), middle).length() / spacing + 0.5);
    painter.setOpacity(isUsed || m_next.contains(node) ? 1 : 0.6);
    for (const Point point : board.points()) {
        const Cell content = position[point];
        const qreal size = cell * (isStone(content) ? stoneRadius : 0.09);
        painter.setPen(content == Cell::White ? QPen(lineColour, 0.7) : Qt::NoPen);
        painter.setBrush(content == Cell::Empty ? lineColour : QColor(content == Cell::Black ? Qt::black : Qt::white));
        painter.drawEllipse(centre + (siteOf(point) - middle) * cell / spacing, size, size);
    }
    painter.setOpacity(1);

    painter.setBrush(Qt::NoBrush);
    if (node == m_path.back())
        painter.setPen(currentPen(radius));
    else if (m_next.contains(node))
        painter.setPen(nextPen(radius));
    else
        painter.setPen(isUsed ? QPen(palette.highlight(), 1.5) : Qt::NoPen);
    const qreal ring = radius + painter.pen().widthF() / 2;
    painter.drawEllipse(centre, ring, ring);
}

void GameGraphView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Node> node = nodeAt(event->position());
    if (!node || event->button() != Qt::LeftButton)
        return;
    if (const auto next = m_next.find(*node); next != m_next.end())
        m_hand.play(tiny::Turns(next->second)); // A copy, since playing lists the next positions anew.
    else if (const std::optional<int> move = moveTo(*node))
        m_hand.goTo(*move);
}

void GameGraphView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Node> node = nodeAt(event->position());
    setCursor(node && (m_next.contains(*node) || moveTo(*node)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hover, node) != node)
        update();
}

void GameGraphView::leaveEvent(QEvent *)
{
    m_hover.reset();
    update();
}

bool GameGraphView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Node> node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? toolTipText(describe(*node)) : QString(), this);
    return true;
}

} // namespace liberty::ui
