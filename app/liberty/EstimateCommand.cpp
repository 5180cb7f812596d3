#include "app/liberty/Boards.h"

#include <fmt/ranges.h>

namespace liberty::cli {
namespace {

void describeEstimate(Reply &reply, const Answer &answer)
{
    constexpr std::size_t movesShown = 5;
    if (!answer.advice)
        return;
    reply.interruption.reset(); // To run out of time is how an estimate ends.
    const Game &game = answer.question->game;
    const Forecast forecast = *answer.forecast();
    reply.addLine("To move", forPeople(playerName(game.toMove())));
    reply.addLine("Chances", forPeople(forecast));
    if (game.rules().asShort() || game.rules().isCounted(game.position())) // Else spare moves do not decide.
        reply.addLine("Lead", fmt::format("{} by {}{:.1f} moves", forPeople(playerName(forecast.favourite())),
                                          answer.summary ? "" : "about ", std::abs(*answer.lead())));
    for (const Candidate &candidate :
         std::span(answer.advice->candidates).first(std::min(movesShown, answer.advice->candidates.size()))) {
        std::vector<std::string> line;
        for (const Move &move : candidate.line)
            line.push_back(game.nameOf(move));
        reply.addLine("  " + line.front(),
                      fmt::format("{:<22} {}", forPeople(candidate.forecast), fmt::join(line, " ")));
    }
}

Reply answerEstimate(const BoardOptions &options, const std::string &input, const Work &work)
{
    const Effort effort{.time = Seconds(*options.seconds), .solverReach = Effort::reachOfAnalysis};
    return answerBoard(options, input, {{.estimate = true}, effort}, work, describeEstimate);
}

} // namespace

void addEstimateCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<BoardOptions>();
    options->seconds = 1;
    CLI::App &command = *app.add_subcommand("estimate", "Who is ahead on a board of any size, and the best moves");
    options->addBoardsTo(command);
    options->addFirstTo(command);
    command.footer("Examples:\n"
                   "  liberty estimate 9x9\n"
                   "  liberty estimate game.sgf --seconds 10 --json");
    command.callback(
        [options, &status] { status = Batch(*options).run(std::bind_front(answerEstimate, std::cref(*options))); });
}

} // namespace liberty::cli
