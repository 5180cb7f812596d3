#pragma once

#include "core/board/Point.h"
#include "core/nogo/solver/Children.h"
#include "core/nogo/solver/StripTerms.h"

namespace liberty::nogo::solver {

struct StripRoot {
    std::vector<Strip> strips;
    Points points; ///< Those of the strips, in order.
};

/// The game tree of a sum of strips, in which short strips are replaced by their values and a term cancels its
/// negative. Walker says what a tree must do.
class StripTree {
public:
    using Root = StripRoot;

    StripTree(const Work &work, int valuedLength, std::uint64_t seed) : m_terms(work, valuedLength, seed) {}

    void start(const Root &root);
    int size(int depth) const { return m_levels[depth]->size; }
    bool expand(int depth, Children &children);
    /// The scores come with the children.
    static void rate(int /*depth*/, Children & /*children*/) {}
    void descend(int depth, const Child &child);
    std::optional<Point> pointOfFirstMove(const Child &child) const;
    int moveId(int, const Child &) const { return 0; }

private:
    /// A move replaces one term by up to two.
    struct Change {
        int term;  ///< Or -1, for a move in the number.
        int point; ///< Counted through all the strips, or -1.
        std::array<Summand, 2> pieces;
    };
    struct Level {
        std::vector<Term> terms;
        double number;
        int size;
        std::vector<Change> changes;
    };

    void listChanges(Level &level);
    /// Writes the position after a change, for the opponent. No two of its terms cancel.
    static void apply(const Level &level, const Change &change, Level &next);

    StripTerms m_terms;
    Points m_rootPoints;
    std::vector<std::unique_ptr<Level>> m_levels;
};

} // namespace liberty::nogo::solver
