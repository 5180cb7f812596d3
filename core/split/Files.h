#pragma once

#include "core/split/Turn.h"

#include <filesystem>
#include <map>

/// Each is JSON with a checksum, and is written atomically. All functions throw InputError.
namespace liberty::split {

using Path = std::filesystem::path;

/// A turn to be settled.
struct Task {
    TurnName turn;
    /// The turn before it, if one refutation there spares all the other moves.
    TurnName parent{};
};

struct Job {
    std::vector<Task> tasks;
    std::uint64_t seed = 0;
};

/// What has been proved of one turn. It holds whatever the plan is, so no mix-up of files can change an answer.
struct Result {
    TurnName turn;
    bool moverWins = false;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Where the tree is cut, and which moves are tried first. It holds guesses only.
struct Plan {
    TurnName question; ///< As it was given, and not its least mirror image.
    std::uint64_t seed = 0;
    bool expectsWin = true;
    int depth = 0;
    std::size_t tasksPerJob = 1;
    std::map<TurnName, std::vector<TurnName>> favourites{};
    /// Only ever added to, so that a job keeps its number.
    std::vector<std::vector<Task>> jobs{};
};

Plan readPlan(const Path &file);
void write(const Path &file, const Plan &plan);
Job readJob(const Path &file);
/// Leaves a file alone that says the same.
void write(const Path &file, const Job &job);
Result readResult(const Path &file);
void write(const Path &file, const Result &result);

/// In a folder of results.
Path resultFileOf(const TurnName &turn);
void makeFolder(const Path &folder);

} // namespace liberty::split
