#include "core/play/Deliberation.h"

#include <cmath>
#include <random>

namespace liberty {
namespace {

/// All threads search. When the solver is in reach, the first thread turns to it part of the way through.
class Deliberation {
public:
    Deliberation(const Game &game, const Effort &effort, Solver &solver, const Budget &budget,
                 const std::function<void(const Advice &)> &publish)
        : m_game(game),
          m_mover(game.toMove()),
          m_effort(effort),
          m_solver(solver),
          m_budget(budget),
          m_publish(publish),
          m_start(budget.elapsed()),
          m_playoutLimit(effort.playouts)
    {
    }

    Advice run()
    {
        m_resignations = m_game.legalMoves(m_mover);
        if (m_resignations.empty()) {
            const Colour winner = m_game.victor().value_or(opponent(m_mover));
            return {.forecast = Proved{winner}, .lead = winner == Colour::Black ? 0.5 : -0.5};
        }
        std::erase_if(m_resignations, [&](const Move &move) { return !m_game.rules().givesUp(m_game, move); });
        const int threads = m_budget.threadLimit();
        KeptSearch fresh;
        (m_effort.kept ? *m_effort.kept : fresh)
            .use(m_game, m_effort.usesIntuition, m_budget.memory(), [&](Search &search) {
                search.turnTo(m_game, m_effort.seed, threads);
                runInParallel(m_budget, [&] {
                    if (const int thread = m_threadCount++; thread < threads) // The user may just have allowed more.
                        think(search, thread);
                });
            });
        return advice();
    }

private:
    /// So many first looks find a move that gives the opponent room to go wrong.
    static constexpr std::uint64_t looksWhenLost = 40;
    static constexpr int quicklySolvedSize = 16;

    Seconds elapsed() const { return m_budget.elapsed() - m_start; }

    void think(Search &search, int thread)
    {
        const int size = thread == 0 ? m_game.rules().searchSize(m_game) : 0;
        if (thread == 0 && size <= m_effort.solverReach) {
            const double share = size <= m_effort.likelyReach() ? 1.0 / 3 : 0.85;
            grow(search, thread, size <= quicklySolvedSize ? search.firstLook() : m_effort.playouts,
                 std::min(share * m_effort.time, Seconds(0.5)));
            prove(looksWhenLost * search.firstLook());
        }
        grow(search, thread, m_effort.playouts, m_effort.time);
    }

    /// One playout is made even if the budget has ended, so that there is always a move.
    void grow(Search &search, int thread, std::uint64_t maxPlayouts, Seconds until)
    {
        constexpr std::uint64_t progressSteps = 1000;
        constexpr std::uint64_t roundsBetweenChecks = 32;
        std::uint64_t rounds = 0;
        const Seconds start = elapsed();
        const std::uint64_t playoutsBefore = m_playouts;
        Seconds nextReport = start + Seconds(0.1);
        attempt([&] {
            for (std::uint64_t done = 0; done < maxPlayouts && m_playouts < m_playoutLimit && !m_isDecided;) {
                const int made = search.run(thread);
                done += made;
                m_playouts += made;
                m_budget.progress().nodes += made;
                m_budget.check();
                const Seconds now = elapsed();
                if (made == 0 || now >= until)
                    return;
                if (m_effort.savesTime && thread == 0 && ++rounds % roundsBetweenChecks == 0 &&
                    search.isDecided(static_cast<double>(m_playouts - playoutsBefore) *
                                     ((until - now) / (now - start)))) {
                    m_isDecided = until == m_effort.time;
                    return;
                }
                if (now < nextReport)
                    continue;
                nextReport = now + std::min(now, Seconds(0.5));
                m_budget.setSteps(static_cast<std::uint64_t>(progressSteps * (now / m_effort.time)), progressSteps);
                report(search, thread);
            }
        });
        report(search, thread);
    }

    void report(Search &search, int thread)
    {
        const std::scoped_lock lock(m_mutex);
        m_tallies = search.tallies(thread);
        if (m_publish)
            m_publish(advice());
    }

    void prove(std::uint64_t playoutsWhenLost)
    {
        Moves order;
        {
            const std::scoped_lock lock(m_mutex);
            for (const Tally &tally : ranked())
                order.push_back(tally.line.front());
        }
        std::optional<Move> winning;
        const bool isSettled = !attempt([&] { winning = m_solver.winningMove(m_mover, order); });
        const std::scoped_lock lock(m_mutex);
        m_winningMove = winning;
        m_isDrawn = isSettled && !winning && !m_solver.drawingMoves().empty();
        m_losingMoves = isSettled && !winning && !m_isDrawn ? order : m_solver.losingMoves();
        if (isSettled)
            m_playoutLimit = winning ? 0 : std::min(m_effort.playouts, playoutsWhenLost);
    }

