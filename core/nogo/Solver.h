#pragma once

#include "core/nogo/Search.h"
#include "core/nogo/Valuer.h"

namespace liberty::nogo {

/// Decides who wins a position, which is far cheaper than its value. Small parts are replaced by their values,
/// and the others are searched. All questions to one Solver share its table. Any call may throw Interrupted.
class Solver {
public:
    /// Both must outlive the Solver.
    Solver(const Survey &survey, cgt::Arithmetic &arithmetic);

    /// Nothing if that player loses moving first.
    std::optional<Point> winningMove(Colour first);
    /// Whether the player who makes this legal move goes on to win.
    bool wins(Move move);

private:
    struct ValuedPart {
        const Points *points;
        cgt::Game value;
    };

    static std::vector<ValuedPart> valueSmallParts(const Survey &survey, cgt::Arithmetic &arithmetic);
    Points pointsToSearch() const;
    /// The sum of the valued parts after a move, which may lie outside them.
    cgt::Game restAfter(Move move);

    const Survey &m_survey;
    cgt::Arithmetic &m_arithmetic;
    std::vector<ValuedPart> m_valued;
    LibertyGraph m_graph;
    Search m_search;
};

} // namespace liberty::nogo
