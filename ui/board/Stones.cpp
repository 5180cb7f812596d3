#include "ui/board/Stones.h"

#include "ui/common/Widgets.h"
#include "ui/figure/Figure.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace liberty::ui {
namespace {

struct Glaze {
    QGradientStops shine;
    int rimAlpha;
    QColor inPrint;
};

void paintGlazed(QPainter &painter, QPointF centre, qreal cell, const Glaze &glaze)
{
    const qreal radius = stoneRadius * cell;
    painter.save();
    if (mediumOf(painter) == Medium::Print) {
        painter.setPen(QPen(Qt::black, std::max(1.0, 0.025 * cell)));
        painter.setBrush(glaze.inPrint);
        painter.drawEllipse(centre, radius, radius);
        return painter.restore();
    }
    painter.setPen(Qt::NoPen);

    const QPointF shadowCentre = centre + QPointF(0.03, 0.05) * cell;
    QRadialGradient shadow(shadowCentre, 1.08 * radius);
    shadow.setStops({{0.78, QColor(30, 16, 0, 120)}, {1, QColor(30, 16, 0, 0)}});
    painter.setBrush(shadow);
    painter.drawEllipse(shadowCentre, 1.08 * radius, 1.08 * radius);

    QRadialGradient shine(centre - QPointF(0.36, 0.42) * radius, 1.55 * radius);
    shine.setStops(glaze.shine);
    painter.setBrush(shine);
    painter.setPen(QPen(QColor(0, 0, 0, glaze.rimAlpha), std::min(0.03 * cell, 0.8)));
    painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

} // namespace

void paintStone(QPainter &painter, QPointF centre, qreal cell, Colour colour)
{
    static const ByColour<Glaze> glazes{
        {{{0, QColor(0x70, 0x73, 0x78)}, {0.3, QColor(0x30, 0x32, 0x35)}, {1, QColor(0x07, 0x07, 0x09)}},
         150,
         Qt::black},
        {{{0, Qt::white}, {0.5, QColor(0xf3, 0xf2, 0xee)}, {1, QColor(0xbf, 0xbd, 0xb6)}}, 70, Qt::white}};
    paintGlazed(painter, centre, cell, glazes[colour]);
}

void paintRedStone(QPainter &painter, QPointF centre, qreal cell)
{
    static const Glaze glaze{
        {{0, QColor(0xf2, 0x7a, 0x66)}, {0.35, QColor(0xcc, 0x2a, 0x1e)}, {1, QColor(0x74, 0x0c, 0x08)}},
        120,
        Qt::gray};
    paintGlazed(painter, centre, cell, glaze);
    const QPointF across(0.25 * cell, 0);
    const QPointF down(0, 0.25 * cell);
    QPainterPath diamond;
    diamond.addPolygon(QPolygonF({centre - down, centre + across, centre + down, centre - across}));
    diamond.closeSubpath();
    painter.strokePath(diamond, QPen(Qt::white, 0.04 * cell));
}

void paintStones(QPainter &painter, const QList<QPointF> &centres, qreal cell, Colour colour)
{
    const QTransform toDevice = painter.deviceTransform();
    if (centres.size() < 4 || cell < 16 || painter.paintEngine()->type() != QPaintEngine::Raster ||
        toDevice.isRotating()) {
        for (const QPointF centre : centres)
            paintStone(painter, centre, cell, colour);
        return;
    }
    // The copies land on whole pixels, so the original is drawn at the stones' own fraction of a pixel.
    const qreal scale = toDevice.m11();
    const QPointF first = toDevice.map(centres.front());
    const int half = static_cast<int>(std::ceil(0.62 * cell * scale)) + 1;
    const QPointF middle = (first - first.toPoint() + QPointF(half, half)) / scale;
    QImage sprite(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(scale);
    sprite.fill(Qt::transparent);
    QPainter spritePainter(&sprite);
    spritePainter.setRenderHint(QPainter::Antialiasing);
    paintStone(spritePainter, middle, cell, colour);
    spritePainter.end();
    for (const QPointF centre : centres)
        painter.drawImage(centre - middle, sprite);
}

QColor inkOn(Colour stone)
{
    return stone == Colour::Black ? QColor(0xf6, 0xf5, 0xf2) : QColor(0x1b, 0x1c, 0x1e);
}

QIcon stoneIcon(Colour colour)
{
    return drawnIcon([colour](QPainter &painter) {
        paintStone(painter, {0.5, 0.5}, 0.88, colour);
        painter.setPen(QPen(QColor(0x90, 0x90, 0x90), 0.05));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(0.5, 0.5), 0.42, 0.42);
    });
}

} // namespace liberty::ui
