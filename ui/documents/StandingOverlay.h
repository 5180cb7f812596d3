#pragma once

#include "core/rules/Game.h"
#include "ui/board/Overlay.h"

#include <QCoreApplication>

namespace liberty::ui {

/// What the stones alone do not show of a game: its winning chain, where a red stone may go and, in a figure, its
/// bowls.
class StandingOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(StandingOverlay)
public:
    /// It asks for the game each time, and shows nothing for null.
    explicit StandingOverlay(std::function<const Game *()> game) : m_game(std::move(game)) {}

    void paint(const Canvas &canvas, Layer layer) const override;
    QList<LegendEntry> legend() const override;
    QString hint(Point point) const override;

private:
    std::function<const Game *()> m_game;
};

} // namespace liberty::ui
