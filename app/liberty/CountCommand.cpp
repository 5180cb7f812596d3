#include "app/liberty/Batch.h"

#include "core/board/BoardText.h"
#include "core/longgame/tiny/Bounds.h"
#include "core/longgame/tiny/GameCount.h"
#include "core/longgame/tiny/GameEstimate.h"
#include "core/longgame/tiny/LegalPositions.h"
#include "core/longgame/tiny/SymmetricGame.h"

namespace liberty::cli {
namespace {

namespace tiny = longgame::tiny;

struct CountOptions : BatchOptions {
    std::optional<int> completePoints;
    bool suicide = false;
    bool noPass = false;
    std::string ko = "positional";
    bool estimate = false;
    std::optional<std::uint64_t> samples;
    bool all = false;
    bool symmetric = false;
    unsigned seed = 1;

    tiny::TinyRules rules() const
    {
        return {ko == "positional" ? Superko::Positional : Superko::Situational, suicide, !noPass};
    }
};

Board boardToCount(const CountOptions &options, const std::string &input)
{
    if (options.completePoints)
        return Board::completeGraph(*options.completePoints);
    if (input.find_first_of("0123456789") != std::string::npos)
        if (const Position position = readPosition(input); position == Position(position.board()))
            return position.board();
    throw InputError(
        translatable("count", "SIZE must be ROWSxCOLUMNS, such as 2x3: counts start from an empty board."));
}

/// With every field that is asked for still null.
Reply countReplyFor(const Board &board, std::initializer_list<const char *> fields)
{
    const std::string size =
        board.isGrid() ? fmt::format("{}x{}", board.rows(), board.columns()) : fmt::format("K{}", board.pointCount());
    Reply reply{.json = {{"size", size}, {"count", Json()}, {"proved", false}}};
    for (const char *field : fields)
        reply.json[field] = Json();
    reply.addLine("board", board.isGrid() ? size : size + ", the complete graph");
    return reply;
}

void addCount(Reply &reply, const std::string &count, bool isProved)
{
    reply.json["count"] = count;
    reply.json["proved"] = isProved;
}

void addRulesLine(Reply &reply, const CountOptions &options)
{
    reply.addLine("rules",
                  fmt::format("{} superko, {}{}", options.ko, options.suicide ? "suicide allowed" : "no suicide",
                              options.noPass ? ", no passes" : ""));
}

void addGameBounds(Reply &reply, const Board &board, const std::optional<mpz_class> &legal)
{
    const tiny::GameBounds bounds = tiny::gameBounds(board.rows(), board.columns(), legal);
    const auto brief = [](const mpz_class &number) {
        return number < 1'000'000'000'000 ? number.get_str()
                                          : "about " + tiny::Scientific(longgame::log10Of(number), 3).text();
    };
    reply.json["max_stones"] = bounds.maxStones.get_str();
    reply.text += "Bounds under positional superko:\n";
    reply.addLine("length",
                  fmt::format("at most {} stones, and {} moves", brief(bounds.maxStones), brief(bounds.maxMoves)));
    if (const auto most = bounds.log10Log10MaxGames)
        reply.addLine("games", fmt::format("at most 10^(10^{:.2f})", std::ceil(*most * 100) / 100));
    if (const auto least = bounds.log10Log10MinGames)
        reply.addLine("games", fmt::format("at least 10^(10^{:.2f})", std::floor(*least * 100) / 100));
}

void addFormulaAndBounds(Reply &reply, const Board &board, std::optional<mpz_class> legal)
{
    if (const auto quoted = tiny::quotedLegalPositions(board.rows(), board.columns()); quoted && !legal) {
        legal = quoted->value;
        reply.json["quoted"] = legal->get_str();
        reply.json["source"] = quoted->source.text;
        reply.addLine("quoted", fmt::format("{} ({})", legal->get_str(), quoted->source.text));
    }
    const double formula = longgame::log10LegalPositions(board.rows(), board.columns());
    const std::string estimate = tiny::Scientific(formula, 9).text();
    reply.json["formula"] = estimate;
    reply.addLine("formula", estimate + " (an estimate)");
    if (legal)
        reply.addLine("share", fmt::format("{:.4g}% of 3^{}",
                                           100 * tiny::legalShare(board.pointCount(), longgame::log10Of(*legal)),
                                           board.pointCount()));
    addGameBounds(reply, board, legal);
}

Reply answerPositions(const CountOptions &, const Board &board, const Budget &budget)
{
    Reply reply = countReplyFor(board, {});
    std::optional<mpz_class> legal;
    reply.interruption = attempt([&] { legal = tiny::countLegalPositions(board, budget); });
    if (legal)
        addCount(reply, legal->get_str(), true);
    reply.addLine("positions", legal ? legal->get_str() + " legal (exact)" : "not computed");
    if (board.isGrid())
        addFormulaAndBounds(reply, board, legal);
    return reply;
}

Reply answerSampledGames(const CountOptions &options, const Board &board, const Budget &budget)
{
    Reply reply = countReplyFor(board, {"estimate"});
    addRulesLine(reply, options);
    tiny::GameEstimate estimate;
    const auto noGraph = attempt([&] {
        const tiny::GameGraph graph(board, options.rules(), budget);
        estimate = estimateGames(graph, budget, options.samples.value_or(usualSamples(graph)), options.seed);
    });
    reply.interruption = noGraph ? noGraph : estimate.interruption;
    reply.json["samples"] = estimate.samples;
    if (estimate.samples == 0) {
        reply.addLine("games", "unknown");
        return reply;
    }
    const std::string text = tiny::Scientific(estimate.log10Games, 2).text();
    reply.json["estimate"] = text;
    reply.addLine("games",
                  fmt::format("{} (an estimate from {} random games; small samples run low)", text, estimate.samples));
    return reply;
}

Reply answerGames(const CountOptions &options, const Board &board, const Budget &budget)
{
    if (options.estimate)
        return answerSampledGames(options, board, budget);
    Reply reply = countReplyFor(board, {});
    addRulesLine(reply, options);
    tiny::GameCount count{1};
    const auto noGraph = attempt([&] { count = countGames(tiny::GameGraph(board, options.rules(), budget), budget); });
    reply.interruption = noGraph ? noGraph : count.interruption;
    const std::string games = count.games.get_str();
    if (reply.interruption) {
        reply.json["at_least"] = games;
        reply.addLine("games", count.games > 1 ? fmt::format("unknown; {} counted so far", games) : "unknown");
    } else {
        addCount(reply, games, true);
        reply.addLine("games", games + " (exact)");
    }
    return reply;
}

void addLongestGame(Reply &reply, const tiny::GameGraph &graph, const tiny::LongestGame &longest)
{
    const bool countsPasses = graph.rules().countsPasses();
    tiny::Turns turns = longest.turns;
    while (!countsPasses && !turns.empty() && !turns.back())
        turns.pop_back();
    Json moves = Json::array();
    for (const tiny::Turn &turn : turns)
        moves.push_back((moves.size() % 2 == 0 ? "B " : "W ") + tiny::nameOf(graph.board(), turn));
    addCount(reply, std::to_string(longest.length), longest.isProved());
    reply.json["upper_bound"] = std::to_string(longest.upperBound);
    reply.json["moves"] = moves;
    const char *unit = countsPasses ? "moves with the closing passes" : "stones";
    reply.addLine("longest", longest.isProved()
                                 ? fmt::format("{} {} (proved)", longest.length, unit)
                                 : fmt::format("at least {} {} (a lower bound; no game has more than {})",
                                               longest.length, unit, longest.upperBound));
    reply.addLine("game", turns.empty() ? "no stone can be played" : tiny::toText(graph.board(), turns));
}

Reply answerLongest(const CountOptions &options, const Board &board, const Budget &budget)
{
    Reply reply = countReplyFor(board, {"moves", "upper_bound"});
    addRulesLine(reply, options);
    if (options.all)
        reply.json["longest_games"] = Json();
    const auto cutShort = attempt([&] {
        const tiny::GameGraph graph(board, options.rules(), budget);
        const tiny::SearchEffort effort{.isLimited = !options.seconds && !options.all, .seed = options.seed};
        const tiny::LongestGame longest =
            options.symmetric ? findSymmetricGame(graph, budget, effort) : findLongestGame(graph, budget, effort);
        addLongestGame(reply, graph, longest);
        reply.interruption = longest.interruption;
        if (options.all && longest.isProved()) {
            const std::string games = std::to_string(countGamesOfLength(graph, longest.length, budget));
            reply.json["longest_games"] = games;
            reply.addLine("such games", games + " (exact)");
        }
    });
    if (cutShort)
        reply.interruption = cutShort;
    return reply;
}

using CountAnswerer = Reply (*)(const CountOptions &, const Board &, const Budget &);

CLI::App &addCountKind(CLI::App &parent, const char *name, const char *description, CountAnswerer answer,
                       const std::shared_ptr<CountOptions> &options, ExitStatus &status)
{
    CLI::App &command = *parent.add_subcommand(name, description);
    CLI::Option *size =
        command.add_option("SIZE", options->inputs, "ROWSxCOLUMNS; - reads standard input")->type_name("");
    command.add_option("--complete", options->completePoints, "The complete graph of N points, in place of SIZE")
        ->type_name("N")
        ->check(CLI::Range(1, Board::maxStripLength).description(""))
        ->excludes(size);
    command.add_flag("--suicide", options->suicide, "Allow suicide");
    command.add_option("--ko", options->ko, "The superko rule (default: positional)")
        ->transform(CLI::IsMember({"positional", "situational"}, CLI::ignore_case));
    options->addFlagsTo(command);
    command.callback([options, answer, &status] {
        if (options->completePoints)
            options->inputs = {""};
        if (options->inputs.empty())
            throw InputError(translatable("count", "Give a SIZE such as 2x2, or --complete N."));
        status = Batch(*options).run([&](const std::string &input, const Work &work) {
            return answer(*options, boardToCount(*options, input), work.budget);
        });
    });
    return command;
}

} // namespace

void addCountCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<CountOptions>();
    CLI::App &count =
        *app.add_subcommand("count", "Count the legal positions or the games of Go, or find a longest game");
    count.require_subcommand(1);
    count.footer("Examples:\n"
                 "  liberty count positions 9x9\n"
                 "  liberty count games 1x4 --suicide\n"
                 "  liberty count games 3x3 --estimate\n"
                 "  liberty count longest 2x2 --all\n"
                 "  liberty count longest 1x5 --no-pass\n"
                 "  liberty count longest --complete 4");
    addCountKind(count, "positions", "The positions in which every chain has a liberty", answerPositions, options,
                 status);

    CLI::App &games =
        addCountKind(count, "games", "The games of a board of up to 9 points", answerGames, options, status);
    CLI::Option *estimate = games.add_flag("--estimate", options->estimate, "Sample random games instead of counting");
    games.add_option("--samples", options->samples, "Random games to sample (default: 300 to 10000, by the board)")
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 53).description(""))
        ->needs(estimate);

    CLI::App &longest =
        addCountKind(count, "longest", "A longest game of a board of up to 9 points", answerLongest, options, status);
    CLI::Option *all = longest.add_flag("--all", options->all, "Also count the longest games");
    longest
        .add_flag("--symmetric", options->symmetric,
                  "On one row: a game through every position, whose halves are alike but for the colours")
        ->excludes(all);
    longest.footer("Without --seconds or --all, a search that finds no proof settles for a lower bound.");
    for (CLI::App *command : {&games, &longest}) {
        command->add_flag("--no-pass", options->noPass, "Nobody passes: a game ends when no stone can be played");
        command->add_option("--seed", options->seed, "Of the random choices (default: 1)")->type_name("N");
    }
}

} // namespace liberty::cli
