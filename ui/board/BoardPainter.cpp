#include "ui/board/BoardPainter.h"

#include "ui/board/Stones.h"
#include "ui/board/Wood.h"
#include "ui/common/Text.h"

#include <cmath>

namespace liberty::ui {
namespace {

/// The lines of one side that carry star points.
std::vector<int> starLines(int side)
{
    if (side < 7)
        return {};
    const int edge = side >= 12 ? 3 : 2;
    if (side % 2 == 1 && side >= 15)
        return {edge, side / 2, side - 1 - edge};
    return {edge, side - 1 - edge};
}

} // namespace

BoardPainter::BoardPainter(QPainter &painter, const BoardLayout &layout, const Position &position)
    : m_painter(painter), m_layout(layout), m_position(position)
{
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void BoardPainter::paintBoard(const QColor &backdrop) const
{
    m_painter.save();
    paintWood(m_painter, m_layout.wood());
    paintHoles(backdrop);
    if (m_layout.hasCoordinates() && m_position.board().isGrid())
        paintCoordinates();
    else if (m_layout.hasCoordinates())
        paintGraphNames();
    m_painter.restore();
}

void BoardPainter::paintContents(const Overlays &overlays, std::optional<Point> hover) const
{
    const auto paintLayer = [&](Layer layer) {
        for (const Overlay *overlay : overlays) {
            m_painter.save();
            overlay->paint({m_painter, m_layout, m_position, hover}, layer);
            m_painter.restore();
        }
    };
    paintLayer(Layer::Areas);
    m_painter.save();
    if (m_position.board().isGrid()) {
        paintLines();
        paintStarPoints();
    } else {
        paintGraph();
    }
    m_painter.restore();
    paintLayer(Layer::UnderStones);
    for (const Colour colour : bothColours) {
        QList<QPointF> centres;
        for (const Point point : m_position.board().points())
            if (m_position[point] == stoneOf(colour))
                centres.append(m_layout.centreOf(point));
        paintStones(m_painter, centres, m_layout.cell(), colour);
    }
    for (const Point point : m_position.board().points())
        if (m_position[point] == Cell::Red)
            paintRedStone(m_painter, m_layout.centreOf(point), m_layout.cell());
    paintLayer(Layer::Marks);
    paintLayer(Layer::Labels);
}

void BoardPainter::paintHoles(const QColor &backdrop) const
{
    Points holes;
    std::ranges::copy_if(m_position.board().points(), std::back_inserter(holes), [&](Point point) {
        return m_position[point] == Cell::Hole && m_layout.cells().contains(m_layout.centreOf(point));
    });
    m_painter.setPen(penFor(m_layout.cell(), woodColour.darker(160), 0.035));
    const QPainterPath outline = outlineOf(m_layout, holes, 0.03);
    m_painter.fillPath(outline, backdrop);
    // Hatched, or a single hole would pass for a stone of the backdrop's colour.
    m_painter.setBrush(QBrush(woodColour.darker(130), Qt::BDiagPattern));
    m_painter.drawPath(outline);
}

/// The nearest place where a line of that width covers whole pixels.
QPointF BoardPainter::onPixel(QPointF place, qreal lineWidth) const
{
    const qreal ratio = m_painter.device()->devicePixelRatio();
    const QPointF half(lineWidth / 2, lineWidth / 2);
    return QPointF(((place - half) * ratio).toPoint()) / ratio + half;
}

void BoardPainter::paintLines() const
{
    const Board &board = m_position.board();
    const qreal ratio = m_painter.device()->devicePixelRatio();
    const qreal width = std::max(1.0, std::round(ratio * std::sqrt(m_layout.cell() / 40))) / ratio;
    const qreal stub = std::ceil(0.1 * m_layout.cell());
    QList<QLineF> lines;
    for (const Point point : board.points()) {
        if (m_position[point] == Cell::Hole)
            continue;
        const QPointF centre = onPixel(m_layout.centreOf(point), width);
        bool hasRowLine = false;
        bool hasColumnLine = false;
        for (const Point neighbour : board.neighbours(point)) {
            if (m_position[neighbour] == Cell::Hole)
                continue;
            (board.coordinateOf(neighbour).row == board.coordinateOf(point).row ? hasRowLine : hasColumnLine) = true;
            if (point < neighbour)
                lines.append({centre, onPixel(m_layout.centreOf(neighbour), width)});
        }
        // On a strip no lines cross, so a stub shows where each point is.
        if (!hasRowLine)
            lines.append({centre - QPointF(stub, 0), centre + QPointF(stub, 0)});
        if (!hasColumnLine)
            lines.append({centre - QPointF(0, stub), centre + QPointF(0, stub)});
    }
    m_painter.setPen(
        QPen(m_layout.cell() < 16 ? lineColour.lighter(190) : lineColour, width, Qt::SolidLine, Qt::SquareCap));
    m_painter.setRenderHint(QPainter::Antialiasing, false); // They cover whole pixels, and this is far quicker.
    m_painter.drawLines(lines);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintStarPoints() const
{
    const Board &board = m_position.board();
    std::vector<Coordinate> stars;
    for (const int row : starLines(board.rows()))
        for (const int column : starLines(board.columns()))
            stars.push_back({row, column});
    if (!stars.empty() && board.rows() % 2 == 1 && board.columns() % 2 == 1)
        stars.push_back({board.rows() / 2, board.columns() / 2});
    const qreal radius = 0.52 * std::sqrt(m_layout.cell());
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(lineColour);
    for (const Coordinate star : stars)
        if (m_position[board.pointAt(star)] != Cell::Hole)
            m_painter.drawEllipse(onPixel(m_layout.centreOf(board.pointAt(star)), 1), radius, radius);
}

void BoardPainter::paintGraph() const
{
    const Board &board = m_position.board();
    m_painter.setPen(penFor(m_layout.cell(), lineColour, 0.03));
    for (const Point point : board.points())
        for (const Point neighbour : board.neighbours(point))
            if (point < neighbour)
                m_painter.drawLine(m_layout.centreOf(point), m_layout.centreOf(neighbour));
    for (const Point point : board.points())
        Mark{Shape::Circle, 0.12, groundFor(m_painter), lineColour, 0.035}.paint(m_painter, m_layout.cellOf(point));
}

/// Each name stands on the side of its point that is farthest from the point's edges.
void BoardPainter::paintGraphNames() const
{
    const Board &board = m_position.board();
    const qreal height = std::clamp(0.2 * m_layout.cell(), 9.0, 0.36 * m_layout.margin() + 3);
    for (const Point point : board.points()) {
        const QPointF centre = m_layout.centreOf(point);
        const auto clearance = [&](int angle) {
            qreal least = 360;
            for (const Point neighbour : board.neighbours(point))
                least = std::min(
                    least, std::abs(std::remainder(QLineF(centre, m_layout.centreOf(neighbour)).angle() - angle, 360)));
            return least;
        };
        const int angle = std::ranges::max({90, 270, 180, 0, 135, 45, 225, 315}, {}, clearance);
        paintText(m_painter, centre + QLineF::fromPolar(0.5 * m_layout.cell() + height, angle).p2(), height, lineColour,
                  toQString(board.nameOf(point)));
    }
}

void BoardPainter::paintCoordinates() const
{
    const Board &board = m_position.board();
    QFont font = m_painter.font();
    font.setPixelSize(qRound(std::clamp(0.42 * m_layout.cell(), 9.0, std::max(11.0, 0.42 * m_layout.margin()))));
    m_painter.setFont(font);
    m_painter.setPen(lineColour);
    const QFontMetricsF metrics(font);
    const auto label = [&](QPointF centre, const QString &text) {
        m_painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
    };
    // Where the labels would touch, only every so many are written.
    const auto stride = [&](qreal room) { return static_cast<int>(std::ceil(room / m_layout.cell())); };
    const qreal edge = 0.5 * m_layout.margin();
    const QRectF cells = m_layout.cells();
    const int columnStride = stride(metrics.horizontalAdvance(board.columns() > 25 ? "WW" : "W") + 2);
    for (int column = 0; column < board.columns(); column += columnStride)
        if (const qreal x = m_layout.centreOf(board.pointAt({0, column})).x(); x > cells.left() && x < cells.right())
            for (const qreal y : {cells.top() - edge, cells.bottom() + edge})
                label({x, y}, toQString(Board::columnName(column)));
    for (int row = board.rows() - 1; row >= 0; row -= stride(font.pixelSize() + 2))
        if (const qreal y = m_layout.centreOf(board.pointAt({row, 0})).y(); y > cells.top() && y < cells.bottom())
            for (const qreal x : {cells.left() - edge, cells.right() + edge})
                label({x, y}, QString::number(board.rows() - row));
}

} // namespace liberty::ui
