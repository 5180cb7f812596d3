#include "core/split/Planner.h"

#include "core/analysis/Analysis.h"

namespace liberty::split {

namespace {

/// When so many favourites have lost, the player is expected to lose after all.
constexpr std::size_t mostFavourites = 3;

Advice guessAt(const Game &game, std::uint64_t seed, const Work &work)
{
    const Effort effort{.time = Seconds(5), .playouts = 4000, .solverReach = Effort::noSolver, .seed = seed};
    const Answer answer = analyse({game, {.estimate = true}, effort}, {work.store, work.budget.aside()});
    work.budget.check();
    if (!answer.advice)
        throw Interrupted(*answer.interruption);
    return *answer.advice;
}

/// The chance of a move that the search has hardly tried says little.
bool isNearlyAsGood(const Candidate &candidate, const Candidate &best, Colour mover)
{
    return 100 * candidate.playouts >= best.playouts &&
           candidate.forecast.chanceOf(mover) >= best.forecast.chanceOf(mover) - 0.1;
}

} // namespace

Planner::Planner(Plan &plan, std::map<TurnName, bool> results, const Work &work)
    : m_plan(plan), m_work(work), m_results(std::move(results)), m_lease(work.budget.memory())
{
}

void Planner::cut(std::size_t jobs)
{
    const Game game = gameOf(m_plan.question);
    m_plan.expectsWin = guessAt(game, m_plan.seed, m_work).forecast.favourite() == game.toMove();
    // A job starts after a move of the expected loser, so that the solver chooses the answer to it.
    std::vector<Task> tasks;
    for (m_plan.depth = m_plan.expectsWin ? 2 : 1;; m_plan.depth += 2) {
        m_standings.clear();
        std::vector<Task> deeper = frontier();
        if (!tasks.empty() && deeper.size() <= tasks.size()) { // The game is too short for more.
            m_plan.depth -= 2;
            m_standings.clear();
            break;
        }
        tasks = std::move(deeper);
        if (tasks.empty() || tasks.size() >= jobs)
            break;
    }
    m_plan.tasksPerJob = std::max<std::size_t>(1, tasks.size() / jobs);
    addJobs(tasks, std::min(jobs, tasks.size()));
}

std::optional<bool> Planner::moverWins(const TurnName &turn, int depth)
{
    if (const auto result = m_results.find(turn); result != m_results.end())
        return result->second;
    if (const auto known = m_standings.find(turn); known != m_standings.end())
        return known->second;
    // Only below an opened turn can there be results.
    if (depth >= m_plan.depth || !m_plan.favourites.contains(turn))
        return std::nullopt;
    std::optional<bool> wins = false;
    for (const TurnName &follower : followers(turn)) {
        const std::optional<bool> reply = moverWins(follower, depth + 1);
        if (reply == false) {
            wins = true;
            break;
        }
        if (!reply)
            wins.reset();
    }
    return m_standings[turn] = wins;
}

std::vector<std::size_t> Planner::neededJobs()
{
    std::vector<Task> tasks = frontier();
    std::map<TurnName, TurnName> wanted;
    for (const Task &task : tasks)
        wanted.emplace(task.turn, task.parent);
    std::vector<std::size_t> needed;
    for (std::size_t job = 0; job < m_plan.jobs.size(); ++job)
        for (Task &task : m_plan.jobs[job])
            if (const auto entry = wanted.extract(task.turn)) {
                task.parent = entry.mapped(); // It may now be needed by another way.
                if (needed.empty() || needed.back() != job)
                    needed.push_back(job);
            }
    std::erase_if(tasks, [&](const Task &task) { return !wanted.contains(task.turn); });
    const std::size_t first = m_plan.jobs.size();
    addJobs(tasks, (tasks.size() + m_plan.tasksPerJob - 1) / std::max<std::size_t>(1, m_plan.tasksPerJob));
    for (std::size_t job = first; job < m_plan.jobs.size(); ++job)
        needed.push_back(job);
    return needed;
}

std::vector<Task> Planner::frontier()
{
    // Opening a turn can settle it, if the game ends there or its followers have results. Then another is tried.
    for (;;) {
        const std::size_t opened = m_plan.favourites.size();
        std::set<TurnName> seen;
        std::vector<Task> tasks;
        collect({nameOf(gameOf(m_plan.question))}, m_plan.expectsWin, 0, seen, tasks);
        if (m_plan.favourites.size() == opened)
            return tasks;
        m_standings.clear();
    }
}

void Planner::collect(const Task &task, bool expectsWin, int depth, std::set<TurnName> &seen, std::vector<Task> &tasks)
{
    const TurnName &turn = task.turn;
    if (moverWins(turn, depth) || !seen.insert(turn).second)
        return;
    if (depth >= m_plan.depth)
        return tasks.push_back(task);
    m_plan.favourites.try_emplace(turn);
    if (expectsWin)
        for (const TurnName &favourite : favouritesAt(turn))
            if (!moverWins(favourite, depth + 1))
                return collect({favourite}, false, depth + 1, seen, tasks);
    // The question gets no result of its own, since its winning move is wanted too.
    for (const TurnName &follower : followers(turn))
        collect({follower, depth > 0 ? turn : TurnName()}, true, depth + 1, seen, tasks);
}

const std::vector<TurnName> &Planner::favouritesAt(const TurnName &turn)
{
    std::vector<TurnName> &favourites = m_plan.favourites[turn];
    if (!favourites.empty() || followers(turn).empty())
        return favourites;
    const Game game = gameOf(turn);
    std::vector<Candidate> candidates = guessAt(game, m_plan.seed, m_work).candidates;
    bringCheapestToFront(game, candidates);
    for (const Candidate &candidate : candidates)
        if (const TurnName follower = nameOf(game.after(candidate.move));
            favourites.size() < mostFavourites && std::ranges::count(favourites, follower) == 0)
            favourites.push_back(follower);
    return favourites;
}

void Planner::bringCheapestToFront(const Game &game, std::vector<Candidate> &candidates) const
{
    if (candidates.empty() || candidates.front().forecast.isExact())
        return;
    auto cheapest = candidates.begin();
    auto fewest = std::numeric_limits<std::ptrdiff_t>::max();
    for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
        if (!isNearlyAsGood(*candidate, candidates.front(), game.toMove()))
            continue;
        m_work.budget.check();
        const auto added = std::ranges::count_if(followersOf(nameOf(game.after(candidate->move))),
                                                 [&](const TurnName &turn) { return !m_reached.contains(turn); });
        if (added < fewest) {
            fewest = added;
            cheapest = candidate;
        }
    }
    std::rotate(candidates.begin(), cheapest, std::next(cheapest));
}

const std::vector<TurnName> &Planner::followers(const TurnName &turn)
{
    if (const auto known = m_followers.find(turn); known != m_followers.end())
        return known->second;
    m_work.budget.check();
    std::vector<TurnName> found = followersOf(turn);
    // Each name is kept twice here, as a task, and in the text of the plan.
    m_lease.draw(found.size() * 7 * (turn.size() + 80));
    m_reached.insert(found.begin(), found.end());
    return m_followers[turn] = std::move(found);
}

void Planner::addJobs(const std::vector<Task> &tasks, std::size_t jobs)
{
    for (std::size_t job = 0; job < jobs; ++job)
        m_plan.jobs.emplace_back(tasks.begin() + static_cast<std::ptrdiff_t>(job * tasks.size() / jobs),
                                 tasks.begin() + static_cast<std::ptrdiff_t>((job + 1) * tasks.size() / jobs));
}

} // namespace liberty::split
