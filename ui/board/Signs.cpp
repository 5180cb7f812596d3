#include "ui/board/Signs.h"

#include "ui/board/Stones.h"
#include "ui/common/Theme.h"
#include "ui/figure/Figure.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

class Signs {
    Q_DECLARE_TR_FUNCTIONS(Signs)
};

// Lightened, since the wood under them is dark and yellow already.
constexpr std::array<QColor, 6> regionInks{{{0x9c, 0xd4, 0xf5},
                                            {0xf0, 0xb4, 0xd6},
                                            {0x96, 0xe0, 0xc4},
                                            {0xfd, 0xf6, 0xa8},
                                            {0xc4, 0xb8, 0xf2},
                                            {0xf4, 0xf4, 0xf4}}};
constexpr int regionAlpha = 200;
constexpr QColor regionLetterColour{0x22, 0x28, 0x30};

/// Tints differ too little in grey to mean anything, so print leaves that to the letters.
QColor tintFor(const QPainter &painter, const QColor &tint)
{
    return mediumOf(painter) == Medium::Print ? QColor(0xdc, 0xdc, 0xdc) : withAlpha(tint, regionAlpha);
}

constexpr ByColour<QColor> eyeTints{ink::skyBlue, ink::purple};
constexpr int eyeTintAlpha = 105;

void strokeEye(QPainter &painter, const QPainterPath &outline, qreal cell, Colour owner)
{
    painter.setPen(penFor(cell, eyeInks[owner], 0.06));
    painter.setBrush(Qt::NoBrush);
    if (owner == Colour::Black)
        painter.drawPath(outline);
    else
        strokeDashed(painter, outline);
}

} // namespace

const Mark blackOnlyMark{Shape::Diamond, 0.22, QColor(0x14, 0x14, 0x16), Qt::white, 0.025};
const Mark whiteOnlyMark{Shape::Diamond, 0.22, Qt::white, QColor(0x14, 0x14, 0x16), 0.035};
const Mark deadMark{.shape = Shape::Cross, .radius = 0.17, .line = QColor(0x8a, 0x1c, 0x0c), .lineWidth = 0.09};

QList<LegendEntry> legalityLegend()
{
    return {legendEntry(blackOnlyMark, Signs::tr("Black only"), Signs::tr("Black may play here, and White may not.")),
            legendEntry(whiteOnlyMark, Signs::tr("White only"), Signs::tr("White may play here, and Black may not.")),
            legendEntry(deadMark, Signs::tr("dead square"), Signs::tr("Neither player may play here."))};
}

Mark lastMoveMark(Colour stone)
{
    return {.radius = 0.35, .line = inkOn(stone), .lineWidth = 0.05};
}

void paintLastMove(const Canvas &canvas, Point point)
{
    const Cell cell = canvas.position[point];
    if (cell == Cell::Red)
        return canvas.mark(point, {Shape::Diamond, 0.25, Qt::white});
    canvas.mark(point, isStone(cell) ? lastMoveMark(colourOf(cell))
                                     : Mark{Shape::BrokenCircle, 0.35, Qt::transparent, inkOn(Colour::White), 0.04});
}

void paintEyeArea(const Canvas &canvas, Layer layer, const Points &points, Colour owner)
{
    if (layer == Layer::Areas)
        canvas.painter.fillPath(outlineOf(canvas.layout, points, 0.045), withAlpha(eyeTints[owner], eyeTintAlpha));
    else if (layer == Layer::Marks)
        strokeEye(canvas.painter, outlineOf(canvas.layout, points, 0.045), canvas.layout.cell(), owner);
}

void paintDeadStone(const Canvas &canvas, Point stone)
{
    canvas.mark(stone, {Shape::Circle, 0.49, QColor(0xf0, 0xdc, 0xb4, 150)});
    canvas.mark(stone, deadMark);
}

LegendEntry eyeLegendEntry(Colour owner, const QString &name, const QString &explanation)
{
    const auto sample = [owner](QPainter &painter, const QRectF &cell) {
        const qreal inset = cell.width() / 7;
        QPainterPath outline;
        outline.addRoundedRect(cell.adjusted(inset, inset, -inset, -inset), inset, inset);
        painter.fillPath(outline, withAlpha(eyeTints[owner], eyeTintAlpha));
        strokeEye(painter, outline, 1.5 * cell.width(), owner);
    };
    return {sample, name, explanation};
}

QString regionLabel(int region)
{
    const QString letters = "αβγδεζηθλμξπστφψω";
    const auto round = region / letters.size();
    return letters[region % letters.size()] + (round > 0 ? QString::number(round + 1) : QString());
}

std::vector<QColor> regionTints(const Board &board, const std::vector<Points> &regions)
{
    std::vector<QColor> tints;
    std::vector<unsigned> inkAt(board.pointCount()); // One bit for each ink.
    for (const Points &region : regions) {
        unsigned taken = 0;
        for (const Point point : region)
            for (const Point wall : board.neighbours(point))
                for (const Point beyond : board.neighbours(wall))
                    taken |= inkAt[beyond.index];
        std::size_t choice = tints.size() % regionInks.size();
        for (std::size_t tried = 0; tried < regionInks.size() && (taken >> choice & 1) != 0; ++tried)
            choice = (choice + 1) % regionInks.size();
        tints.push_back(regionInks[choice]);
        for (const Point point : region)
            inkAt[point.index] = 1U << choice;
    }
    return tints;
}

void paintRegion(const Canvas &canvas, const Points &points, const QColor &tint)
{
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(tintFor(canvas.painter, tint));
    paintPath(canvas.painter, outlineOf(canvas.layout, points, 0.07));
}

void paintRegionName(const Canvas &canvas, const Points &points, const QString &name)
{
    const qreal cell = canvas.layout.cell();
    const qreal height = (5.5 + 0.12 * cell) * (name.size() > 1 ? 0.85 : 1);
    const QPointF indent = QPointF(0.11, 0.11) * cell + QPointF(0.38 * static_cast<qreal>(name.size()), 0.38) * height;
    paintText(canvas.painter, canvas.layout.cellOf(points.front()).topLeft() + indent, height, regionLetterColour,
              name);
}

LegendEntry regionLegend()
{
    const auto sample = [](QPainter &painter, const QRectF &cell) {
        Mark{Shape::Square, 0.4, tintFor(painter, regionInks.front())}.paint(painter, cell);
        paintText(painter, cell.center(), 0.5 * cell.height(), regionLetterColour, regionLabel(0));
    };
    return {sample, Signs::tr("region"), Signs::tr("A region is a connected set of empty points.")};
}

void paintTie(QPainter &painter, const QPainterPath &path, bool isLive)
{
    if (!isLive)
        return strokeDashed(painter, path);
    painter.setBrush(ink::skyBlue);
    paintPath(painter, path);
}

QString meaningOfTie(bool isLive)
{
    return isLive ? Signs::tr("A live tie: the chain can run short of liberties.")
                  : Signs::tr("A slack tie: the chain touches a dead square, so it never runs out of liberties.");
}

QList<LegendEntry> tieLegend()
{
    const auto sample = [](bool isLive) {
        return [isLive](QPainter &painter, const QRectF &cell) {
            QPainterPath outline;
            outline.addRoundedRect(cell.adjusted(4, 4, -4, -4), 4, 4);
            painter.setPen(penFor(cell.width(), ink::blue, 0.075));
            paintTie(painter, outline, isLive);
        };
    };
    return {{sample(true), Signs::tr("live tie"), meaningOfTie(true)},
            {sample(false), Signs::tr("slack tie"), meaningOfTie(false)}};
}

} // namespace liberty::ui
