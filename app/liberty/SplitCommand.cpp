#include "app/liberty/Boards.h"
#include "core/split/Folder.h"
#include "core/split/Worker.h"

namespace liberty::cli {

namespace {

struct SplitOptions : BoardOptions {
    std::size_t jobs = 0;
    std::string folder;
    std::uint64_t seed = 0;
};

struct WorkOptions : BatchOptions {
    std::string results;
    std::optional<double> secondsBetweenSaves;
};

Reply standingReply(const split::Standing &standing)
{
    for (const Message &fault : standing.damaged)
        complain(fault.english() + " It counts as missing.");
    const Game &game = standing.answer.question->game;
    Reply reply{.json = standing.answer.json()};
    const auto names = [](const std::vector<split::Path> &files) {
        return std::vector<std::string>(files.begin(), files.end());
    };
    reply.json.update({{"nodes", standing.nodes},
                       {"seconds", standing.seconds},
                       {"needed", names(standing.needed)},
                       {"unneeded", names(standing.unneeded)}});
    const std::string player = forPeople(playerName(game.toMove()));
    if (const std::optional<Move> &move = standing.answer.winningMove[game.toMove()])
        reply.text = fmt::format("{} wins moving first, at {}.\n", player, game.nameOf(*move));
    else if (standing.needed.empty())
        reply.text = fmt::format("{} loses moving first.\n", player);
    else
        reply.text = fmt::format("Jobs to run, in {}: {}\n", standing.needed.front().parent_path().string(),
                                 standing.needed.size());
    for (const split::Path &file : standing.unneeded)
        reply.text += fmt::format("No longer needed: {}\n", file.string());
    if (standing.nodes > 0)
        reply.text += fmt::format("{} nodes in {:.3f} s of all jobs\n", standing.nodes, standing.seconds);
    return reply;
}

Reply answerSplit(const SplitOptions &options, const std::string &input, const Work &work)
{
    const Game game = readGame(options, input, work.budget).game;
    return standingReply(split::splitInto(options.folder, game, options.jobs, options.seed, work));
}

Reply answerWork(const WorkOptions &options, const std::string &file, const Work &work)
{
    const split::Path results = options.results.empty() ? split::resultsFolderFor(file) : split::Path(options.results);
    const split::JobReport report =
        settle(split::readJob(file), results, std::optional<Seconds>(options.secondsBetweenSaves), work);
    const std::uint64_t nodes = work.budget.progress().nodes;
    const double seconds = work.budget.elapsed().count();
    return {{{"job", file},
             {"solved", report.solved},
             {"passed_over", report.passedOver},
             {"nodes", nodes},
             {"seconds", seconds}},
            fmt::format("{}: {} solved, {} passed over, {} nodes in {:.3f} s\n", file, report.solved, report.passedOver,
                        nodes, seconds)};
}

Reply answerMerge(const std::string &folder, const Work &work)
{
    const split::Standing standing = split::merge(folder, work);
    Reply reply = standingReply(standing);
    if (!standing.needed.empty())
        reply.interruption = Interrupted(Interruption::Stopped, translatable("command", "Some jobs are still needed."));
    return reply;
}

} // namespace

void addSplitCommands(CLI::App &app, ExitStatus &status)
{
    const std::string example = "Example:\n"
                                "  liberty split 5x5 --jobs 64 -o run\n"
                                "  until liberty merge run; do parallel liberty work --threads 1 ::: run/jobs/*; done";
    const auto splitting = std::make_shared<SplitOptions>();
    CLI::App &split =
        *app.add_subcommand("split", "Divide the search of solve into jobs, for many machines")->footer(example);
    splitting->addBoardsTo(split, shortGames());
    splitting->addFirstTo(split);
    split.add_option("--jobs", splitting->jobs, "How many, unless the game is too short")
        ->type_name("N")
        ->required()
        ->check(CLI::Range(std::size_t{1}, split::maxJobs).description(""));
    split.add_option("-o,--output", splitting->folder, "It gets the plan, and the folders jobs and results")
        ->type_name("FOLDER")
        ->required();
    split.add_option("--seed", splitting->seed, "Another hash function and order of moves, to check a result")
        ->type_name("N");
    split.callback([splitting, &status] {
        if (!splitting->hasOneInput())
            throw CLI::ValidationError("BOARD", "a folder holds one board, so give only one");
        status = Batch(*splitting).run(std::bind_front(answerSplit, std::cref(*splitting)));
    });

    const auto working = std::make_shared<WorkOptions>();
    CLI::App &work = *app.add_subcommand("work", "Settle jobs that split has written")->footer(example);
    work.add_option("FILE", working->inputs, "A job")->type_name("")->required();
    work.add_option("--results", working->results, "Where they go (default: beside the folder of the jobs)")
        ->type_name("FOLDER");
    work.add_option("--save-every", working->secondsBetweenSaves,
                    "In NoGo, keep checkpoints there too, and resume them")
        ->type_name("S")
        ->check(CLI::Range(0.01, 86400.0).description(""));
    working->addFlagsTo(work);
    work.callback(
        [working, &status] { status = Batch(*working).run(std::bind_front(answerWork, std::cref(*working))); });

    const auto merging = std::make_shared<BatchOptions>();
    CLI::App &merge =
        *app.add_subcommand("merge", "The answer from the results of jobs, or the jobs that are still needed")
             ->footer(example);
    merge.add_option("FOLDER", merging->inputs, "One that split has written")->type_name("")->required();
    merging->addFlagsTo(merge);
    merge.callback([merging, &status] { status = Batch(*merging).run(answerMerge); });
}

} // namespace liberty::cli
