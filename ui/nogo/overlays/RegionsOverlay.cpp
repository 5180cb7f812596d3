#include "ui/nogo/overlays/Overlays.h"

#include "ui/common/Text.h"
#include "ui/common/Theme.h"

namespace liberty::ui {
namespace {

constexpr int regionAlpha = 200;
constexpr QColor regionLetterColour{0x22, 0x28, 0x30};

class RegionsOverlay : public FindingsOverlay {
    Q_DECLARE_TR_FUNCTIONS(RegionsOverlay)
public:
    using FindingsOverlay::FindingsOverlay;

    QString name() const override { return tr("Regions"); }
    QString explanation() const override { return tr("A region is a connected set of empty points."); }

    QList<LegendEntry> legend() const override
    {
        const auto sample = [](QPainter &painter, const QRectF &cell) {
            Mark{Shape::Square, 0.4, withAlpha(regionColour(0), regionAlpha)}.paint(painter, cell);
            paintText(painter, cell.center(), 0.5 * cell.height(), regionLetterColour, toQString(nogo::regionName(0)));
        };
        return {{sample, tr("region"), explanation()}};
    }

    void paint(const Canvas &canvas, Layer layer) const override
    {
        const qreal cell = canvas.layout.cell();
        for (int region = 0; region < std::ssize(survey().regions()); ++region) {
            const Points &points = survey().regions()[region];
            if (layer == Layer::Areas) {
                canvas.painter.fillPath(outlineOf(canvas.layout, points, 0.07),
                                        withAlpha(regionColour(region), regionAlpha));
            } else if (layer == Layer::Labels && cell >= smallestLabelledCell) {
                const QString letters = toQString(nogo::regionName(region));
                const qreal height = (5.5 + 0.12 * cell) * (letters.size() > 1 ? 0.85 : 1);
                const QPointF indent =
                    QPointF(0.11, 0.11) * cell + QPointF(0.38 * static_cast<qreal>(letters.size()), 0.38) * height;
                paintText(canvas.painter, canvas.layout.cellOf(points.front()).topLeft() + indent, height,
                          regionLetterColour, letters);
            }
        }
    }
};

} // namespace

QColor regionColour(int region)
{
    // Lightened, since the wood under them is dark and yellow already.
    constexpr std::array<QColor, 4> tints{
        {{0x9c, 0xd4, 0xf5}, {0xf0, 0xb4, 0xd6}, {0x96, 0xe0, 0xc4}, {0xfd, 0xf6, 0xa8}}};
    return tints[region % tints.size()];
}

std::unique_ptr<Overlay> makeRegionsOverlay(const Findings &findings)
{
    return std::make_unique<RegionsOverlay>(findings);
}

} // namespace liberty::ui
