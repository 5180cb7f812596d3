#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"
#include "core/record/Reader.h"

namespace liberty::cli {

CLI::Option *addGameOption(CLI::App &command, const Registry &games, const std::string &help,
                           const std::function<void(const Rules &)> &take)
{
    return command
        .add_option_function<std::string>(
            "--game", [games, take](const std::string &keyword) { take(*games.withKeyword(keyword)); }, help)
        ->type_name("")
        ->transform(CLI::IsMember(games.keywords(), CLI::ignore_case));
}

void addClockOption(CLI::App &command, Clock::Settings &clock, const std::string &help)
{
    command
        .add_option_function<double>(
            "--clock", [&clock](double seconds) { clock = {Seconds(seconds), Seconds()}; }, help)
        ->type_name("S")
        ->check(CLI::Range(0.1, 1e6));
}

std::array<CLI::Option *, 2> addVariantFlags(CLI::App &command, RuleOptions &options)
{
    CLI::Option *suicide =
        command.add_flag("--suicide", options.allowsSuicide, "Allow the suicide of two or more stones");
    return {suicide,
            command.add_flag("--prisoner-return", options.returnsPrisoners, "A prisoner may be handed back as a move")
                ->excludes(suicide)};
}

void BoardOptions::addBoardsTo(CLI::App &command, const Registry &games)
{
    command.add_option("BOARD", inputs, "ROWSxCOLUMNS, rows of X O . # joined by |, or a file; - reads standard input")
        ->type_name("")
        ->required();
    addGameTo(command, games);
    addFlagsTo(command);
}

void BoardOptions::addGameTo(CLI::App &command, const Registry &games)
{
    addGameOption(command, games, fmt::format("The rules (default: those of a file, or {})", ownGame->keyword()),
                  [this](const Rules &rules) { game = &rules; });
}

void BoardOptions::addFirstTo(CLI::App &command)
{
    command
        .add_option_function<std::string>(
            "--first", [this](const std::string &name) { first = name == "white" ? Colour::White : Colour::Black; },
            "Who moves first (default: the player to move in a file, or black)")
        ->type_name("")
        ->transform(CLI::IsMember({"black", "white"}, CLI::ignore_case));
}

record::GameFile requireGrid(record::GameFile file, std::string_view name)
{
    if (!file.record.board().isGrid())
        throw InputError(translatable("command", "%1 has a graph for its board, and this command needs a grid."), name);
    return file;
}

record::GameFile readBoard(std::string_view input, const Budget &budget)
{
    std::optional<record::GameFile> file;
    if (const auto cut =
            attempt([&] { file = record::readArgument(std::string(input), {allGames(), {}, 0, budget}); })) {
        if (cut->cause() == Interruption::TooLarge)
            throw InputError(cut->message());
        throw Interrupted(*cut);
    }
    for (const Message &notice : file->notices)
        complain(notice.english());
    return requireGrid(std::move(*file), input);
}

const Rules &rulesFor(const BoardOptions &options, const record::GameFile &file)
{
    const Rules *named = file.rules && !file.rules->allowsPass() ? file.rules : options.ownGame;
    if (!options.game && options.ownGame->fillsEyes() && !named->fillsEyes()) {
        complain(fmt::format("The file is a game of {}, and is counted as one of {}.", forPeople(named->name()),
                             forPeople(options.ownGame->name())));
        named = options.ownGame;
    }
    return *(options.game ? options.game : named);
}

record::Ending readGame(const BoardOptions &options, const std::string &input, const Budget &budget)
{
    const record::GameFile file = readBoard(input, budget);
    record::Ending ending = endingOf(file, rulesFor(options, file), options.variant, budget);
    if (options.first)
        ending.game.setToMove(*options.first);
    if (ending.firstFoul)
        complain(ending.firstFoul->explanation.english());
    return ending;
}

Reply answerBoard(const BoardOptions &options, const std::string &input, const Asking &asking, const Work &work,
                  const std::function<void(Reply &, const Answer &)> &describe)
{
    std::optional<record::Ending> ending;
    if (const std::optional<Interrupted> unread = attempt([&] { ending = readGame(options, input, work.budget); }))
        return {.json = unansweredJson(asking.topics), .interruption = unread};

    const Rules &rules = ending->game.rules();
    if (asking.topics.value || asking.topics.survey)
        rules.requireShort();
    const nopass::CountRequest counting = asking.counting ? asking.counting(*ending) : nopass::CountRequest();
    const Answer answer =
        analyse({std::move(ending->game), asking.topics, asking.effort, asking.solving, counting}, work);
    Reply reply{answer.json(), toDrawing(answer.question->game.position()), answer.interruption};
    if (const std::optional<record::Foul> &foul = ending->firstFoul)
        reply.json["illegal_move"] = {{"number", foul->number}, {"reason", foul->refusal.explanation.english()}};
    describe(reply, answer);
    return reply;
}

} // namespace liberty::cli
