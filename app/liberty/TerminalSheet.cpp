#include "app/liberty/TerminalSheet.h"

#include "app/liberty/Prompt.h"
#include "core/portable/Process.h"
#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"
#include "core/text/Place.h"

#include <QStandardPaths>
#include <absl/strings/numbers.h>

namespace liberty::cli {

namespace {

struct SheetCommand {
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
};

constexpr auto sheetCommands =
    std::to_array<SheetCommand>({{":help", "[NAME]", "All this, or the functions that start so"},
                                 {":list", "", "The lines, with their numbers"},
                                 {":edit", "N TEXT", "Change line N, and run again from there"},
                                 {":delete", "N", "Remove line N, and run again from there"},
                                 {":run", "", "Run all lines again"},
                                 {":cgsuite", "", "The last answer, as CGSuite reads it"},
                                 {":save", "FILE", "Write the worksheet, which the window opens too"},
                                 {":open", "FILE", "Run that worksheet, in the place of this one"},
                                 {":recover", "", "The same for the last one that was typed here"},
                                 {":latex", "FILE", "Write the lines and results for pdfLaTeX"},
                                 {":quit", "", "Or Ctrl+D"}});

std::pair<std::string_view, std::string_view> firstWordAndRest(std::string_view text)
{
    const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

std::string helpOn(std::string_view start)
{
    std::string text;
    for (const calc::Topic &topic : calc::topics())
        if (cgt::inLowerCase(topic.name).starts_with(cgt::inLowerCase(start)))
            text += fmt::format("{:<24} {}\n", topic.usage, topic.help.english());
    if (!start.empty())
        return text.empty() ? throw cgt::unknownName(start) : text;
    text += "\nG := {2|*} defines a name, and ans is the last answer. Heat(G, 1) can be written G.Heat(1).\n\n";
    for (const SheetCommand &command : sheetCommands)
        text += fmt::format("{:<24} {}\n", fmt::format("{} {}", command.name, command.arguments), command.help);
    return text;
}

calc::Sheet readSheetFile(const std::string &path)
{
    return calc::readSheet(record::readTextFile(path, calc::Sheet::maxBytes));
}

/// A failure is worth a word, but must not end the work.
void warnOfFailure(const std::function<void()> &action)
try {
    action();
} catch (const std::runtime_error &error) {
    complain(error.what());
}

} // namespace

void TerminalSheet::converse()
{
    const std::filesystem::path folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() + "/liberty-lab";
    m_keptFile = folder / "terminal.calc";
    const Prompt prompt(std::bind_front(&TerminalSheet::words, this));
    warnOfFailure([&] {
        std::filesystem::create_directories(folder);
        if (std::filesystem::exists(m_keptFile))
            m_lastSheet = readSheetFile(m_keptFile);
    });
    for (const calc::Line &line : m_lastSheet.lines)
        Prompt::remember(line.text);
    writeOut(fmt::format("Type an expression, or :help. Tab completes a name, and Ctrl+C stops a calculation.{}\n",
                         m_lastSheet.lines.empty() ? "" : "\n:recover brings back the last worksheet."));
    while (!m_isOver)
        take(Prompt::read(fmt::format("{}> ", m_sheet.lines.size() + 1)).value_or(":quit"));
}

void TerminalSheet::take(std::string_view text)
try {
    text = trimmed(text);
    if (m_isOver)
        return;
    if (text.starts_with("//@") || calc::isSheet(text)) {
        m_notes += std::string(text) + '\n';
    } else if (text.starts_with(':')) {
        const auto [command, argument] = firstWordAndRest(text);
        obey(cgt::inLowerCase(command), argument);
    } else if ((text == "help" || text == "quit" || text == "exit") && !names().contains(text)) {
        obey(text == "help" ? ":help" : ":quit", {});
    } else {
        for (calc::Line &line : calc::readSheet(std::exchange(m_notes, {}) + std::string(text)).lines)
            setLine(m_sheet, m_sheet.lines.size(), std::move(line));
        runFrom(m_results.size(), false);
    }
} catch (const InputError &error) {
    m_batch.refuse(error);
}

void TerminalSheet::open(calc::Sheet sheet)
{
    m_sheet = {.lines = std::move(sheet.lines)};
    runFrom(0, true);
}

void TerminalSheet::obey(std::string_view command, std::string_view argument)
{
    const auto *known = std::ranges::find(sheetCommands, command, &SheetCommand::name);
    if (known == sheetCommands.end())
        throw InputError(translatable("command", "There is no command %1. :help lists them."), command);
    if (argument.empty() && !known->arguments.empty() && !known->arguments.starts_with('['))
        throw InputError(translatable("command", "That command is written %1 %2."), command, known->arguments);
    if (command == ":help") {
        writeOut(helpOn(argument));
    } else if (command == ":list") {
        for (std::size_t index = 0; index < m_sheet.lines.size(); ++index)
            writeOut(fmt::format("{}> {}\n", index + 1, m_sheet.lines[index].text));
    } else if (command == ":edit" || command == ":delete") {
        const auto [number, text] = firstWordAndRest(argument);
        const std::size_t index = lineNumbered(number);
        if (command == ":delete")
            m_sheet.lines.erase(m_sheet.lines.begin() + static_cast<std::ptrdiff_t>(index));
        else if (text.empty())
            throw InputError(translatable("command", "That command is written %1 %2."), command, known->arguments);
        else
            setLine(m_sheet, index, {std::string(text), m_sheet.lines[index].documents});
        runFrom(index, true);
    } else if (command == ":run") {
        runFrom(0, true);
    } else if (command == ":cgsuite") {
        CalcOptions options = m_options;
        options.isForCgSuite = true;
        const calc::Names defined = names();
        const auto last = defined.find(calc::lastAnswerName);
        if (last == defined.end())
            throw cgt::unknownName(calc::lastAnswerName);
        writeOut(replyOf(last->second->answer, options).text);
    } else if (command == ":save" || command == ":latex") {
        record::writeFile(std::string(argument), command == ":save" ? toText(m_sheet) : toLatex());
    } else if (command == ":open" || command == ":recover") {
        open(command == ":open" ? readSheetFile(std::string(argument)) : m_lastSheet);
    } else {
        m_isOver = true;
    }
}

std::size_t TerminalSheet::lineNumbered(std::string_view number) const
{
    std::size_t line = 0;
    if (!absl::SimpleAtoi(std::string(number), &line) || line < 1 || line > m_sheet.lines.size())
        throw InputError(translatable("command", "There is no line %1. :list shows them."), number);
    return line - 1;
}

void TerminalSheet::runFrom(std::size_t first, bool showsLines)
{
    if (!m_keptFile.empty())
        warnOfFailure([this] { record::writeFile(m_keptFile, toText(m_sheet)); });
    m_results.resize(std::min(first, m_results.size()));
    calc::Names known = names();
    while (m_results.size() < m_sheet.lines.size() && !isCtrlCPressed()) {
        const calc::Line &line = m_sheet.lines[m_results.size()];
        calc::LineResult &result = m_results.emplace_back();
        if (showsLines && !m_options.json)
            writeOut(fmt::format("{}{}> {}\n", m_results.size() > first + 1 ? "\n" : "", m_results.size(), line.text));
        m_batch.joinNextReply();
        m_batch.runOne(line.text, [&](const std::string &, const Work &work) {
            result = calc::runLine(line, known, work, fileReader(work));
            if (result.fault)
                throw InputError(*result.fault);
            Reply reply = result.answer || result.interruption ? replyOf(result.answer, m_options) : Reply();
            reply.interruption = result.interruption;
            return reply;
        });
        result.addTo(known);
    }
    // Lines that a stop has passed over must not start again unasked.
    m_results.resize(m_sheet.lines.size(), {.fault = Message(translatable("command", "Not run."))});
}

calc::Names TerminalSheet::names() const
{
    calc::Names known;
    for (const calc::LineResult &result : m_results)
        result.addTo(known);
    return known;
}

std::vector<std::string> TerminalSheet::words() const
{
    std::vector<std::string> all;
    for (const auto &[name, definition] : names())
        all.push_back(name);
    for (const calc::Topic &topic : calc::topics())
        all.push_back(topic.name);
    for (const SheetCommand &command : sheetCommands)
        all.emplace_back(command.name);
    return all;
}

} // namespace liberty::cli
