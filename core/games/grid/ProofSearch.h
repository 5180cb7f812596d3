#pragma once

#include "core/games/grid/Mirrors.h"
#include "core/rules/Solver.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace liberty::grid {

/// Depth-first proof-number search (Nagai, 2002), for a game whose state says all that the rules need. Its table holds
/// whole states. See "The solver" in docs/relatives.md for how it deals with cycles.
template <template <std::size_t> class Play, std::size_t Words>
class ProofSearch {
public:
    ProofSearch(const Play<Words> &play, const Budget &budget, const SolverOptions &options)
        : m_play(play), m_mirrors(play.grid()), m_options(options), m_meter(budget), m_lease(budget.memory())
    {
    }

    /// For the player to move. Throws Interrupted.
    Fate fateOf(const State<Words> &state)
    {
        const State<Words> root = m_mirrors.standardForm(state);
        m_firstNode = m_meter.nodes();
        for (int allowance = 2; allowance <= largestAllowance; allowance *= 2) {
            for (const bool isHero : {true, false})
                if (const Entry entry = search(root, entryOf(root), {isHero, allowance}, {endless, endless});
                    entry.isSettled())
                    return entry.toWin == 0 ? Fate::Win : Fate::Loss;
            if (isHeldForEver(root, true) && isHeldForEver(root, false))
                return Fate::Draw;
        }
        throw Interrupted(Interruption::TooLarge,
                          translatable("rules", "The search has met too long a cycle of captures."));
    }

    /// After fateOf() has said that there is one.
    int winningMove(const State<Words> &state)
    {
        const std::vector<Child> children = childrenOf(state);
        return std::ranges::find(children, 0U, [](const Child &child) { return child.entry.toLose; })->move;
    }

private:
    static constexpr std::uint32_t endless = 1U << 30;
    static constexpr int largestAllowance = 128;

    /// The hero is the player whose win is sought, with at most `allowance` moves that may repeat.
    struct Aim {
        bool isHeroToMove;
        int allowance;
    };

    struct Entry : Efforts {
        /// By whether the hero is to move: the hero cannot win with a smaller allowance than this.
        std::array<std::uint8_t, 2> leastAllowance{};

        bool isSettled() const { return toWin == 0 || toLose == 0; }
        Efforts effortsFor(Aim aim) const
        {
            if (isSettled())
                return toWin == 0 ? Efforts{0, endless} : Efforts{endless, 0};
            if (aim.allowance < leastAllowance[aim.isHeroToMove])
                return aim.isHeroToMove ? Efforts{endless, 0} : Efforts{0, endless};
            return *this;
        }
    };

    struct Child {
        State<Words> state;
        int move;
        bool mayRepeat;
        Entry entry;

        Aim aimAfter(Aim aim) const
        {
            return {!aim.isHeroToMove, aim.allowance - (aim.isHeroToMove && mayRepeat ? 1 : 0)};
        }
    };

    Entry entryOf(const State<Words> &state) const
    {
        const auto known = m_table.find(state);
        return known != m_table.end() ? known->second : Entry{m_play.guess(state)};
    }

    std::vector<Child> childrenOf(const State<Words> &state) const
    {
        std::vector<Child> children;
        const GridSet<Words> open = m_play.emptyPoints(state) - state.barred;
        children.reserve(open.size() + 2);
        open.forEach([&](int bit) {
            for (int move = bit; move < m_play.moveCount(); move += m_play.grid().bitCount())
                if (const std::optional<Step<Words>> step = m_play.step(state, move); step && step->end) {
                    children.push_back({{}, move, false, {step->end == Fate::Win ? Efforts{1, 0} : Efforts{0, 1}}});
                } else if (step) {
                    children.push_back({m_mirrors.standardForm(step->next), move, step->mayRepeat, {}});
                    m_table.prefetch(children.back().state);
                }
        });
        for (Child &child : children)
            if (!child.entry.isSettled())
                child.entry = entryOf(child.state);
        return children;
    }

