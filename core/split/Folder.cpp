#include "core/split/Folder.h"

#include "core/split/Planner.h"

namespace liberty::split {

namespace {

std::vector<Path> filesIn(const Path &folder, std::string_view suffix)
{
    makeFolder(folder);
    std::vector<Path> files;
    for (const std::filesystem::directory_entry &entry : std::filesystem::directory_iterator(folder))
        if (entry.path().extension() == suffix)
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::map<TurnName, bool> readResults(const Path &folder, Standing &standing, const Budget &budget)
{
    std::map<TurnName, bool> results;
    for (const Path &file : filesIn(folder / "results", ".result")) {
        budget.check();
        std::optional<Result> result;
        try {
            result = readResult(file);
        } catch (const InputError &error) {
            standing.damaged.push_back(error.message());
            continue;
        }
        const auto [known, isNew] = results.emplace(result->turn, result->moverWins);
        if (known->second != result->moverWins)
            throw InputError(translatable("command", "Two results disagree about %1. One is in %2."), result->turn,
                             file.string());
        standing.nodes += isNew ? result->nodes : 0;
        standing.seconds += isNew ? result->seconds : 0;
    }
    return results;
}

Answer answerOf(const Plan &plan, Planner &planner)
{
    const Game game = gameOf(plan.question);
    Answer answer{std::make_shared<Question>(Question{game, {.winner = true}})};
    answer.winsMovingFirst[game.toMove()] = planner.moverWins(nameOf(game), 0);
    for (const Move &move : game.legalMoves(game.toMove()))
        if (const std::optional<bool> reply = planner.moverWins(nameOf(game.after(move)), 1); reply == true)
            answer.losingMoves.push_back(move);
        else if (reply && !answer.winningMove[game.toMove()])
            answer.winningMove[game.toMove()] = move;
    return answer;
}

Standing update(const Path &folder, Plan plan, std::optional<std::size_t> jobsToCut, const Work &work)
{
    Standing standing;
    std::map<TurnName, bool> results = readResults(folder, standing, work.budget);
    // The question itself is settled through its moves alone, so that the winning one is known.
    results.erase(nameOf(gameOf(plan.question)));
    Planner planner(plan, results, work);
    if (jobsToCut)
        planner.cut(*jobsToCut);
    const std::vector<std::size_t> needed = planner.neededJobs();
    standing.answer = answerOf(plan, planner);

    const std::vector<Path> present = filesIn(folder / "jobs", ".job");
    write(folder / "plan.json", plan);
    std::set<Path> spare(present.begin(), present.end());
    for (std::size_t job = 0; job < plan.jobs.size(); ++job) {
        const Path file = folder / "jobs" / fmt::format("{:06}.job", job + 1);
        if (std::ranges::binary_search(needed, job)) {
            write(file, Job{plan.jobs[job], plan.seed});
            standing.needed.push_back(file);
            spare.erase(file);
        } else if (spare.contains(file) && !std::ranges::all_of(plan.jobs[job], [&](const Task &task) {
                       return results.contains(task.turn);
                   })) {
            standing.unneeded.push_back(file);
        }
    }
    for (const Path &file : spare)
        std::filesystem::remove(file);
    return standing;
}

} // namespace

Standing splitInto(const Path &folder, const Game &game, std::size_t jobs, std::uint64_t seed, const Work &work)
{
    game.rules().requireShort().requireLegal(game.position());
    const Path planFile = folder / "plan.json";
    if (std::filesystem::exists(planFile) && readPlan(planFile).question != exactNameOf(game))
        throw InputError(translatable("command", "%1 holds the jobs of another question. Choose another folder."),
                         folder.string());
    return update(folder, {exactNameOf(game), seed}, jobs, work);
}

Standing merge(const Path &folder, const Work &work)
{
    return update(folder, readPlan(folder / "plan.json"), {}, work);
}

} // namespace liberty::split
