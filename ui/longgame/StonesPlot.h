#pragma once

#include "ui/charts/LinePlot.h"

namespace liberty::ui {

class Player;
class Timeline;

/// The stones on the board over the stretch that the timeline shows: exactly if that is short, or else at a sample
/// of moves. A click goes to that move.
class StonesPlot : public LinePlot {
    Q_OBJECT
public:
    StonesPlot(Player &player, const Timeline &timeline);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void replot();
    void followMove();

    const Player &m_player;
    const Timeline &m_timeline;
};

} // namespace liberty::ui
