#include "app/liberty/Batch.h"

#include "core/board/BoardText.h"
#include "core/nogo/Solver.h"

namespace liberty::cli {
namespace {

struct SolveOptions : BatchOptions {
    std::string first = "black";
};

Reply answerSolve(const SolveOptions &options, const std::string &input, const Work &work)
{
    const nogo::Survey survey(readLegalBoard(input));
    const Colour first = options.first == "black" ? Colour::Black : Colour::White;
    std::optional<Point> move;
    Reply reply{.text = toDrawing(survey.position())};
    reply.interruption = attempt([&] {
        cgt::Arithmetic arithmetic(work);
        move = nogo::Solver(survey, arithmetic).winningMove(first);
    });

    const std::uint64_t nodes = work.budget.progress().nodes;
    const double seconds = work.budget.elapsed().count();
    reply.json = {{"board", toJson(toText(survey.position()))},
                  {"result", reply.interruption ? QJsonValue() : QJsonValue(move ? "win" : "loss")},
                  {"move", move ? toJson(survey.board().nameOf(*move)) : QJsonValue()},
                  {"nodes", static_cast<qint64>(nodes)},
                  {"seconds", seconds}};
    const std::string player = forPeople(playerName(first));
    if (reply.interruption)
        reply.text += fmt::format("Unknown whether {} wins moving first.\n", player);
    else if (move)
        reply.text += fmt::format("{} wins moving first, at {}.\n", player, survey.board().nameOf(*move));
    else
        reply.text += fmt::format("{} loses moving first.\n", player);
    reply.text += fmt::format("{} nodes in {:.3f} s\n", nodes, seconds);
    return reply;
}

} // namespace

void addSolveCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<SolveOptions>();
    CLI::App &command = *app.add_subcommand("solve", "Whether the first player wins a NoGo position");
    options->addBoardsTo(command);
    command.add_option("--first", options->first, "Who moves first (default: black)")
        ->transform(CLI::IsMember({"black", "white"}, CLI::ignore_case));
    command.footer("Examples:\n"
                   "  liberty solve 4x5\n"
                   "  liberty solve '.X..O|.....|X...X|.....|...O.' --first white\n"
                   "  liberty solve - --json --seconds 10 < boards.txt");
    command.callback(
        [options, &status] { status = Batch(*options).run(std::bind_front(answerSolve, std::cref(*options))); });
}

} // namespace liberty::cli
