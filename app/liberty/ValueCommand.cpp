#include "app/liberty/Batch.h"
#include "app/liberty/GameOption.h"
#include "core/record/OutputFile.h"

#include "core/board/BoardText.h"
#include "core/cgt/Notation.h"
#include "core/placement/Analysis.h"

#include <sstream>

namespace liberty::cli {
namespace {

struct ValueOptions : BatchOptions {
    Ruleset ruleset = Ruleset::NoGo;
    bool followsFile = true; ///< No --game was given.
    bool moves = false;
    std::string formFile;
};

void addMoves(Reply &reply, const Board &board, const std::vector<nogo::MoveReport> &moves)
{
    QJsonArray list;
    for (const nogo::MoveReport &move : moves) {
        const std::string point = placement::nameOf(placement::playOf(move), board);
        list.append(QJsonObject{{"colour", toJson(move.move.colour)},
                                {"point", toJson(point)},
                                {"value", toJson(move.value)},
                                {"wins", move.wins ? QJsonValue(*move.wins) : QJsonValue()}});
        const std::string_view result = !move.wins ? "?" : *move.wins ? "wins" : "loses";
        reply.addLine(fmt::format("{} {}", forPeople(playerName(move.move.colour)), point),
                      fmt::format("{:<6} {}", result, forPeople(move.value)));
    }
    reply.json["moves"] = list;
}

Ruleset rulesetIn(const record::GameFile &file)
{
    return file.rules && isPlacement(*file.rules) ? *file.rules : Ruleset::NoGo;
}

Reply answerValue(const ValueOptions &options, const std::string &input, const Work &work)
{
    const record::GameFile file = readBoardArgument(input);
    const placement::Survey survey(file.lastPosition(), options.followsFile ? rulesetIn(file) : options.ruleset);
    placement::requireLegal(survey.position(), survey.ruleset());
    record::OutputFile formFile(options.formFile);

    const nogo::Report report = placement::analyse(survey, {.moves = options.moves}, work);
    Reply reply{.json = {{"board", toJson(toText(survey.position()))}, {"form_nodes", QJsonValue()}},
                .text = toDrawing(survey.position()),
                .interruption = report.interruption};
    reply.addSummary(report.outcome(), report.summary);
    if (report.summary) {
        reply.json["form_nodes"] = static_cast<qint64>(report.formSize);
        reply.addLine("Subgames", std::to_string(report.formSize));
    }
    if (options.moves)
        addMoves(reply, survey.board(), report.moves);
    if (report.summary && formFile.isWanted()) {
        std::ostringstream form;
        cgt::writeForm(form, report.summary->value);
        formFile.write(form.str());
        formFile.commit();
    }
    return reply;
}

} // namespace

void addValueCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<ValueOptions>();
    CLI::App &command = *app.add_subcommand("value", "The exact value of a position in NoGo, Col, Snort or Cram");
    options->addBoardsTo(command);
    addGameOption(command, options->ruleset);
    command.add_flag("--moves", options->moves, "Also give the value after each legal move");
    command.add_option("--form", options->formFile, "Write the canonical form, of any size, for calc --file")
        ->type_name("FILE");
    command.footer("Examples:\n"
                   "  liberty value .X...\n"
                   "  liberty value '.X..|.O..' --moves --json\n"
                   "  liberty value 3x4 --game cram --moves\n"
                   "  liberty value 1x16 --form strip.txt");
    command.callback([options, &command, &status] {
        options->followsFile = command.count("--game") == 0;
        if (!options->formFile.empty() && (options->inputs.size() > 1 || options->inputs.front() == "-"))
            throw InputError(translatable("command", "--form writes one form, so it takes one board."));
        status = Batch(*options).run(std::bind_front(answerValue, std::cref(*options)));
    });
}

} // namespace liberty::cli
