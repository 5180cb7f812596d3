#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"
#include "core/record/OutputFile.h"
#include "core/study/Atlas.h"
#include "core/study/Openings.h"

namespace liberty::cli {
namespace {

struct AtlasOptions : BatchOptions {
    study::AtlasReach reach;
    std::vector<std::string> also;
    std::string file;
    const Rules *game = nullptr;
    VariantFlags variant;
    int openingPoints = 6;
    std::uint64_t nodes = 10'000'000;
};

Json atlasJson(const study::AtlasEntry &entry)
{
    const auto orNull = [](const std::string &text) { return text.empty() ? Json() : Json(text); };
    return {{"rows", entry.rows},
            {"columns", entry.columns},
            {"outcome", entry.firstPlayerWins ? "N" : "P"},
            {"source", entry.isQuoted ? "quoted" : "computed"},
            {"value", orNull(entry.value)},
            {"left_stop", orNull(entry.leftStop)},
            {"temperature", orNull(entry.temperature)},
            {"form_nodes", entry.formSize > 0 ? Json(entry.formSize) : Json()}};
}

std::vector<Board> furtherBoards(const AtlasOptions &options)
{
    std::vector<Board> boards;
    for (const std::string &size : options.also) {
        const Position position = readPosition(size);
        const Board &board = position.board();
        if (position != Position(Board(board.rows(), board.columns())))
            throw InputError(translatable("command", "The atlas holds only empty boards, such as 2x14."));
        boards.push_back(board);
    }
    return boards;
}

Reply valuesOfBoards(const AtlasOptions &options, const Work &work)
{
    study::AtlasReach reach = options.reach;
    for (const Board &board : furtherBoards(options))
        reach.also.emplace_back(board.rows(), board.columns());
    const study::AtlasResult result = computeAtlas(reach, work);
    Json boards = Json::array();
    for (const study::AtlasEntry &entry : result.atlas)
        boards.push_back(atlasJson(entry));
    return {.json = {{"boards", boards}}, .text = toTable(result.atlas), .interruption = result.interruption};
}

Reply firstMovesOnBoards(const AtlasOptions &options, const Rules &rules, const RuleOptions &chosen, const Work &work)
{
    std::vector<Board> boards = study::boardsUpTo(options.openingPoints, rules);
    for (const Board &board : furtherBoards(options)) {
        rules.requireLegal(Position(board));
        if (std::ranges::count(boards, board) == 0)
            boards.push_back(board);
    }
    study::Openings openings;
    Reply reply{{{"game", rules.keyword()}, {"boards", Json::array()}}};
    reply.interruption = attempt([&] {
        for (const Board &board : boards) {
            work.budget.setSteps(openings.size(), boards.size());
            const study::Opening &opening = openings.emplace_back(
                study::solveOpening(Game(rules, Position(board), Colour::Black, chosen), options.nodes, work));
            reply.json["boards"].push_back({{"rows", board.rows()},
                                            {"columns", board.columns()},
                                            {"result", opening.result()},
                                            {"wins", toJson(board, opening.wins)},
                                            {"draws", toJson(board, opening.draws)},
                                            {"losses", toJson(board, opening.losses)},
                                            {"unknown", toJson(board, opening.unknown)}});
        }
    });
    reply.text = toTable(openings);
    return reply;
}

Reply answerAtlas(const AtlasOptions &options, const std::string &, const Work &work)
{
    record::OutputFile file(options.file);
    const Rules &rules = options.variant.gameFor(options.game);
    const RuleOptions chosen = options.variant.optionsFor(rules);
    Reply reply = rules.asShort() ? valuesOfBoards(options, work) : firstMovesOnBoards(options, rules, chosen, work);
    if (file.isWanted() && !reply.interruption) {
        file.write(std::exchange(reply.text, {}));
        file.commit();
    }
    return reply;
}

} // namespace

void addAtlasCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<AtlasOptions>();
    CLI::App &command =
        *app.add_subcommand("atlas", "The empty boards: their values in NoGo, or the first moves in another game");
    Registry games{&defaultGame()};
    std::ranges::copy_if(playableGames(), std::back_inserter(games), std::not_fn(&Rules::asShort));
    addGameOption(command, games, "The rules (default: nogo)",
                  [options](const Rules &rules) { options->game = &rules; });
    options->variant.addTo(command, games);
    command.remove_option(command.get_option("--swap"));
    const auto addReach = [&](const std::string &flag, int &points, const std::string &help) {
        command.add_option(flag, points, fmt::format("{} (default: {})", help, points))
            ->type_name("N")
            ->check(CLI::Range(1, 64).description(""));
    };
    addReach("--value-points", options->reach.value, "Value the boards of up to so many points");
    addReach("--outcome-points", options->reach.outcome, "Solve the boards of up to so many points");
    addReach("--strip-points", options->reach.stripOutcome, "The same for boards of one row");
    addReach("--points", options->openingPoints, "Outside NoGo, solve the first moves on boards of up to so many");
    command
        .add_option("--nodes", options->nodes,
                    fmt::format("Give up such a move after this many (default: {})", options->nodes))
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 60).description(""));
    command.add_option("--also", options->also, "Solve these boards too")->type_name("SIZE")->delimiter(',');
    command.add_option("-o,--output", options->file, "Write the table here, if it is finished")->type_name("FILE");
    options->addFlagsTo(command);
    command.footer("Examples:\n"
                   "  liberty atlas --value-points 10 --outcome-points 16 --strip-points 16\n"
                   "  liberty atlas --game gonnect --points 12 --also 4x4\n"
                   "  liberty atlas -o resources/atlas.tsv");
    command.callback(
        [options, &status] { status = Batch(*options).runOne({}, std::bind_front(answerAtlas, std::cref(*options))); });
}

} // namespace liberty::cli
