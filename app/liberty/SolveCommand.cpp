#include "app/liberty/Boards.h"

#include "core/proof/Prover.h"
#include "core/record/CheckpointFile.h"
#include "core/record/OutputFile.h"

#include <fmt/ranges.h>

namespace liberty::cli {
namespace {

struct SolveOptions : BoardOptions {
    std::uint64_t seed = 0;
    std::string checkpoint;
    double secondsBetweenSaves = 30;
    std::string proof;
    std::optional<int> ending;
};

void describeResult(Reply &reply, const Answer &answer)
{
    const Game &game = answer.question->game;
    const std::string player = forPeople(playerName(game.toMove()));
    if (game.victor())
        reply.text += fmt::format("The game is over. {}\n", game.rules().describeVictory(*game.victor()).english());
    else if (answer.drawsMovingFirst[game.toMove()])
        reply.text += fmt::format("{} draws moving first: neither player can force a win.\n", player);
    else if (!answer.winsMovingFirst[game.toMove()])
        reply.text += fmt::format("Unknown whether {} wins moving first.\n", player);
    else if (const std::optional<Move> &move = answer.winningMove[game.toMove()])
        reply.text +=
            fmt::format("{} wins moving first, {} {}.\n", player, move->point ? "at" : "by", game.nameOf(*move));
    else
        reply.text += fmt::format("{} loses moving first.\n", player);
    if (answer.interruption && !answer.losingMoves.empty())
        reply.text += fmt::format("Known to lose: {}\n",
                                  fmt::join(reply.json["losing_moves"].get<std::vector<std::string>>(), " "));
}

Reply answerWithProof(const SolveOptions &options, const std::string &input, const Work &work)
{
    std::optional<proof::WrittenProof> written;
    const auto prove = [&](Question question) {
        Answer answer{.question = std::make_shared<const Question>(std::move(question))};
        const Game &game = answer.question->game;
        record::OutputFile file(options.proof);
        answer.interruption = attempt([&] {
            written = proof::prove(game, work, {options.seed, options.ending},
                                   [&](std::string_view line) { file.write(line); });
        });
        if (!written)
            return answer;
        file.commit();
        answer.winsMovingFirst[game.toMove()] = written->statement.opening.has_value();
        if (written->statement.opening)
            answer.winningMove[game.toMove()] = Move{game.toMove(), Point{*written->statement.opening}};
        else
            answer.losingMoves = game.legalMoves(game.toMove());
        return answer;
    };
    Reply reply = answerBoard(options, input, {.topics = {.winner = true}, .answering = prove}, work, describeResult);
    reply.json["proof_positions"] = written ? Json(written->claims) : Json();
    reply.text += written ? fmt::format("The proof is in {}. Positions: {}\n", options.proof, written->claims)
                          : "No proof was written.\n";
    return reply;
}

Reply answerWithoutProof(const SolveOptions &options, const std::string &input, const Work &work)
{
    Asking asking{.topics = {.winner = true},
                  .solving = {.seed = options.seed, .insistsOnSearch = true, .asksOnce = true}};
    if (!options.checkpoint.empty())
        asking.solving.checkpoints = record::checkpointsIn(options.checkpoint, Seconds(options.secondsBetweenSaves));
    return answerBoard(options, input, asking, work, describeResult);
}

Reply answerSolve(const SolveOptions &options, const std::string &input, const Work &work)
{
    Reply reply = (options.proof.empty() ? answerWithoutProof : answerWithProof)(options, input, work);
    const std::uint64_t nodes = work.budget.progress().nodes;
    const double seconds = work.budget.elapsed().count();
    reply.json.update({{"nodes", nodes}, {"seconds", seconds}});
    reply.text += fmt::format("{} nodes in {:.3f} s\n", nodes, seconds);
    return reply;
}

} // namespace

void addSolveCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<SolveOptions>();
    CLI::App &command = *app.add_subcommand("solve", "Whether the first player wins a position");
    options->addBoardsTo(command);
    options->addFirstTo(command);
    options->leavesSwapOut = true;
    command.get_option("--swap")->description("Accepted, but the answer leaves the swap rule out");
    command.add_option("--seed", options->seed, "Another hash function and order of moves, to check a result")
        ->type_name("N");
    CLI::Option *checkpoint =
        command.add_option("--checkpoint", options->checkpoint, "Save the search of one board here, or go on from it")
            ->type_name("FILE");
    command.add_option("--save-every", options->secondsBetweenSaves, "Seconds between checkpoints (default: 30)")
        ->type_name("S")
        ->check(CLI::Range(0.01, 86400.0).description(""))
        ->needs(checkpoint);
    CLI::Option *proofFile =
        command.add_option("--proof", options->proof, "Write the winner's strategy for one NoGo board, for check")
            ->type_name("FILE");
    command.add_option("--ending", options->ending, "Leave positions of up to N points to the checker's own search")
        ->type_name("N")
        ->check(CLI::Range(0, proof::largestEnding).description(""))
        ->needs(proofFile);
    command.footer("Examples:\n"
                   "  liberty solve 4x5\n"
                   "  liberty solve '.X..O|.....|X...X|.....|...O.' --first white\n"
                   "  liberty solve 5x5 --game domineering\n"
                   "  liberty solve 4x4 --game gonnect\n"
                   "  liberty solve 1x5 --game no-pass --prisoner-return --komi 1\n"
                   "  liberty solve - --json --seconds 10 < boards.txt\n"
                   "  liberty solve 4x5 --proof 4x5.proof\n"
                   "  liberty solve 4x7 --checkpoint 4x7.json");
    command.callback([options, proofFile, &status] {
        if (!options->checkpoint.empty() && !options->hasOneInput())
            throw CLI::ValidationError("--checkpoint", "it holds one board, so give only one");
        if (*proofFile && (options->proof.empty() || !options->hasOneInput()))
            throw CLI::ValidationError("--proof", "give one board, and the name of a file");
        if (*proofFile && !options->checkpoint.empty())
            throw CLI::ValidationError("--proof", "a proof is made in one run, so it cannot use --checkpoint");
        status = Batch(*options).run(std::bind_front(answerSolve, std::cref(*options)));
    });
}

} // namespace liberty::cli
