#include "app/liberty/Boards.h"

#include "core/play/GtpPlayer.h"
#include "core/play/Series.h"
#include "core/record/GameDetails.h"
#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"

namespace liberty::cli {
namespace {

struct MatchOptions : BoardOptions {
    ByColour<std::string> commands;
    std::string size = "9x9";
    int games = 2;
    std::string folder;
    Clock::Settings clock;
    double timeout = 30;
    int openingMoves = 0;
    std::uint64_t seed = 0;
};

/// Writes each game to a file of its own, and replaces none.
class GameFolder {
public:
    explicit GameFolder(std::filesystem::path path) : m_path(std::move(path))
    {
        if (m_path.empty())
            return;
        std::error_code ignored; // The trial file names the cause.
        std::filesystem::create_directories(m_path, ignored);
        const record::OutputFile trial(nextName());
    }

    void save(const Match &match, const ByColour<std::string> &names, const std::optional<Result> &result)
    {
        if (m_path.empty())
            return;
        record::GameFile file = record::fileOf(match.game());
        if (result && result->cause == Result::Cause::Forfeit)
            file.record.setNotes(file.current, {result->explanation().english()});
        record::Notes root = file.record.notes(record::NodeId::Root);
        root.properties = record::withResult(record::withPlayers({}, names), result ? result->code() : "Void");
        file.record.setNotes(record::NodeId::Root, root);
        record::writeFile(nextName(), toSgf(file));
    }

private:
    std::string nextName()
    {
        for (std::error_code ignored;; ++m_number)
            if (const std::filesystem::path name = m_path / fmt::format("game-{:04}.sgf", m_number);
                !exists(name, ignored))
                return name;
    }

    std::filesystem::path m_path;
    int m_number = 1;
};

/// Two engines of one name are numbered.
ByColour<std::string> namesIn(const Match &match, const Series &series)
{
    ByColour<std::string> names{match.players().black->name(), match.players().white->name()};
    if (names.black == names.white)
        for (const Colour colour : bothColours)
            names[colour] += match.players()[colour] == series.standings().front().player ? " (1)" : " (2)";
    return names;
}

void describeSeries(Reply &reply, const Series &series, const MatchOptions &options)
{
    ByColour<int> wins;
    reply.addLine("Games", std::to_string(series.games()));
    for (const Colour first : bothColours) {
        const Series::Standing &standing = series.standings()[static_cast<std::size_t>(first)];
        const Match::TimeUsed &time = standing.time;
        wins = {wins.black + standing.wins.black, wins.white + standing.wins.white};
        reply.json["engines"].push_back({{"command", options.commands[first]},
                                         {"name", standing.player->name()},
                                         {"wins", standing.allWins()},
                                         {"wins_as_black", standing.wins.black},
                                         {"wins_as_white", standing.wins.white},
                                         {"forfeits", standing.forfeits},
                                         {"moves", time.moves},
                                         {"seconds", time.total.count()},
                                         {"longest_move", time.longest.count()}});
        reply.addLine(first == Colour::Black ? "First engine" : "Second engine", options.commands[first]);
        reply.addLine("  Wins", fmt::format("{}: {} as Black, {} as White", standing.allWins(), standing.wins.black,
                                            standing.wins.white));
        if (standing.forfeits > 0)
            reply.addLine("  Forfeits", std::to_string(standing.forfeits));
        reply.addLine("  Time", fmt::format("{:.1f} s: {:.3f} s a move, and at most {:.3f} s", time.total.count(),
                                            time.total.count() / std::max(time.moves, 1), time.longest.count()));
    }
    if (series.draws() > 0)
        reply.addLine("Draws", std::to_string(series.draws()));
    const auto [low, high] = series.interval();
    reply.json.update({{"games", series.games()},
                       {"draws", series.draws()},
                       {"wins_by_black", wins.black},
                       {"wins_by_white", wins.white},
                       {"interval", {low, high}}});
    reply.addLine("95% interval", fmt::format("the first engine wins {:.1f}% to {:.1f}%", 100 * low, 100 * high));
}

Reply answerMatch(const MatchOptions &options, const std::string &size, const Work &work)
{
    const bool isSide = !size.empty() && size.find_first_not_of("0123456789") == std::string::npos;
    const Game start = readGame(options, isSide ? size + 'x' + size : size, work.budget).game;
    start.rules().requireLegal(start.position());
    GameFolder folder(options.folder);
    Series series(std::make_shared<GtpPlayer>(options.commands.black, Seconds(options.timeout)),
                  std::make_shared<GtpPlayer>(options.commands.white, Seconds(options.timeout)),
                  {start, options.clock, options.openingMoves, options.seed});
    Reply reply{{{"game", start.rules().keyword()}, {"results", Json::array()}}};
    while (series.games() < options.games && !reply.interruption) {
        work.budget.setSteps(series.games(), options.games);
        Match match = series.nextMatch();
        std::optional<Result> result;
        reply.interruption = attempt([&] { result = match.playOut(work); });
        folder.save(match, namesIn(match, series), result);
        if (!result)
            break;
        series.score(match, *result);
        const std::string explanation = result->explanation().english();
        reply.json["results"].push_back(
            {{"result", result->code()}, {"moves", match.game().moveNumber()}, {"reason", explanation}});
        if (result->cause == Result::Cause::Forfeit || result->cause == Result::Cause::Time)
            complain(fmt::format("Game {}: {}", series.games(), explanation));
    }
    describeSeries(reply, series, options);
    return reply;
}

} // namespace

void addMatchCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<MatchOptions>();
    CLI::App &command = *app.add_subcommand("match", "Referee a series of games between two GTP engines");
    command.add_option("--black", options->commands.black, "The first engine. It has Black in the odd games")
        ->type_name("COMMAND")
        ->required();
    command.add_option("--white", options->commands.white, "The second engine")->type_name("COMMAND")->required();
    options->addGameTo(command);
    command.add_option("--size", options->size, "A side, ROWSxCOLUMNS, or any BOARD to start from (default: 9x9)")
        ->type_name("SIZE");
    command.add_option("--games", options->games, "How many (default: 2)")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--sgf", options->folder, "Write each game to this folder")->type_name("FOLDER");
    command.add_option("--opening", options->openingMoves, "Begin each pair of games with N random moves (default: 0)")
        ->type_name("N")
        ->check(CLI::Range(0, 1000));
    command.add_option("--seed", options->seed, "Chooses the openings (default: 0)")->type_name("N");
    addClockOption(command, options->clock, "Each engine's time for a game (default: no clock)");
    command.add_option("--timeout", options->timeout, "Without a clock, a slower reply forfeits (default: 30)")
        ->type_name("S")
        ->check(CLI::Range(0.01, 1e6));
    options->addFlagsTo(command);
    command.get_option("--seconds")->description("Time for the whole series at most");
    command.footer("Example:\n"
                   "  liberty match --black 'liberty gtp --seconds 0.1' --white 'liberty gtp --level club' \\\n"
                   "      --games 10 --opening 2 --sgf games");
    command.callback([options, &status] {
        status = Batch(*options).runOne(options->size, std::bind_front(answerMatch, std::cref(*options)));
    });
}

} // namespace liberty::cli
