#include "ui/pages/longgame/TimelinePainter.h"

#include "ui/common/Text.h"
#include "ui/common/Theme.h"

#include <QRegularExpression>

namespace liberty::ui {
namespace {

constexpr qreal rulerHeight = 14;
constexpr qreal narrowestBand = 3;
constexpr qreal narrowestParent = 40;

QColor bandColour(int depth, const QPalette &palette)
{
    const QColor ink = std::array{ink::skyBlue, ink::green, ink::orange}[depth % 3];
    const QColor base = palette.color(QPalette::Base);
    const auto mix = [](float from, float to) { return std::lerp(from, to, 0.36F); };
    return QColor::fromRgbF(mix(base.redF(), ink.redF()), mix(base.greenF(), ink.greenF()),
                            mix(base.blueF(), ink.blueF()));
}

/// A long number is cut down to its end, and a name that does not fit to its number.
QString bandLabel(QString name, const QFontMetrics &metrics, int room)
{
    static const QRegularExpression startOfALongNumber(R"(\d+(,\d{3}){3,},(?=\d{3},\d{3}))");
    name.replace(startOfALongNumber, "…");
    if (metrics.horizontalAdvance(name) <= room)
        return name;
    if (!name.back().isDigit())
        return {};
    QString number = name.section(' ', -1);
    if (metrics.horizontalAdvance(number) <= room)
        return number;
    const QString end = "…" + number.right(3);
    return metrics.horizontalAdvance(end) <= room ? end : QString();
}

} // namespace

TimelinePainter::TimelinePainter(QPainter &painter, const QRectF &area, const QPalette &palette,
                                 const longgame::LongGame &game, const MoveAxis &axis)
    : m_painter(painter), m_area(area), m_palette(palette), m_game(game), m_axis(axis)
{
    QFont small = painter.font();
    small.setPointSizeF(0.87 * small.pointSizeF());
    painter.setFont(small);
    m_bands = area.adjusted(0, 7, 0, -rulerHeight - painter.fontMetrics().height());
}

void TimelinePainter::paintStill() const
{
    int rows = 1;
    for (const int quarter : {1, 2, 3})
        rows = std::max(rows, static_cast<int>(m_game.stagesAt(m_game.end() * quarter / 4).size()));
    // What stays hatched has stages too narrow to draw.
    for (int row = 0; row < rows; ++row)
        m_painter.fillRect(QRectF(m_bands.left(), m_bands.top() + row * m_bands.height() / rows, m_bands.width(),
                                  m_bands.height() / rows)
                               .toRect()
                               .adjusted(0, 0, 0, -1),
                           QBrush(bandColour(row, m_palette), Qt::Dense4Pattern));
    paintStages(0, m_axis.from, m_axis.to, rows);
    paintOverview();
    paintRuler();
    paintMoves();
    paintLandmarks();
}

void TimelinePainter::paintOverview() const
{
    const MoveAxis whole{0, m_game.end(), m_axis.isLogarithmic, m_axis.placesPerTick};
    const qreal width = std::max(6.0, m_area.width() * (whole.shareOf(m_axis.to) - whole.shareOf(m_axis.from)));
    const qreal left = std::min(m_area.width() * whole.shareOf(m_axis.from), m_area.width() - width);
    m_painter.fillRect(QRectF(m_area.left(), m_area.top(), m_area.width(), 3), m_palette.mid());
    if (m_axis != whole)
        m_painter.fillRect(QRectF(m_area.left() + left, m_area.top(), width, 3), m_palette.highlight());
}

void TimelinePainter::paintStages(int depth, longgame::Integer first, const longgame::Integer &last, int rows) const
{
    const qreal rowHeight = m_bands.height() / rows;
    while (first <= last) {
        const std::vector<longgame::Stage> stages = m_game.stagesAt(first, depth + 1);
        const longgame::Stage &stage = stages[depth];
        const qreal left = xOf(stage.first);
        const qreal right = xOf(stage.last + 1);
        if (right - left < narrowestBand) {
            // Parts that are far below a pixel have no wide neighbours, so few need to be looked up.
            const qreal skip = depth > 0 && right - left < 1e-4 ? 100 : 10;
            const qreal share = (right + skip - m_area.left()) / m_area.width();
            first = std::max<longgame::Integer>(stage.last + 1, m_axis.moveAt(share));
            continue;
        }
        // The parts of a lap are known only once it is played out, which is too dear for hundreds of narrow laps.
        const bool showsParts = right - left >= narrowestParent;
        const bool hasParts =
            depth + 1 < rows && (!showsParts || std::ssize(m_game.stagesAt(first, depth + 2)) > depth + 1);
        const QRect band(
            QPoint(qRound(left), qRound(m_bands.top() + depth * rowHeight)),
            QPoint(qRound(right) - 1, qRound(m_bands.top() + (hasParts ? depth + 1 : rows) * rowHeight) - 2));
        m_painter.fillRect(band, bandColour(depth, m_palette));
        m_painter.fillRect(band.right(), band.top(), 1, band.height(), m_palette.window());
        if (right - left > 14) {
            m_painter.setPen(m_palette.color(QPalette::Text));
            m_painter.drawText(band, Qt::AlignCenter,
                               bandLabel(translated(stage.name), m_painter.fontMetrics(), qRound(right - left) - 6));
        }
        if (hasParts && showsParts)
            paintStages(depth + 1, std::max(stage.first, m_axis.from), std::min(stage.last, m_axis.to), rows);
        first = stage.last + 1;
    }
}

void TimelinePainter::paintRuler() const
{
    const QFontMetricsF metrics(m_painter.font());
    m_painter.setPen(m_palette.color(QPalette::PlaceholderText));
    qreal taken = 0;
    for (const Tick &tick : m_axis.ticks(std::max(2, static_cast<int>(m_area.width() / 90)))) {
        const qreal x = m_area.left() + tick.at * m_area.width();
        m_painter.fillRect(QRectF(qRound(x), m_bands.bottom(), 1, rulerHeight - 2), m_palette.dark());
        const qreal width = metrics.horizontalAdvance(tick.label);
        const qreal left = std::min(std::max(x - width / 2, m_area.left() - 4), m_area.right() + 4 - width);
        if (left >= taken) {
            m_painter.drawText(QPointF(left, m_bands.bottom() + rulerHeight + metrics.ascent()), tick.label);
            taken = left + width + 8;
        }
    }
}

void TimelinePainter::paintMoves() const
{
    const int room = static_cast<int>(m_area.width() / 11);
    if (m_game.after(m_axis.from, room) < m_axis.to)
        return;
    m_painter.setRenderHint(QPainter::Antialiasing);
    longgame::Integer move = m_game.after(m_axis.from, -1);
    for (const Move &turn : m_game.turnsAfter(move, room + 1)) {
        move = m_game.after(move, 1);
        if (move > m_axis.to)
            break;
        const QPointF centre(xOf(move), m_bands.bottom() + rulerHeight / 2);
        m_painter.setPen(QPen(m_palette.color(QPalette::PlaceholderText), 1));
        m_painter.setBrush(turn.colour == Colour::Black ? Qt::black : Qt::white);
        if (turn.point)
            m_painter.drawEllipse(centre, 5, 5);
        else
            m_painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
    }
}

void TimelinePainter::paintLandmarks() const
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(ink::vermilion);
    for (const longgame::Landmark &landmark : m_game.landmarks()) {
        if (!m_axis.contains(landmark.at))
            continue;
        const QPointF tip(xOf(landmark.at), m_bands.bottom() - 3);
        m_painter.drawPolygon(QPolygonF({tip, tip + QPointF(5, 11), tip + QPointF(-5, 11)}));
    }
}

void TimelinePainter::paintCursor(const longgame::Integer &move) const
{
    if (!m_axis.contains(move))
        return;
    const QPointF tip(qRound(xOf(move)), m_bands.top() + 5);
    m_painter.fillRect(QRectF(tip.x() - 1, m_bands.top(), 2, m_bands.height() + 2), m_palette.text());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_palette.text());
    m_painter.drawPolygon(QPolygonF({tip, tip + QPointF(6, -8), tip + QPointF(-6, -8)}));
}

} // namespace liberty::ui
