#include "core/split/Worker.h"

#include "core/record/CheckpointFile.h"

namespace liberty::split {

namespace {

bool hasResult(const Path &results, const TurnName &turn)
try {
    return readResult(results / resultFileOf(turn)).turn == turn;
} catch (const InputError &) {
    return false;
}

bool solve(const Game &game, SolverOptions options, const Work &work)
{
    try {
        return game.rules().solver(game, work, options)->winningMove(game.toMove(), {}).has_value();
    } catch (const InputError &) {
        if (!options.checkpoints || !options.checkpoints->saved)
            throw;
    }
    // A damaged checkpoint must not block its job for ever.
    options.checkpoints->saved.reset();
    return solve(game, options, work);
}

} // namespace

Path resultsFolderFor(const Path &jobFile)
{
    const Path folder = std::filesystem::absolute(jobFile).lexically_normal().parent_path();
    return (folder.filename() == "jobs" ? folder.parent_path() : folder) / "results";
}

JobReport settle(const Job &job, const Path &results, std::optional<Seconds> saveEvery, const Work &work)
{
    makeFolder(results);
    JobReport report;
    for (const Task &task : job.tasks) {
        if (hasResult(results, task.turn) || (!task.parent.empty() && hasResult(results, task.parent))) {
            ++report.passedOver;
            continue;
        }
        const Path file = results / resultFileOf(task.turn);
        const Path checkpoint = Path(file).replace_extension("checkpoint");
        SolverOptions options{.seed = job.seed, .insistsOnSearch = true, .asksOnce = true};
        if (saveEvery)
            options.checkpoints = record::checkpointsIn(checkpoint, *saveEvery);
        const std::uint64_t nodesBefore = work.budget.progress().nodes;
        const Seconds start = work.budget.elapsed();
        const bool wins = solve(gameOf(task.turn), options, work);
        write(file, Result{task.turn, wins, work.budget.progress().nodes - nodesBefore,
                           (work.budget.elapsed() - start).count()});
        if (!wins && !task.parent.empty())
            write(results / resultFileOf(task.parent), Result{task.parent, true});
        std::error_code missing;
        std::filesystem::remove(checkpoint, missing);
        ++report.solved;
    }
    return report;
}

} // namespace liberty::split
