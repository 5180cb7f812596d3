#pragma once

#include "core/rules/Game.h"
#include "core/work/Memory.h"

#include <mutex>

namespace liberty {

/// How one first move has fared.
struct Tally {
    Moves line; ///< The first move, and then those that were tried most.
    std::uint64_t playouts = 0;
    double chance = 0.5; ///< The mover's: above 0 and below 1.
    double lead = 0;     ///< Black's.
    double liking = 0;   ///< It orders the moves that were tried equally often.
};

/// A search for the turn of a game, under all its rules. Threads are numbered from 0, and may run at once.
class Search {
public:
    virtual ~Search() = default;

    /// Keeps what it knows that still applies. A move must be legal. While no thread runs.
    virtual void turnTo(const Game &game, std::uint64_t seed, int threads) = 0;
    /// Makes a few playouts, and returns how many: none if it can go no further.
    virtual int run(int thread) = 0;
    /// One for each legal move, with that thread's latest results. For one thread at a time.
    virtual std::vector<Tally> tallies(int thread) = 0;
    /// Whether the most tried move would stay so through that many more playouts. False if it cannot tell.
    virtual bool isDecided(double /*playouts*/) const { return false; }
    /// The playouts that give a fair first opinion.
    virtual std::uint64_t firstLook() const = 0;

protected:
    /// The moves of a line as far as they are legal, since an evaluator need not know superko. The game is put back.
    static Moves legalStartOf(const std::vector<int> &line, const Evaluator &evaluator, Game &game);
};

/// Carries a search from one turn to the next. Any thread may use it, and one that finds it in use waits.
class KeptSearch {
public:
    /// Calls `work` with a search that suits the game. Without `usesIntuition` it relies on trial games alone.
    void use(const Game &game, bool usesIntuition, const std::shared_ptr<MemoryAccount> &memory,
             const std::function<void(Search &)> &work);

private:
    struct Subject {
        const Rules *rules;
        RuleOptions options;
        Board board;
        bool usesIntuition;
        std::shared_ptr<MemoryAccount> memory;
        bool operator==(const Subject &) const = default;
    };

    std::mutex m_mutex;
    std::optional<Subject> m_subject;
    std::unique_ptr<Search> m_search;
};

} // namespace liberty
