#pragma once

#include "core/cgt/Work.h"
#include "core/play/Advice.h"
#include "core/split/Files.h"

#include <set>

namespace liberty::split {

/// The top of the tree, between the results so far and the plan. Where a player is expected to win it tries one move,
/// and where it is expected to lose, all. Any call may throw Interrupted.
class Planner {
public:
    /// The plan and the work must outlive it.
    Planner(Plan &plan, std::map<TurnName, bool> results, const Work &work);

    /// Guesses the winner, and cuts the tree where it has enough turns for that many jobs.
    void cut(std::size_t jobs);
    /// Nothing unless the results settle it.
    std::optional<bool> moverWins(const TurnName &turn, int depth);
    /// The numbers of the jobs that a proof needs next. It adds jobs where a guess has failed.
    std::vector<std::size_t> neededJobs();

private:
    std::vector<Task> frontier();
    void collect(const Task &task, bool expectsWin, int depth, std::set<TurnName> &seen, std::vector<Task> &tasks);
    const std::vector<TurnName> &favouritesAt(const TurnName &turn);
    /// Of the moves that look nearly as good as the first, the cheapest adds the fewest turns to the tree.
    void bringCheapestToFront(const Game &game, std::vector<Candidate> &candidates) const;
    const std::vector<TurnName> &followers(const TurnName &turn);
    void addJobs(const std::vector<Task> &tasks, std::size_t jobs);

    Plan &m_plan;
    const Work &m_work;
    std::map<TurnName, bool> m_results;
    std::map<TurnName, std::optional<bool>> m_standings;
    std::map<TurnName, std::vector<TurnName>> m_followers;
    std::set<TurnName> m_reached; ///< All those followers.
    MemoryLease m_lease;
};

} // namespace liberty::split
