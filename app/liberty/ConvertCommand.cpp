#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"
#include "core/record/Diagram.h"
#include "core/record/OutputFile.h"
#include "core/record/Reader.h"
#include "core/record/Sgf.h"

#include <QString>

#include <filesystem>

namespace liberty::cli {
namespace {

struct ConvertOptions : BatchOptions {
    std::string input;
    std::optional<int> move;
    std::string encoding;
    std::string form;
    std::string output;
    const Rules *game = nullptr;
    VariantFlags variant;
};

record::GameFile readInput(const ConvertOptions &options, const Budget &budget)
{
    const record::ReadOptions reading{.games = allGames(), .encoding = options.encoding, .budget = budget};
    record::GameFile file =
        options.input == "-" ? record::readFile("-", reading) : record::readArgument(options.input, reading);
    if (file.isSgf && options.game)
        throw InputError(
            translatable("command", "--game is for typed boards and diagrams. An SGF file has its own rules."));
    if (!file.rules) {
        file.rules = &options.variant.gameFor(options.game);
        file.rules->requireLegal(file.lastPosition());
    }
    file.options = options.variant.optionsFor(*file.rules, file.options);
    return file;
}

/// A name must not steer the terminal.
std::string withoutControls(const std::string &text)
{
    QString shown = QString::fromStdString(text);
    shown.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return shown.toStdString();
}

Reply describeFile(const record::GameFile &file, record::NodeId node)
{
    const record::Record &record = file.record;
    const Position position = record.positionAt(node);
    const int moves = record.moveNumber(record.onMainLine());
    const std::string_view rules = file.rules->keyword();
    Reply reply{.json = {{"rows", record.board().rows()},
                         {"columns", record.board().columns()},
                         {"moves", moves},
                         {"black_name", gameInfo(record, "PB")},
                         {"white_name", gameInfo(record, "PW")},
                         {"board", toText(position)},
                         {"to_move", keywordOf(record.step(node).toMove)},
                         {"comment", record.notes(node).comment},
                         {"rules", rules},
                         {"games", file.collection.count},
                         {"decoded", !file.decodingFault}},
                .text = toDrawing(position)};
    reply.addLine("Rules", rules);
    for (const auto &[label, property] : {std::pair("Black", "PB"), {"White", "PW"}, {"Result", "RE"}})
        if (const std::string value = gameInfo(record, property); !value.empty())
            reply.addLine(label, withoutControls(value));
    reply.addLine("Move", fmt::format("{} of {}", record.moveNumber(node), moves));
    if (file.collection.count > 1)
        reply.addLine("Game", fmt::format("1 of {}", file.collection.count));
    return reply;
}

std::string converted(const ConvertOptions &options, record::GameFile file, record::NodeId node, const Budget &budget)
{
    if (options.form == "diagram")
        return record::toDiagram(file.record.positionAt(node), file.record.step(node).toMove);
    if (options.form == "text")
        return toText(file.record.positionAt(node)) + '\n';
    if (options.move) {
        file.record = file.record.lineTo(node);
        file.current = file.record.onMainLine();
        file.collection = {};
    }
    return record::toSgf(file, budget);
}

Reply convert(const ConvertOptions &options, const Budget &budget)
{
    const record::GameFile file = readInput(options, budget);
    const int moves = file.record.moveNumber(file.record.onMainLine());
    if (options.move > moves)
        throw InputError(translatable("command", "There is no move %1: the main line ends at move %2."), *options.move,
                         moves);
    if (std::error_code missing;
        file.decodingFault &&
        (options.form == "sgf" || std::filesystem::equivalent(options.input, options.output, missing)))
        throw InputError(translatable("command", "%1 Writing would destroy them. Name the encoding with --encoding."),
                         *file.decodingFault);
    for (const Message &notice : file.notices)
        complain(notice.english());
    if (file.decodingFault)
        complain(file.decodingFault->english() + " The moves are read. Name the encoding with --encoding.");

    const record::NodeId node = file.record.onMainLine(options.move.value_or(moves));
    Reply reply = describeFile(file, node);
    if (options.form.empty())
        return reply;
    reply.text = converted(options, file, node, budget);
    if (!options.output.empty())
        record::writeFile(options.output, std::exchange(reply.text, {}));
    else if (options.json)
        reply.json["text"] = reply.text;
    return reply;
}

Reply answerConvert(const ConvertOptions &options, const std::string &, const Work &work)
{
    Reply reply;
    for (const char *field : {"rows", "columns", "moves", "black_name", "board"})
        reply.json[field] = Json();
    const std::optional<Interrupted> interruption = attempt([&] { reply = convert(options, work.budget); });
    reply.interruption = interruption;
    return reply;
}

} // namespace

void addConvertCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<ConvertOptions>();
    CLI::App &command = *app.add_subcommand("convert", "Read SGF, a diagram or a typed board, and write any of them");
    command.add_option("FILE", options->input, "A file, a typed board, or - for all of standard input")
        ->type_name("")
        ->required();
    command.add_option("--move", options->move, "Stop after K moves of the main line, passes included")
        ->type_name("K")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
    command
        .add_option("--encoding", options->encoding, "The file's encoding, such as GB18030 (default: its CA, or UTF-8)")
        ->type_name("NAME");
    command.add_option("--to", options->form, "What to write")
        ->type_name("")
        ->transform(CLI::IsMember({"sgf", "diagram", "text"}, CLI::ignore_case));
    command.add_option("-o,--output", options->output, "Write to this file, as SGF unless --to says otherwise")
        ->type_name("FILE");
    addGameOption(command, allGames(), "The rules of a typed board or a diagram (default: nogo)",
                  [options](const Rules &rules) { options->game = &rules; });
    options->variant.addTo(command, allGames());
    options->addFlagsTo(command);
    command.footer("Examples:\n"
                   "  liberty convert game.sgf --move 50\n"
                   "  liberty convert game.sgf --to diagram\n"
                   "  liberty convert old.sgf --encoding Shift_JIS -o new.sgf\n"
                   "  liberty convert '.X..|.O..' --game col --to sgf");
    command.callback([options, &status] {
        if (options->form.empty() && !options->output.empty())
            options->form = "sgf";
        status = Batch(*options).runOne(options->input, std::bind_front(answerConvert, std::cref(*options)));
    });
}

} // namespace liberty::cli
