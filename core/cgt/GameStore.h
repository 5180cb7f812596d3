#pragma once

#include "core/cgt/Dyadic.h"
#include "core/cgt/PositionCache.h"

#include <absl/container/flat_hash_set.h>

namespace liberty::cgt {

/// A number, plus a multiple of up, plus a nimber: the games that have short names, such as 1/2^*.
struct NumberUpStar {
    Dyadic number;
    int ups = 0;
    int nimber = 0;
    bool operator==(const NumberUpStar &) const = default;
};

/// The two cuts between which a game is confused with numbers. A number's lie the other way round.
struct Cuts {
    Cut left;
    Cut right;
};

/// Owns canonical games, each once, and the values of the positions met so far.
///
/// It only grows. Any thread may add games, and reading a game never waits. A number is stored without
/// options, because its cuts decide every comparison; Dyadic knows them.
class GameStore {
public:
    /// Bounds the depth of every recursion over games.
    static constexpr int maxHeight = 10'000;
    static constexpr int maxNimber = 1023;

    explicit GameStore(std::shared_ptr<MemoryAccount> memory);

    Game number(Dyadic value);
    Game named(const NumberUpStar &name);
    /// The game with these options, which must be a canonical form and not a number. Sorted by handle.
    Game intern(Options left, Options right);
    /// The same, but only if it is stored already.
    std::optional<Game> find(Options left, Options right) const;

    Options left(Game game) const { return node(game).left(); }
    Options right(Game game) const { return node(game).right(); }
    Game negative(Game game) const { return node(game).negative; }
    const Cuts &cuts(Game game) const { return node(game).cuts; }
    /// The cuts of a form that is no number. If they come out the wrong way round, it is the simplest number between.
    Cuts cutsOf(Options left, Options right) const;
    Dyadic leftStop(Game game) const { return cuts(game).left.number(); }
    Dyadic rightStop(Game game) const { return cuts(game).right.number(); }
    Outcome outcome(Game game) const;

    bool isNumber(Game game) const { return height(game) == 0; }
    std::optional<NumberUpStar> nameOf(Game game) const;
    /// The longest run of moves before a number is reached.
    int height(Game game) const { return node(game).height; }
    /// Depends on the game alone, whereas handles depend on the order of the work.
    std::uint32_t fingerprint(Game game) const { return node(game).fingerprint; }

    PositionCache &positions() { return m_positions; }
    /// Whether the store has used up its share of the memory cap, so that the next job should start a new one.
    bool isFull() const { return m_lease.bytes() > m_lease.account().cap() / 2; }

private:
    struct alignas(64) Node {
        Cuts cuts;
        const Game *options = nullptr;
        std::uint32_t leftCount = 0;
        std::uint32_t rightCount = 0;
        Game negative{};
        std::uint32_t fingerprint = 0;
        std::int16_t height = 0;
        std::int16_t ups = 0;
        std::int16_t nimber = 0;
        bool isNamed = false;

        Options left() const { return {options, leftCount}; }
        Options right() const { return {options + leftCount, rightCount}; }
    };

    struct Form {
        Options left;
        Options right;
    };

    /// Lets the index hold bare handles and still be searched by form.
    struct ByForm {
        using is_transparent = void;
        const GameStore *store;
        std::size_t operator()(const Form &form) const;
        std::size_t operator()(Game game) const { return (*this)(Form{store->left(game), store->right(game)}); }
        bool operator()(Game a, Game b) const { return a == b; }
        bool operator()(Game game, const Form &form) const;
    };

    struct NumberHash {
        std::size_t operator()(Dyadic number) const { return absl::Hash<std::uint64_t>()(number.hash()); }
    };

    static constexpr std::uint32_t blockSize = 1 << 11;
    static constexpr std::uint32_t maxGames = 1 << 28;

    const Node &node(Game game) const { return m_blocks[idOf(game) / blockSize][idOf(game) % blockSize]; }
    Node describeForm(const Form &form);
    void recogniseName(Node &fresh) const;
    Game appendPair(Node positive, std::optional<Node> negative);
    Game stars(Game base, int nimber);

    MemoryLease m_lease;
    mutable std::mutex m_mutex;
    std::vector<Node *> m_blocks; ///< Never resized, so readers need no lock.
    std::vector<std::vector<Node>> m_blockStorage;
    std::uint32_t m_count = 0;
    Arena<Game> m_options;
    absl::flat_hash_set<Game, ByForm, ByForm> m_forms;
    absl::flat_hash_map<Dyadic, Game, NumberHash> m_numbers;
    PositionCache m_positions;
};

/// A game together with the store that it lives in, as results are handed to a front end.
struct Value {
    std::shared_ptr<const GameStore> store;
    Game game{};

    Outcome outcome() const { return store->outcome(game); }
};

} // namespace liberty::cgt