    Entry search(const State<Words> &state, Entry entry, Aim aim, Efforts limits)
    {
        m_meter.tick();
        if constexpr (Words > 2) // On a large board the meter's own checks would be seconds apart.
            m_meter.budget().check();
        if (m_meter.nodes() - m_firstNode > m_options.maxNodes)
            throw outOfNodes(m_options);
        for (std::vector<Child> children = childrenOf(state);;) {
            // The hardest reply and the number of the others, since a sum would count shared lines many times.
            Efforts efforts{endless, 0};
            std::uint32_t runnerUp = endless;
            std::uint32_t open = 0;
            Child *best = nullptr;
            for (Child &child : children) {
                const Efforts reply = child.entry.effortsFor(child.aimAfter(aim));
                open += reply.toWin > 0 ? 1 : 0;
                efforts.toLose = std::max(efforts.toLose, reply.toWin);
                runnerUp = std::min(runnerUp, std::max(efforts.toWin, reply.toLose));
                if (reply.toLose < efforts.toWin) {
                    efforts.toWin = reply.toLose;
                    best = &child;
                }
            }
            if (efforts.toWin == 0 || open == 0)
                return keep(state, concluded(entry, children, aim));
            efforts.toLose = std::min(efforts.toLose + open - 1, endless - 1);
            if (efforts.toWin >= limits.toWin || efforts.toLose >= limits.toLose)
                return keep(state, {efforts, entry.leastAllowance});
            // Staying somewhat past the runner-up saves many changes of mind (Pawlewicz and Lew, 2007).
            best->entry = search(best->state, best->entry, best->aimAfter(aim),
                                 {limits.toLose - (open - 1), std::min(limits.toWin, runnerUp + runnerUp / 2 + 1)});
        }
    }

    /// A result holds in any search, unless it rests on the hero's allowance.
    static Entry concluded(Entry entry, const std::vector<Child> &children, Aim aim)
    {
        int fewest = std::numeric_limits<std::uint8_t>::max();
        int most = 0;
        bool hasOpenChild = false;
        for (const Child &child : children) {
            if (child.entry.toLose == 0)
                return {{0, 1}};
            if (child.entry.isSettled())
                continue;
            hasOpenChild = true;
            fewest = std::min(fewest, child.entry.leastAllowance[false] + (child.mayRepeat ? 1 : 0));
            most = std::max<int>(most, child.entry.leastAllowance[true]);
        }
        entry.leastAllowance[aim.isHeroToMove] = static_cast<std::uint8_t>(aim.isHeroToMove ? fewest : most);
        return hasOpenChild ? entry : Entry{{1, 0}};
    }

    /// The state may have come again further down, and been settled there.
    Entry keep(const State<Words> &state, Entry entry)
    {
        const std::size_t capacity = m_table.capacity();
        if (m_table.size() >= capacity / 4 * 3 && 4 * m_lease.bytes() > m_lease.account().cap()) {
            absl::erase_if(m_table, [](const auto &known) { return !known.second.isSettled(); });
            m_lease.makeRoom(m_table, capacity / 4);
        }
        m_lease.makeRoom(m_table);
        Entry &kept = m_table.try_emplace(state, entry).first->second;
        if (!kept.isSettled())
            kept = {entry,
                    {std::max(entry.leastAllowance[0], kept.leastAllowance[0]),
                     std::max(entry.leastAllowance[1], kept.leastAllowance[1])}};
        return kept;
    }

    /// Whether the table has a defence that answers every move of the hero, and never leaves the states that it has.
    bool isHeldForEver(const State<Words> &root, bool isHeroToMove)
    {
        using Turn = std::pair<State<Words>, bool>;
        MemoryLease lease(m_meter.budget().memory());
        absl::flat_hash_set<Turn> seen;
        for (std::vector<Turn> open{{root, isHeroToMove}}; !open.empty();) {
            m_meter.tick();
            const auto [state, isHero] = open.back();
            open.pop_back();
            lease.makeRoom(seen);
            if (!seen.emplace(state, isHero).second)
                continue;
            const auto safety = [isHeroNext = !isHero](const Child &child) -> int {
                if (!child.entry.isSettled())
                    return child.entry.leastAllowance[isHeroNext];
                return (child.entry.toLose == 0) == isHeroNext ? std::numeric_limits<int>::max() : 0;
            };
            std::vector<Child> children = childrenOf(state);
            if (!isHero && children.empty())
                return false;
            if (!isHero)
                children = {std::ranges::max(children, {}, safety)};
            for (const Child &child : children) {
                if (safety(child) == 0)
                    return false;
                if (!child.entry.isSettled())
                    open.emplace_back(child.state, !isHero);
            }
        }
        return true;
    }

    const Play<Words> &m_play;
    Mirrors<Words> m_mirrors;
    const SolverOptions &m_options;
    Meter m_meter;
    std::uint64_t m_firstNode = 0;
    MemoryLease m_lease;
    absl::flat_hash_map<State<Words>, Entry> m_table;
};

} // namespace liberty::grid
