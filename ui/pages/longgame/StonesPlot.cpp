#include "ui/pages/longgame/StonesPlot.h"

#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/pages/longgame/Timeline.h"

#include <numbers>

namespace liberty::ui {
namespace {

StonesPlot::Samples sampleStones(const longgame::LongGame &game, const MoveAxis &axis, const Budget &budget)
{
    constexpr int mostSamples = 500;
    StonesPlot::Samples samples{.axis = axis, .isEveryMove = game.after(axis.from, mostSamples) >= axis.to};
    for (int index = 0; index < mostSamples + (samples.isEveryMove ? 1 : 0); ++index) {
        budget.check();
        // Evenly spaced samples would fall into step with the game's own rhythm.
        const double jitter = std::fmod(index * index * std::numbers::phi, 1.0);
        const longgame::Integer move = samples.isEveryMove
                                           ? game.after(axis.from, index)
                                           : std::min(axis.moveAt((index + jitter) / mostSamples), axis.to);
        const Position position = game.positionAt(move);
        samples.black.append({axis.shareOf(move), static_cast<qreal>(position.count(Cell::Black))});
        samples.white.append({axis.shareOf(move), static_cast<qreal>(position.count(Cell::White))});
        if (samples.isEveryMove && move >= axis.to)
            break;
    }
    return samples;
}

} // namespace

StonesPlot::StonesPlot(Session &session, Playhead &playhead, const Timeline &timeline)
    : m_playhead(playhead), m_timeline(timeline), m_sampling(session, std::bind_front(&StonesPlot::showSamples, this))
{
    setObjectName("stonesPlot");
    setAccessibleName(tr("Stones on the board over time"));
    setToolTip(toolTipText(tr("The stones on the board over the stretch that the timeline shows. Zoom the timeline "
                              "in to see every move.")));
    connect(&timeline, &Timeline::axisChanged, this, &StonesPlot::resample);
    connect(&playhead, &Playhead::gameChanged, this, [this] {
        m_axis = {};
        setPlot({});
    });
    connect(&playhead, &Playhead::moved, this, &StonesPlot::followMove);
    connect(this, &LinePlot::picked, &playhead,
            [this, &playhead](double share) { playhead.goTo(m_axis.moveAt(share)); });
}

void StonesPlot::showEvent(QShowEvent *)
{
    resample();
}

void StonesPlot::resample()
{
    if (!isVisible())
        return m_sampling.cancel();
    m_sampling.start([game = m_playhead.game(), axis = m_timeline.axis()](const Work &work, const auto &) {
        return sampleStones(game, axis, work.budget);
    });
}

void StonesPlot::showSamples(const Samples &samples)
{
    using Marker = Plot::Series::Marker;
    Plot::Series black{tr("Black"), samples.black, ink::blue, Qt::SolidLine};
    Plot::Series white{tr("White"), samples.white, ink::orange, Qt::DashLine};
    if (!samples.isEveryMove) {
        black.line = white.line = Qt::NoPen;
        black.marker = Marker::Square;
        white.marker = Marker::Cross;
    }
    const QString title = samples.isEveryMove ? tr("stones, at every move")
                                              : tr("stones, at a sample of %1 moves").arg(samples.black.size());
    const int points = m_playhead.game().board().pointCount();
    m_axis = samples.axis;
    setPlot({.x = {m_playhead.game().recipe().hasLaps() ? tr("lap") : tr("move"), 0, 1, m_axis.ticks(5)},
             .y = {title, 0, static_cast<double>(points), countingTicks(points, 8)},
             .series = {black, white}});
    followMove();
}

void StonesPlot::followMove()
{
    setCursorAt(m_axis.contains(m_playhead.move()) ? std::optional(m_axis.shareOf(m_playhead.move())) : std::nullopt);
}

} // namespace liberty::ui
