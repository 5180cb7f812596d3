#pragma once

#include <cstdint>
#include <vector>

namespace liberty::nogo::network {

/// The liberty graphs of some positions, each as its player to move sees it. There is one row for each playable point.
/// Nothing in it tells a position from its mirror image, or Black from White.
struct Batch {
    /// The bits of a row's features.
    enum Feature : std::uint8_t {
        MoversAlone,
        OthersAlone,
        Contested,
        Neighbours, ///< Five bits: for 0 to 4 playable ones.
        OddContested = Neighbours + 5,
        OddStars, ///< Contested points with no playable neighbour.
        OfMover,  ///< Then the features of a side.
        OfOther = OfMover + 11,
    };
    enum SideFeature : std::uint8_t {
        Grounded,                          ///< A stone here could never run out of liberties, or not for long.
        BesideChain,                       ///< Three bits: it is a liberty of a chain that has 2, 3 or more.
        LeavesLiberties = BesideChain + 3, ///< Three bits: a stone here has 1, 2 or 3.
        CostsOwn = LeavesLiberties + 3,    ///< Two bits: it forbids its own side one other point, or two.
        CostsOpponent = CostsOwn + 2,
    };
    static constexpr int featureCount = 32;

    /// A chain ties each of its liberties to each other one.
    struct Tie {
        std::int32_t half = 0; ///< Twice the other row, plus 1 for a chain of the opponent.
        float weight = 0;
    };

    std::vector<std::int32_t> rowStarts{0}; ///< Of each position, and then the end. So are the other starts.
    std::vector<std::int32_t> points;
    std::vector<std::uint32_t> features;
    std::vector<std::int32_t> neighbourStarts{0};
    std::vector<std::int32_t> neighbours;
    std::vector<std::int32_t> tieStarts{0}; ///< Two for each row: the mover's chains, and the opponent's.
    std::vector<Tie> ties;

    int positionCount() const { return static_cast<int>(rowStarts.size()) - 1; }
    int rowCount() const { return static_cast<int>(points.size()); }
    bool has(int row, Feature feature) const { return (features[row] >> feature & 1) != 0; }

    /// Keeps the memory.
    void clear()
    {
        for (auto *starts : {&rowStarts, &neighbourStarts, &tieStarts})
            starts->resize(1);
        points.clear();
        features.clear();
        neighbours.clear();
        ties.clear();
    }
};

} // namespace liberty::nogo::network
