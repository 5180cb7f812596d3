#include "ui/pages/longgame/tiny/HandGameOverlay.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"

namespace liberty::ui {
namespace {

const Mark forbiddenMark{.shape = Shape::Cross, .radius = 0.18, .line = ink::vermilion, .lineWidth = 0.08};

} // namespace

void HandGameOverlay::paint(const Canvas &canvas, Layer layer) const
{
    if (layer != Layer::Marks)
        return;
    const tiny::Turns &turns = m_hand.game().turns();
    if (!turns.empty() && turns.back() && isStone(canvas.position[*turns.back()]))
        canvas.mark(*turns.back(),
                    {.radius = 0.35, .line = inkOn(colourOf(canvas.position[*turns.back()])), .lineWidth = 0.05});
    for (const Point point : m_hand.board().points())
        if (!hint(point).isEmpty())
            canvas.mark(point, forbiddenMark);
}

QList<LegendEntry> HandGameOverlay::legend() const
{
    return {legendEntry(forbiddenMark, tr("forbidden"),
                        tr("The player to move may not put a stone here. Point at it for the reason."))};
}

QString HandGameOverlay::hint(Point point) const
{
    const tiny::TinyGame &game = m_hand.game();
    if ((game.isOver() && game.rules().allowsPass) || game.position()[point] != Cell::Empty)
        return {};
    const std::optional<Message> refusal = game.refusal(point);
    return refusal ? translated(*refusal) : QString();
}

} // namespace liberty::ui
