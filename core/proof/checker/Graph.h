#pragma once

#include "core/proof/checker/Diagram.h"

#include <absl/container/inlined_vector.h>

namespace liberty::proof {

/// What one player may do, and must beware of.
struct Player {
    Set legal = 0;
    /// The legal points where a stone might later run out of liberties. The others are safe.
    Set needy = 0;
    /// The liberties of each chain that has two or more, and might run out of them.
    absl::InlinedVector<Set, 6> chains;

    Set liberties() const
    {
        Set all = 0;
        for (const Set chain : chains)
            all |= chain;
        return all;
    }
};

/// A position of NoGo, with all that cannot matter left out. The lemmas are those of docs/proofs.md.
struct Graph {
    const Layout *layout;
    Player mover;
    Player other;
    /// The mover's spare moves that have been taken off the graph, less the other's.
    int spare = 0;

    /// `stone` is the mover's, X or O. The layout must be the diagram's, and outlive the graph.
    /// Throws InputError if a chain has no liberty.
    Graph(const Diagram &diagram, const Layout &layoutOfDiagram, char stone);

    Set points() const { return mover.legal | other.legal; }
    int size() const { return std::popcount(points()); }
    /// The neighbours of those points, where one of the two is needy.
    Set linksOf(Set set) const;

    /// The move must be legal.
    Graph after(int point) const;
    Graph afterSpareMove() const;
    /// They must be whole parts.
    void remove(Set set);
    /// Lemma 2: counts the spare moves, and takes them off the graph.
    void removeSpares();
    /// Lemma 3. False tells nothing.
    bool moverWinsByCount() const;
    bool moverLosesByCount() const;

private:
    /// `empty` has the points that were playable until now.
    void settle(Set empty);
};

} // namespace liberty::proof
