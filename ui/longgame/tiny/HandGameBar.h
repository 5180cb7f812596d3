#pragma once

#include "ui/board/Reel.h"
#include "ui/longgame/tiny/HandGame.h"

#include <QTimer>
#include <QWidget>

class QSlider;
class QSpinBox;

namespace liberty::ui {

/// The buttons, keys and slider that move along a game.
class HandGameBar : public QWidget, public ReelSource {
    Q_OBJECT
public:
    /// The keys work whenever `owner` is on show, and the keyboard goes back to it after typing.
    HandGameBar(QWidget *owner, HandGame &hand);

    const QList<QAction *> &menuActions() const { return m_menuActions; }
    void setPlaying(bool isPlaying);
    bool hasReel() const override { return m_hand.lastMove() > 0; }
    Reel reel() const override;

private:
    void refresh();

    HandGame &m_hand;
    std::vector<std::pair<QAction *, int>> m_steps;
    QAction *m_playback;
    QList<QAction *> m_menuActions;
    QSpinBox *m_number;
    QSlider *m_slider;
    QTimer m_timer;
};

} // namespace liberty::ui
