#include "ui/pages/review/MistakeOverlay.h"

#include "ui/common/Theme.h"
#include "ui/documents/Document.h"
#include "ui/documents/MoveEntry.h"

namespace liberty::ui {
namespace {

const Mark mistakeMark{Shape::Diamond, 0.5, withAlpha(ink::vermilion, 90), ink::vermilion, 0.09};
const Mark betterMark{Shape::BrokenCircle, 0.52, Qt::transparent, QColor(0x00, 0x6b, 0x4e), 0.09};

} // namespace

void MistakeOverlay::paint(const Canvas &canvas, Layer layer) const
{
    const std::optional<review::JudgedMove> next = layer == Layer::Marks ? m_game.nextMove() : std::nullopt;
    if (!next || !next->isMistake)
        return;
    if (next->move.point)
        mistakeMark.paint(canvas.painter, placeOf(next->move, m_document.rules(), canvas.layout));
    if (next->before.best && next->before.best->point)
        betterMark.paint(canvas.painter, placeOf(*next->before.best, m_document.rules(), canvas.layout));
}

QList<LegendEntry> MistakeOverlay::legend() const
{
    if (m_game.review().line.empty())
        return {};
    return {legendEntry(mistakeMark, tr("mistake"), tr("The game went on with this move, which cost the player much.")),
            legendEntry(betterMark, tr("better"), tr("The move that the review prefers to the mistake."))};
}

} // namespace liberty::ui