    bool loses(const Move &move) const { return std::ranges::count(m_losingMoves, move) > 0; }
    bool resigns(const Move &move) const { return std::ranges::count(m_resignations, move) > 0; }

    /// The best first.
    std::vector<Tally> ranked() const
    {
        std::vector<Tally> tallies = m_tallies;
        std::ranges::stable_sort(tallies, std::greater(), [&](const Tally &tally) {
            const Move &move = tally.line.front();
            return std::tuple(move == m_winningMove, !resigns(move), !loses(move), tally.playouts, tally.liking);
        });
        return tallies;
    }

    /// The best of those that are noticed.
    const Candidate &firstSeen(std::span<const Candidate> candidates) const
    {
        const auto isNearLastMove = [&](const Move &move) {
            if (!move.point || !m_game.lastMove() || !m_game.lastMove()->point)
                return false;
            const Site here = m_game.board().siteOf(*move.point);
            const Site last = m_game.board().siteOf(*m_game.lastMove()->point);
            return std::hypot(here.x - last.x, here.y - last.y) <= 2;
        };
        std::mt19937_64 random(m_effort.seed);
        const double chance = *m_effort.movesSeen / static_cast<double>(candidates.size());
        for (;;)
            for (const Candidate &candidate : candidates)
                if (std::uniform_real_distribution()(random) < chance * (isNearLastMove(candidate.move) ? 4 : 0.6))
                    return candidate;
    }

    Advice advice() const
    {
        const std::vector<Tally> tallies = ranked();
        Advice advice{.playouts = m_playouts, .time = elapsed()};
        double chance = 1;
        for (const Tally &tally : tallies) {
            chance = std::min(chance, tally.chance); // A few playouts may not put a move above one with many.
            const Move &move = tally.line.front();
            Forecast forecast = Estimated{m_mover == Colour::Black ? chance : 1 - chance};
            if (move == m_winningMove || loses(move))
                forecast = Proved{loses(move) ? opponent(m_mover) : m_mover};
            else if (m_isDrawn)
                forecast = Drawn();
            advice.candidates.push_back({move, forecast, tally.line, tally.playouts});
        }
        const Tally &best = tallies.front();
        const bool isOpen = !m_winningMove && m_losingMoves.size() < tallies.size();
        advice.forecast = isOpen ? std::ranges::find(advice.candidates, false,
                                                     [](const Candidate &each) { return each.forecast.isProved(); })
                                       ->forecast
                                 : advice.candidates.front().forecast;
        const double sign = advice.forecast.favourite() == Colour::Black ? 1 : -1;
        advice.lead = m_isDrawn ? 0 : sign * std::max(sign * best.lead, isOpen ? 0 : 0.5);

        const auto safe = std::ranges::count_if(advice.candidates, [&](const Candidate &each) {
            return !resigns(each.move) && each.forecast.isProved() != isOpen;
        });
        const bool isFallible = m_effort.movesSeen && !m_winningMove && safe > 0;
        const Move &move =
            (isFallible ? firstSeen(std::span(advice.candidates).first(safe)) : advice.candidates.front()).move;
        if (m_winningMove || !resigns(move))
            advice.move = move;
        return advice;
    }

    const Game &m_game;
    Colour m_mover;
    const Effort &m_effort;
    Solver &m_solver;
    const Budget &m_budget;
    const std::function<void(const Advice &)> &m_publish;
    Seconds m_start;
    Moves m_resignations;

    std::atomic<int> m_threadCount = 0;
    std::atomic<std::uint64_t> m_playouts = 0;
    std::atomic<std::uint64_t> m_playoutLimit;
    std::atomic<bool> m_isDecided = false;
    std::mutex m_mutex; ///< For what follows.
    std::vector<Tally> m_tallies;
    std::optional<Move> m_winningMove;
    Moves m_losingMoves;
    bool m_isDrawn = false;
};

} // namespace

int Effort::likelyReach() const
{
    return time >= Seconds(1)
               ? solverReach
               : std::min(solverReach, static_cast<int>(std::max(30 + 1.5 * std::log2(time.count()), 0.0)));
}

Advice deliberate(const Game &game, const Effort &effort, Solver &solver, const Budget &budget,
                  const std::function<void(const Advice &)> &publish)
{
    return Deliberation(game, effort, solver, budget, publish).run();
}

} // namespace liberty
