#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"
#include "core/games/nopass/NoPassRules.h"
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

void VariantFlags::addEyeRulesTo(CLI::App &command)
{
    command.add_flag("--suicide", chosen.allowsSuicide, "In no-pass Go, allow the suicide of two or more stones");
    command.add_flag("--prisoner-return", chosen.returnsPrisoners,
                     "In no-pass Go, a prisoner may be handed back as a move");
}

void VariantFlags::addTo(CLI::App &command, const Registry &games)
{
    const auto offers = [&](bool RuleOptions::*choice) {
        return std::ranges::any_of(games, [&](const Rules *rules) { return rules->choices().*choice; });
    };
    if (offers(&RuleOptions::returnsPrisoners)) {
        addEyeRulesTo(command);
        command.add_option("--komi", komi, "With prisoner return, the prisoners that White starts with")
            ->type_name("N")
            ->check(CLI::Range(0, RuleOptions::fullestBowl).description(""));
    }
    if (offers(&RuleOptions::allowsSwap))
        command.add_flag("--swap", chosen.allowsSwap, "In Gonnect and Redstone, White may take over the first stone");
}

const Rules &VariantFlags::gameFor(const Rules *named, const Rules *usual) const
{
    if (named)
        return *named;
    return chosen.allowsSuicide || chosen.returnsPrisoners ? noPassRules() : *usual;
}

RuleOptions VariantFlags::optionsFor(const Rules &rules, RuleOptions ofFile) const
{
    for (const auto &[flag, choice] : {std::pair("--suicide", &RuleOptions::allowsSuicide),
                                       {"--prisoner-return", &RuleOptions::returnsPrisoners},
                                       {"--swap", &RuleOptions::allowsSwap}})
        if (chosen.*choice && !(rules.choices().*choice))
            throw InputError(translatable("command", "%1 is no option of %2."), flag, rules.name());
    if (chosen.allowsSuicide || chosen.returnsPrisoners) {
        ofFile.allowsSuicide = chosen.allowsSuicide;
        ofFile.returnsPrisoners = chosen.returnsPrisoners;
    }
    if (komi && !ofFile.returnsPrisoners)
        throw InputError(translatable("command", "--komi goes with --prisoner-return."));
    if (komi)
        ofFile.bowls = {0, *komi};
    ofFile.allowsSwap |= chosen.allowsSwap;
    return rules.honoured(ofFile);
}

void BoardOptions::addBoardsTo(CLI::App &command, const Registry &games)
{
    command
        .add_option("BOARD", inputs, "ROWSxCOLUMNS, rows of X O . # R joined by |, or a file; - reads standard input")
        ->type_name("")
        ->required();
    addGameTo(command, games);
    addFlagsTo(command);
}

void BoardOptions::addGameTo(CLI::App &command, const Registry &games)
{
    addGameOption(command, games, fmt::format("The rules (default: those of a file, or {})", ownGame->keyword()),
                  [this](const Rules &rules) { game = &rules; });
    variant.addTo(command, games);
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
    const Rules *named =
        &options.variant.gameFor(file.rules && !file.rules->allowsPass() ? file.rules : nullptr, options.ownGame);
    if (!options.game && options.ownGame->fillsEyes() && !named->isCounted(file.lastPosition())) {
        complain(fmt::format("The file is a game of {}, and is counted as one of {}.", forPeople(named->name()),
                             forPeople(options.ownGame->name())));
        named = options.ownGame;
    }
    return *(options.game ? options.game : named);
}

record::Ending readGame(const BoardOptions &options, const std::string &input, const Budget &budget)
{
    const record::GameFile file = readBoard(input, budget);
    const Rules &rules = rulesFor(options, file);
    RuleOptions chosen = options.variant.optionsFor(rules, file.optionsUnder(rules));
    record::Ending ending = endingOf(file, rules, chosen, budget);
    chosen.allowsSwap &= !options.leavesSwapOut;
    ending.game.setOptions(chosen);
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
    Question question{std::move(ending->game), asking.topics, asking.effort, asking.solving, counting};
    const Answer answer = asking.answering ? asking.answering(std::move(question)) : analyse(std::move(question), work);
    Reply reply{answer.json(), toDrawing(answer.question->game.position()), answer.interruption};
    if (const Game &game = answer.question->game; game.prisonersOf(Colour::Black) + game.prisonersOf(Colour::White) > 0)
        reply.addLine("Prisoners", fmt::format("Black holds {}, and White {}", game.prisonersOf(Colour::Black),
                                               game.prisonersOf(Colour::White)));
    if (const std::optional<record::Foul> &foul = ending->firstFoul)
        reply.json["illegal_move"] = {{"number", foul->number}, {"reason", foul->refusal.explanation.english()}};
    describe(reply, answer);
    return reply;
}

} // namespace liberty::cli
