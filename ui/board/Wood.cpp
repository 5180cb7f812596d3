#include "ui/board/Wood.h"

#include "ui/figure/Figure.h"

#include <QImage>
#include <QPainter>

#include <cmath>
#include <numbers>
#include <random>

namespace liberty::ui {
namespace {

/// Straight grain: fine lines of random darkness, swaying slowly along their length.
QImage makeGrain()
{
    constexpr int length = 96;
    constexpr int breadth = 640;
    std::minstd_rand random(19);
    std::vector<double> shades(breadth + 64);
    double fine = 0;
    double broad = 0;
    for (double &shade : shades) {
        const double noise = static_cast<double>(random() % 2001) / 1000 - 1;
        fine = 0.45 * fine + noise;
        broad = 0.95 * broad + noise;
        shade = 2.6 * fine + 1.3 * broad;
    }
    QImage grain(length, breadth, QImage::Format_RGB32);
    for (int y = 0; y < breadth; ++y)
        for (int x = 0; x < length; ++x) {
            const double phase = 2 * std::numbers::pi * x / length;
            const double across =
                y + 32 + 3 * std::sin(0.7 * phase + y / 110.0) + 1.2 * std::sin(1.9 * phase + y / 37.0);
            const auto below = static_cast<std::size_t>(across);
            const double shade = std::lerp(shades[below], shades[below + 1], across - std::floor(across));
            grain.setPixel(x, y,
                           qRgb(woodColour.red() + qRound(0.8 * shade), woodColour.green() + qRound(1.05 * shade),
                                woodColour.blue() + qRound(1.3 * shade)));
        }
    return grain;
}

} // namespace

QColor groundFor(const QPainter &painter)
{
    return mediumOf(painter) == Medium::Print ? Qt::white : woodColour;
}

void paintWood(QPainter &painter, const QRectF &slab)
{
    const Medium medium = mediumOf(painter);
    static const QImage grain = makeGrain();
    const qreal radius = std::min(7.0, slab.height() / 12);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::NoBrush);
    for (int ring = 0; ring < 6 && medium == Medium::Screen; ++ring) {
        painter.setPen(QPen(QColor(0, 0, 0, 9), 2 * ring + 1));
        painter.drawRoundedRect(slab.adjusted(1, 3, -1, 1), radius, radius);
    }

    QBrush brush(grain);
    brush.setColor(woodColour); // For the formats that leave the grain out.
    brush.setTransform(QTransform::fromTranslate(slab.left(), slab.top())
                           .scale(slab.width() / (grain.width() - 1), std::max(1.0, slab.height() / grain.height()))
                           .translate(-0.5, 0));
    painter.setBrush(medium == Medium::Print ? Qt::NoBrush : brush);
    painter.setPen(QPen(woodColour.darker(135), 1));
    painter.drawRoundedRect(slab.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace liberty::ui
