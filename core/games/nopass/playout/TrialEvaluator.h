#pragma once

#include "core/games/nopass/playout/Playout.h"
#include "core/rules/Evaluator.h"

namespace liberty::nopass {

/// What the searches by trial games share. A move is a Spot, and the policy gives its prior.
class TrialEvaluator : public Evaluator {
public:
    /// Of a move that the policy would never make.
    static constexpr float priorOfFill = -0.25F;
    static constexpr float priorOfBlunder = -2;

    TrialEvaluator(Playout start, std::uint64_t seed)
        : Evaluator(seed), m_start(std::move(start)), m_playout(m_start), m_dice(seed)
    {
    }

    int moveCount() const override { return m_start.board().spotCount(); }
    void restart() override { m_playout = m_start; }
    std::vector<Option> options(Colour mover) override;
    void play(Colour mover, int move) override { m_playout.play(mover, move); }

protected:
    const Playout &playout() const { return m_playout; }
    Playout &playout() { return m_playout; }
    /// See Playout::finish().
    int playToTheEnd(Colour mover, Played &played);

private:
    Playout m_start;
    Playout m_playout;
    Playout::Random m_dice;
};

} // namespace liberty::nopass
