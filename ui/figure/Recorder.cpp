#include "ui/figure/Recorder.h"

#include <QFontMetricsF>

namespace liberty::ui {
namespace {

/// Greys near either end become black or white, which a printer renders without a screen of dots.
QColor inGrey(const QColor &colour, int blackBelow = 80, int whiteFrom = 240)
{
    const int grey = qGray(colour.rgb());
    const int level = grey < blackBelow ? 0 : grey >= whiteFrom ? 255 : grey;
    return {level, level, level, colour.alpha()};
}

/// The part of a shape that Qt's diagonal patterns would cover.
QPainterPath hatchingOf(const QPainterPath &shape, Qt::BrushStyle pattern)
{
    constexpr int period = 8;
    constexpr qreal breadth = 1.3;
    const QRect box = shape.boundingRect().toAlignedRect().adjusted(-1, -1, 1, 1);
    const qreal top = box.top();
    const qreal bottom = top + box.height();
    QPainterPath hatching;
    hatching.setFillRule(Qt::WindingFill);
    for (const int slope : {-1, 1}) {
        if (pattern == (slope < 0 ? Qt::FDiagPattern : Qt::BDiagPattern))
            continue;
        QPainterPath stripes;
        for (int left = box.left() - box.height(); left < box.right() + box.height(); left += period) {
            const qreal x = left + 0.37; // Off the shape's own corners, where Qt's clipping is unreliable.
            const qreal foot = x + slope * box.height();
            stripes.addPolygon(QPolygonF({{x, top}, {x + breadth, top}, {foot + breadth, bottom}, {foot, bottom}}));
            stripes.closeSubpath();
        }
        hatching.addPath(stripes.intersected(shape));
    }
    return hatching;
}

} // namespace

int Recorder::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return Drawing::dotsPerInch;
    case PdmDepth: return 32;
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 1 << 14;
    }
}

void Recorder::drawPath(const QPainterPath &path)
{
    addShape(path, painter()->pen(), painter()->brush());
}

void Recorder::drawPolygon(const QPointF *points, int count, PolygonDrawMode mode)
{
    QPainterPath path;
    path.addPolygon(QList(points, points + count));
    if (mode != PolylineMode)
        path.closeSubpath();
    addShape(path, painter()->pen(), mode == PolylineMode ? QBrush() : painter()->brush());
}

void Recorder::drawTextItem(const QPointF &start, const QTextItem &text)
{
    constexpr int lightInk = 170;
    const QColor colour = painter()->pen().color();
    add({.path = QPainterPath(start),
         .pen = m_medium == Medium::Print ? inGrey(colour, lightInk, lightInk) : colour,
         .text = text.text(),
         .font = text.font()},
        QFontMetricsF(text.font(), this).tightBoundingRect(text.text()).translated(start));
}

void Recorder::addShape(QPainterPath path, QPen pen, QBrush brush)
{
    if (path.isEmpty())
        return;
    if (brush.style() >= Qt::BDiagPattern && brush.style() <= Qt::DiagCrossPattern) {
        addShape(hatchingOf(path, brush.style()), Qt::NoPen, brush.color());
        brush = {};
    } else if (brush.style() == Qt::Dense4Pattern) {
        brush = QColor(brush.color().red(), brush.color().green(), brush.color().blue(), brush.color().alpha() / 2);
    }
    const qreal reach = pen == Qt::NoPen ? 0 : pen.widthF() / 2;
    QRectF bounds = path.boundingRect().adjusted(-reach, -reach, reach, reach);
    if (const QRectF clip = painter()->clipBoundingRect(); painter()->hasClipping() && !clip.contains(bounds)) {
        QPainterPath window;
        window.addRect(clip);
        if (pen != Qt::NoPen) { // Only the lines of a plot leave their frame, and they have no fill.
            path = QPainterPathStroker(pen).createStroke(path);
            brush = std::exchange(pen, Qt::NoPen).brush();
        }
        path = path.intersected(window);
        bounds = path.boundingRect();
    }
    if (m_medium == Medium::Print) {
        pen.setColor(inGrey(pen.color()));
        brush.setColor(inGrey(brush.color()));
    }
    if (brush.style() == Qt::SolidPattern && brush.color().alpha() == 0)
        brush = {};
    const bool isBlank = pen == Qt::NoPen && (brush == Qt::NoBrush || brush == QBrush(Qt::white));
    add({.path = path, .pen = pen, .brush = brush}, isBlank ? QRectF() : bounds);
}

void Recorder::add(Drawing::Item item, const QRectF &bounds)
{
    item.transform = painter()->transform();
    item.opacity = painter()->opacity();
    m_drawing.ink |= item.transform.mapRect(bounds);
    m_drawing.items.push_back(std::move(item));
}

} // namespace liberty::ui
