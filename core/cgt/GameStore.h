#pragma once

#include "core/cgt/ComparisonCache.h"
#include "core/cgt/PositionCache.h"
#include "core/cgt/Sketch.h"

namespace liberty::cgt {

class Probes;

/// A number, plus a multiple of up, plus a nimber: the games that have short names, such as 1/2^*.
struct NumberUpStar {
    Dyadic number;
    int ups = 0;
    int nimber = 0;
    bool operator==(const NumberUpStar &) const = default;
};

/// Owns canonical games, each once, with the comparisons and the values of positions met so far.
///
/// It only grows. Any thread may add games, and reading a game never waits. A number is stored without
/// options, because its cuts decide every comparison; Dyadic knows them.
class GameStore {
public:
    /// Bounds the depth of every recursion over games.
    static constexpr int maxHeight = 10'000;
    static constexpr int maxNimber = 1023;

    /// With this many pairs of a game and its negative, the store chooses its probes.
    static constexpr std::uint32_t pairsBeforeProbes = 2048;

    explicit GameStore(std::shared_ptr<MemoryAccount> memory);
    ~GameStore();

    Game number(Dyadic value);
    Game named(const NumberUpStar &name);
    /// The game with these options, which must be a canonical form and not a number. Sorted by handle.
    Game intern(Options left, Options right);
    /// The same, but only if it is stored already.
    std::optional<Game> find(Options left, Options right) const;

    Options left(Game game) const { return sketch(game).left(); }
    Options right(Game game) const { return sketch(game).right(); }
    Game negative(Game game) const { return negativeOf(game); }
    Cuts cuts(Game game) const;
    /// The cuts of a form that is no number. If they come out the wrong way round, it is the simplest number between.
    Cuts cutsOf(Options left, Options right) const;
    Dyadic leftStop(Game game) const { return cuts(game).left.number(); }
    Dyadic rightStop(Game game) const { return cuts(game).right.number(); }
    Outcome outcome(Game game) const;

    bool isNumber(Game game) const { return left(game).empty(); }
    std::optional<NumberUpStar> nameOf(Game game) const;
    /// The longest run of moves before a number is reached.
    int height(Game game) const { return details(game).height; }
    /// Depends on the game alone, whereas handles depend on the order of the work.
    std::uint32_t fingerprint(Game game) const { return details(game).fingerprints[signOf(game)]; }

    Sketched sketch(Game game) const
    {
        const SketchPair &pair = m_sketches[pairOf(game)];
        return {pair[signOf(game)], pair[1 - signOf(game)]};
    }
    /// Whether the sketches hold their probes. Once true, it stays so.
    bool hasProbes() const { return m_hasProbes.load(std::memory_order_acquire); }
    /// The sketches of any form with these cuts that is no number, without its options.
    SketchPair sketchOf(const Cuts &cuts, Options left, Options right) const;

    ComparisonCache &comparisons() { return m_comparisons; }
    PositionCache &positions() { return m_positions; }
    /// Whether the store has used up its share of the memory cap, so that the next job should start a new one.
    bool isFull() const { return m_slabs.lease().bytes() > m_slabs.lease().account().cap() / 2; }

private:
    /// What comparisons seldom need, told for the first game of a pair.
    struct Details {
        Cuts cuts;
        std::array<std::uint32_t, 2> fingerprints{};
        std::int16_t height = 0;
        std::int16_t ups = 0;
        std::int16_t nimber = 0;
        bool isNamed = false;
    };

    /// A game on its way into the store. As much as possible is worked out before the lock is taken.
    struct Entry;

    static constexpr std::size_t blockSize = 256;
    static constexpr std::uint32_t maxPairs = 1 << 28;

    static std::uint32_t pairOf(Game game) { return idOf(game) >> 2; }
    static std::uint32_t signOf(Game game) { return idOf(game) & 1; }
    const Details &details(Game game) const { return m_details[pairOf(game)]; }

    std::optional<Game> findNumber(Dyadic value) const;
    Details describeForm(Options left, Options right) const;
    void recogniseName(Details &fresh, Options left, Options right) const;
    Game append(Entry &entry);
    void chooseProbes();
    Game stars(Game base, int nimber);

    // Read by all threads, and seldom written.
    StableArray<SketchPair, blockSize> m_sketches;
    StableArray<Details, blockSize> m_details;
    std::unique_ptr<const Probes> m_probes;
    std::atomic<bool> m_hasProbes = false;
    /// Leads to one game of each pair.
    SharedIndex m_index;

    std::mutex m_mutex;
    std::uint32_t m_pairCount = 0;
    Slabs m_slabs;
    ComparisonCache m_comparisons{m_slabs};
    PositionCache m_positions{m_slabs};
};

/// A game together with the store that it lives in, as results are handed to a front end.
struct Value {
    std::shared_ptr<const GameStore> store;
    Game game{};
    Loop loop = Loop::None;

    Outcome outcome() const
    {
        if (loop == Loop::None)
            return store->outcome(game);
        const Dyadic left = store->leftStop(game);
        const Dyadic right = store->rightStop(game);
        return loop == Loop::Over ? outcomeOf(left >= 0, right < 0) : outcomeOf(left > 0, right <= 0);
    }
};

} // namespace liberty::cgt
