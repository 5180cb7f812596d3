#include "app/liberty/Batch.h"

#include "core/board/BoardText.h"
#include "core/longgame/GameCheck.h"
#include "core/longgame/files/IndexCache.h"
#include "core/longgame/files/LongGameFiles.h"

namespace liberty::cli {
namespace {

struct LongOptions : BatchOptions {
    std::string name;
    std::string size;
    std::optional<std::string> at;
    std::optional<std::string> lap;
    bool check = false;
    bool list = false;
    std::string from = "0";
    std::optional<std::string> count;
    std::string sgfFile;

    /// Throws Interrupted.
    longgame::LongGame prepare(const Budget &budget) const
    {
        const longgame::Recipe &recipe = longgame::recipeNamed(name);
        return {recipe, recipe.board(size), longgame::cachingIndexes(budget)};
    }

    /// The start of --lap, which stands in for --at and --from.
    longgame::Integer lapOr(const longgame::LongGame &game, const std::string &move) const
    {
        return lap ? game.readLap(*lap) : game.readMove(move);
    }

    longgame::Integer countIn(const longgame::LongGame &game) const
    {
        const auto number = count ? longgame::readInteger(*count) : game.end();
        if (!number)
            throw InputError(translatable("command", "--count takes a whole number from 0 up, not \"%1\"."), *count);
        return *number;
    }
};

std::string pointOrPass(const Board &board, const Move &turn)
{
    return turn.point ? board.nameOf(*turn.point) : "pass";
}

void addMoment(Reply &reply, const longgame::Moment &moment)
{
    const Board &board = moment.position.board();
    reply.json["board"] = toText(moment.position);
    reply.json["to_move"] = keywordOf(moment.toMove());
    reply.json["move"] = moment.moveText();
    reply.json["stones_played"] = moment.stones ? Json(moment.stones->get_str()) : Json();
    reply.json["last"] =
        moment.last ? Json{{"colour", keywordOf(moment.last->colour)}, {"point", pointOrPass(board, *moment.last)}}
                    : Json();
    reply.json["captured"] = toJson(board, moment.captured);
    reply.json["stage"] = moment.stageName().english();
    reply.json["caption"] = moment.caption().english();
    reply.json["number"] = moment.spelling ? Json(moment.spelling->value.get_str()) : Json();

    reply.text += '\n' + toDrawing(moment.position) + '\n';
    if (moment.inLap)
        reply.addLine("Lap", longgame::withCommas(moment.inLap->lap));
    reply.addLine("After move", longgame::withCommas(moment.inLap ? moment.inLap->move : moment.move));
    if (moment.last)
        reply.addLine(
            "Last move",
            fmt::format("{} {}{}", forPeople(playerName(moment.last->colour)), pointOrPass(board, *moment.last),
                        moment.captured.empty() ? "" : fmt::format(", capturing {}", moment.captured.size())));
    if (moment.spelling)
        reply.addLine("Number", longgame::withCommas(moment.spelling->value));
    reply.addLine("Stage", moment.briefStageName().english());
    reply.text += moment.caption().english() + '\n';
}

void addLength(Reply &reply, const longgame::Length &length)
{
    const auto ifExact = [&](const longgame::Integer &number) {
        return length.isExact ? Json(number.get_str()) : Json();
    };
    reply.json["stones"] = ifExact(length.stones);
    reply.json["moves"] = ifExact(length.moves);
    if (length.laps) {
        reply.json["laps"] = length.laps->get_str();
        reply.json["stones_at_least"] = length.stones.get_str();
        reply.addLine("Laps", longgame::withCommas(*length.laps));
    }
    reply.addLine("Stones", (length.isExact ? "" : "at least ") + longgame::withCommas(length.stones));
    if (length.isExact)
        reply.addLine("Moves", longgame::withCommas(length.moves));
}

void addCheck(Reply &reply, const longgame::LongGame &game, const longgame::GameCheck &check)
{
    reply.interruption = check.interruption;
    reply.json["check"] = Json{{"legal", check.interruption ? Json() : Json(!check.fault)},
                               {"whole", check.isWholeGame},
                               {"from", game.at(check.passed.from).moveText()},
                               {"to", game.at(check.passed.to).moveText()}};
    reply.text += check.verdict().english() + '\n';
}

Reply answerLong(const LongOptions &options, const std::string &name, const Work &work)
{
    const longgame::LongGame game = options.prepare(work.budget);
    const longgame::Integer move = options.lapOr(game, options.at.value_or("0"));
    const std::string size = fmt::format("{}x{}", game.board().rows(), game.board().columns());
    Reply reply{.json = {{"construction", name}, {"size", size}},
                .text = fmt::format("{} on {}\n", forPeople(game.recipe().title), size)};
    addLength(reply, game.length());
    if (options.at || options.lap)
        addMoment(reply, game.at(move));
    if (!options.sgfFile.empty())
        reply.interruption = attempt([&] {
            const int written = writeStretch(options.sgfFile, game, options.lapOr(game, options.from),
                                             options.countIn(game), work.budget);
            reply.json["written"] = written;
            reply.addLine("Written", longgame::withCommas(written) + " moves");
        });
    if (options.check)
        addCheck(reply, game, checkGame(game, stretchToCheck(game, move, *work.budget.memory()), work.budget));
    return reply;
}

ExitStatus listMoves(const LongOptions &options)
{
    constexpr int movesAtATime = 4096;
    const Budget budget(std::make_shared<MemoryAccount>(options.megabytes * megabyte), {},
                        std::optional<Seconds>(options.seconds));
    const auto interruption = attempt([&] {
        const longgame::LongGame game = options.prepare(budget);
        longgame::Integer move = options.lapOr(game, options.from);
        for (longgame::Integer left = options.countIn(game); left > 0 && move < game.end(); left -= movesAtATime) {
            budget.check();
            const auto batch = static_cast<int>(std::min<longgame::Integer>(left, movesAtATime).get_si());
            std::string lines;
            for (const Move &turn : game.turnsAfter(move, batch))
                lines += (turn.colour == Colour::Black ? "B " : "W ") + pointOrPass(game.board(), turn) + '\n';
            if (!writeOut(lines))
                return;
            move = game.after(move, batch);
        }
    });
    if (interruption)
        complain(interruption->what());
    return interruption ? ExitStatus::Unfinished : ExitStatus::Answered;
}

} // namespace

void addLongCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<LongOptions>();
    CLI::App &command = *app.add_subcommand("long", "The length and the moves of a very long game of Go");
    command.add_option("NAME", options->name, "The construction")->type_name("")->required();
    command.add_option("SIZE", options->size, "ROWSxCOLUMNS")->type_name("")->required();
    CLI::Option *at =
        command.add_option("--at", options->at, "Show the game after K moves, passes included, or at LAP:MOVE");
    CLI::Option *check = command.add_flag("--check", options->check,
                                          "Referee the whole game or, if it is too long, a stretch around --at");
    CLI::Option *list = command.add_flag("--list", options->list, "Print the moves as plain lines: B D4, W pass");
    at->type_name("K");
    list->excludes(at, check);
    command.add_option("--sgf", options->sgfFile, "Write the moves as an SGF file")
        ->type_name("FILE")
        ->excludes(list, check);
    CLI::Option *from = command.add_option("--from", options->from, "Leave out the first K moves")->type_name("K");
    command.add_option("--lap", options->lap, "In halves and quarters: show, list or check from the start of lap L")
        ->type_name("L")
        ->excludes(at, from);
    command.add_option("--count", options->count, "At most N moves")->type_name("N");
    options->addFlagsTo(command);

    std::string footer = "Constructions:\n";
    for (const longgame::Recipe &recipe : longgame::recipes())
        footer += "  " + recipe.allowedSizes().english() + '\n';
    command.footer(footer + "\nExamples:\n"
                            "  liberty long staged 19x19\n"
                            "  liberty long gray 19x19 --at 10^48\n"
                            "  liberty long quarters 19x19 --lap 10^100\n"
                            "  liberty long algorithm2 9x9 --check\n"
                            "  liberty long counter 1x8 --list --from 100 --count 10\n"
                            "  liberty long gray 9x9 --sgf stretch.sgf --from 10^9 --count 500");
    command.callback([options, &command, &status] {
        if (command.count("--from") + command.count("--count") > 0 && !options->list && options->sgfFile.empty())
            throw InputError(translatable("command", "--from and --count need --list or --sgf."));
        status = options->list
                     ? listMoves(*options)
                     : Batch(*options).runOne(options->name, std::bind_front(answerLong, std::cref(*options)));
    });
}

} // namespace liberty::cli
