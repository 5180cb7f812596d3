#include "app/liberty/TerminalSheet.h"
#include "core/portable/Process.h"
#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"

namespace liberty::cli {
namespace {

constexpr std::size_t maxFormFileBytes = 256 * megabyte;

Reply answerCalc(const CalcOptions &options, const std::string &expression, const Work &work)
{
    std::optional<calc::Answer> answer;
    const std::optional<Interrupted> interruption =
        attempt([&] { answer = calc::calculate(expression, work, fileReader(work)); });
    Reply reply = replyOf(answer, options);
    reply.interruption = interruption;
    return reply;
}

ExitStatus runCalc(const CalcOptions &options)
{
    record::OutputFile latex(options.latexFile);
    Batch batch(options);
    TerminalSheet sheet(options, batch);
    std::optional<calc::Sheet> saved;
    if (!options.file.empty())
        batch.runOne(options.file, [&](const std::string &path, const Work &work) {
            const std::string text = record::readTextFile(path, maxFormFileBytes, work.budget);
            if (!calc::isSheet(text) && !latex.isWanted())
                return answerCalc(options, text, work);
            saved = calc::readSheet(text);
            return Reply();
        });
    if (saved)
        sheet.open(*saved);
    const bool isTyped = options.inputs.empty() && options.file.empty();
    const bool isConversation = isTyped && isStandardInputATerminal();
    if (isConversation) {
        sheet.converse();
    } else if (isTyped) {
        batch.readLines(std::bind_front(&TerminalSheet::take, &sheet));
    } else if (saved || latex.isWanted()) {
        for (const std::string &input : options.inputs)
            input == "-" ? batch.readLines(std::bind_front(&TerminalSheet::take, &sheet)) : sheet.take(input);
    } else {
        batch.run(std::bind_front(answerCalc, std::cref(options)));
    }
    if (latex.isWanted() && (saved || options.file.empty())) {
        latex.write(sheet.toLatex());
        latex.commit();
    }
    return isConversation ? ExitStatus::Answered : batch.status();
}

/// CLI11 would take -{1|0} for a flag, so the expressions are whatever it leaves over.
std::vector<std::string> expressionsOf(const CLI::App &app, const CLI::App &command)
{
    std::vector<std::string> expressions = command.remaining();
    std::ranges::copy(app.remaining(), std::back_inserter(expressions));
    std::erase(expressions, "--");
    for (const std::string &expression : expressions)
        if (expression.starts_with("--") && std::isalpha(static_cast<unsigned char>(expression[2])))
            throw InputError(translatable("command", "calc has no flag %1."), expression);
    return expressions;
}

} // namespace

void addCalcCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<CalcOptions>();
    CLI::App &command = *app.add_subcommand("calc", "Evaluate expressions of game values: liberty calc [EXPR...]");
    command.allow_extras();
    command.preparse_callback([&app](std::size_t) { app.allow_extras(); }); // It gets what follows a "--".
    options->addFlagsTo(command);
    command.add_option("--file", options->file, "Run a worksheet, or evaluate a file from value --form")
        ->type_name("FILE");
    command.add_option("--latex", options->latexFile, "Write the lines and their results for pdfLaTeX")
        ->type_name("FILE");
    command.add_flag("--cgsuite", options->isForCgSuite, "Print values as CGSuite reads them");
    command.footer("An EXPR has numbers, *, ^, v, braces and bars, +-G, nogo(BOARD), + - * :, functions such as\n"
                   "Heat(G, t) or G.AtomicWeight, and == != < <= > >= <> (confused with). - reads standard input.\n"
                   "With no EXPR it is a worksheet, whose names last from line to line. There :help lists all.\n\n"
                   "Examples:\n"
                   "  liberty calc '{3||2|1} + {3||2|1}'\n"
                   "  liberty calc 'nogo(.X...) > nogo(.) + nogo(...)'\n"
                   "  liberty calc 'nogo(1x9).ReducedCanonicalForm' '-{1|0}' --json");
    command.callback([options, &app, &command, &status] {
        options->inputs = expressionsOf(app, command);
        status = runCalc(*options);
    });
}

} // namespace liberty::cli
