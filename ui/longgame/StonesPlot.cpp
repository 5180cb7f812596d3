#include "ui/longgame/StonesPlot.h"

#include "ui/charts/Timeline.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/longgame/Player.h"

#include <numbers>

namespace liberty::ui {

StonesPlot::StonesPlot(Player &player, const Timeline &timeline) : m_player(player), m_timeline(timeline)
{
    setObjectName("stonesPlot");
    setAccessibleName(tr("Stones on the board over time"));
    setToolTip(toolTipText(tr("The stones on the board over the stretch that the timeline shows. Zoom the timeline "
                              "in to see every move.")));
    connect(&timeline, &Timeline::axisChanged, this, &StonesPlot::replot);
    connect(&player, &Player::moved, this, &StonesPlot::followMove);
    connect(this, &LinePlot::picked, &player, [&](double share) { player.goTo(timeline.axis().moveAt(share)); });
}

void StonesPlot::showEvent(QShowEvent *)
{
    replot();
}

void StonesPlot::replot()
{
    if (!isVisible())
        return;
    constexpr int mostSamples = 500;
    const MoveAxis &axis = m_timeline.axis();
    const longgame::Integer span = axis.to - axis.from;
    const bool isExact = span <= mostSamples;
    const int samples = isExact ? static_cast<int>(span.get_si()) + 1 : mostSamples;

    using Marker = Plot::Series::Marker;
    Plot::Series black{
        tr("Black"), {}, ink::blue, isExact ? Qt::SolidLine : Qt::NoPen, isExact ? Marker::None : Marker::Square};
    Plot::Series white{
        tr("White"), {}, ink::orange, isExact ? Qt::DashLine : Qt::NoPen, isExact ? Marker::None : Marker::Cross};
    for (int index = 0; index < samples; ++index) {
        // Evenly spaced samples would fall into step with the game's own rhythm.
        const double jitter = std::fmod(index * index * std::numbers::phi, 1.0);
        const longgame::Integer move =
            isExact ? axis.from + index : std::min(axis.moveAt((index + jitter) / samples), axis.to);
        const Position position = m_player.game().positionAt(move);
        black.points.append({axis.shareOf(move), static_cast<qreal>(position.count(Cell::Black))});
        white.points.append({axis.shareOf(move), static_cast<qreal>(position.count(Cell::White))});
    }
    const int points = m_player.game().board().pointCount();
    setPlot({.x = {tr("move"), 0, 1, axis.ticks(5)},
             .y = {isExact ? tr("stones, at every move") : tr("stones, at a sample of %1 moves").arg(samples), 0,
                   static_cast<double>(points), countingTicks(points, 8)},
             .series = {black, white}});
    followMove();
}

void StonesPlot::followMove()
{
    const MoveAxis &axis = m_timeline.axis();
    setCursorAt(axis.contains(m_player.move()) ? std::optional(axis.shareOf(m_player.move())) : std::nullopt);
}

} // namespace liberty::ui
