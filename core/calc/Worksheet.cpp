#include "core/calc/Worksheet.h"

#include "core/calc/LatexDocument.h"
#include "core/cgt/Copier.h"
#include "core/games/Registry.h"
#include "core/text/Place.h"

#include <absl/strings/str_replace.h>

namespace liberty::calc {

namespace {

constexpr const char *boardName = "board";
constexpr const char *tabFunction = "tab";

/// The name of the document that a step stands for, if it may stand for one.
std::optional<std::string> documentOf(const cgt::Program::Step &step)
{
    const auto *name = std::get_if<cgt::Program::Name>(&step.action);
    if (name && cgt::inLowerCase(name->spelling) == boardName)
        return boardName;
    const auto *reading = std::get_if<cgt::Program::Reading>(&step.action);
    return reading && reading->function == tabFunction ? std::optional(nameOfTab(reading->argument)) : std::nullopt;
}

class LineRunner {
public:
    LineRunner(const Line &line, const Names &names, const Work &work, const BoardReader &readBoard)
        : m_line(line),
          m_names(names),
          m_readBoard(readBoard),
          m_arithmetic(work),
          m_keeper(work.budget.memory()),
          m_words(vocabulary(work, readBoard))
    {
        m_words.constants[boardName] = [this, &work] { return exactValue(documentNamed(boardName), work); };
        m_words.functions[tabFunction] = [this, &work](std::string_view title) {
            return exactValue(documentNamed(nameOfTab(title)), work);
        };
        m_words.earlier = std::bind_front(&LineRunner::recall, this);
    }

    void run(LineResult &result)
    {
        cgt::Interpreter interpreter(m_arithmetic, m_words);
        for (cgt::Parser parser(m_line.text, m_words); !parser.atEnd();) {
            result.answer.reset();
            const cgt::Program program = parser.statement();
            result.position =
                program.steps.size() == 1 ? positionOf(program.steps.front(), result.defined) : std::nullopt;
            const auto definition = std::make_shared<const Definition>(
                Definition{kept(answerOf(m_arithmetic, interpreter.run(program))), result.position});
            result.defined[std::string(lastAnswerName)] = definition;
            if (!program.defines.empty())
                result.defined[std::string(program.defines)] = definition;
            if (parser.atEnd())
                result.answer = definition->answer;
        }
    }

private:
    Game documentNamed(const std::string &name) const
    {
        const auto found = m_line.documents.find(name);
        if (found == m_line.documents.end())
            throw InputError(translatable("calc", "%1 names a position that is open in the window, and there is none."),
                             name);
        return readSpelled(found->second);
    }

    std::optional<cgt::Evaluation> recall(std::string_view name)
    {
        const auto found = m_names.find(name);
        if (found == m_names.end())
            return std::nullopt;
        const Answer &answer = found->second->answer;
        if (const bool *holds = std::get_if<bool>(&answer))
            return *holds;
        cgt::Copier copier(m_arithmetic.work().store);
        if (const auto *one = std::get_if<cgt::Summary>(&answer))
            return cgt::Loopy(copier(one->value).game, one->value.loop);
        std::vector<cgt::Game> games;
        for (const cgt::Summary &summary : summariesOf(answer))
            games.push_back(copier(summary.value).game);
        return games;
    }

    Answer kept(Answer answer)
    {
        if (auto *one = std::get_if<cgt::Summary>(&answer))
            one->value = m_keeper(one->value);
        if (auto *list = std::get_if<std::vector<cgt::Summary>>(&answer))
            for (cgt::Summary &summary : *list)
                summary.value = m_keeper(summary.value);
        return answer;
    }

    std::optional<Game> positionOf(const cgt::Program::Step &step, const Names &ofThisLine) const
    {
        if (const auto *name = std::get_if<cgt::Program::Name>(&step.action))
            for (const Names *names : {&ofThisLine, &m_names})
                if (const auto found = names->find(name->spelling); found != names->end())
                    return found->second->position;
        try {
            if (const std::optional<std::string> document = documentOf(step))
                return documentNamed(*document);
            if (const auto *reading = std::get_if<cgt::Program::Reading>(&step.action))
                for (const Rules *rules : playableGames())
                    if (functionOf(*rules) == reading->function)
                        return readGame(*rules, reading->argument, m_readBoard);
        } catch (const InputError &) {
            return std::nullopt; // Running it gives the same error, with its place.
        }
        return std::nullopt;
    }

    const Line &m_line;
    const Names &m_names;
    const BoardReader &m_readBoard;
    cgt::Arithmetic m_arithmetic;
    cgt::Copier m_keeper;
    cgt::Vocabulary m_words;
};

std::string latexOf(const LineResult &result)
{
    std::string latex;
    if (result.position)
        latex += latex::diagram(result.position->position()) + "\\quad ";
    if (result.fault || result.interruption)
        latex +=
            "\\emph{" + latex::escaped((result.fault ? *result.fault : result.interruption->message()).english()) + '}';
    if (result.answer)
        latex += latex::formula(toText(*result.answer, cgt::Notation::Terminal, latex::longestFormula));
    return latex;
}

} // namespace

void LineResult::addTo(Names &names) const
{
    for (const auto &[name, definition] : defined)
        names[name] = definition;
}

LineResult runLine(const Line &line, const Names &names, const Work &work, const BoardReader &readBoard)
{
    LineResult result;
    try {
        result.interruption = attempt([&] { LineRunner(line, names, work, readBoard).run(result); });
    } catch (const InputError &error) {
        result.fault = error.message();
    }
    return result;
}

std::string nameOfTab(std::string_view title)
{
    const std::string plain =
        absl::StrReplaceAll(cgt::inLowerCase(title), {{"×", "x"}, {"(", ""}, {")", ""}, {"\n", " "}, {"\r", " "}});
    return fmt::format("{}({})", tabFunction, trimmed(plain));
}

void bindDocuments(Line &line, const std::map<std::string, Game> &open)
{
    const Work none;
    cgt::Vocabulary words = vocabulary(none);
    words.functions[tabFunction] = nullptr;
    std::map<std::string, std::string> bound;
    try {
        for (cgt::Parser parser(line.text, words); !parser.atEnd();) {
            const cgt::Program program = parser.statement();
            for (const cgt::Program::Step &step : program.steps)
                if (const std::optional<std::string> name = documentOf(step); name && open.contains(*name))
                    bound[*name] = spell(open.at(*name));
                else if (name && line.documents.contains(*name))
                    bound[*name] = line.documents.at(*name);
        }
    } catch (const InputError &) {
        bound.merge(line.documents); // A slip in the text must not lose them.
    }
    line.documents = std::move(bound);
}

std::string toLatex(const Sheet &sheet, std::span<const LineResult> results)
{
    std::string latex = latex::opening();
    for (std::size_t index = 0; index < sheet.lines.size(); ++index) {
        const std::string &text = sheet.lines[index].text;
        if (cgt::Scanner(text).atEnd()) {
            latex += fmt::format("\\medskip {}\n\n",
                                 latex::escaped(text.substr(std::min(text.find_first_not_of("/ "), text.size()))));
            continue;
        }
        latex += fmt::format("\\medskip\\makebox[2.5em][l]{{{}}}{}\\par\\nopagebreak\n", index + 1, latex::typed(text));
        latex += fmt::format("{{\\leftskip=2.5em {}\\par}}\n\n",
                             index < results.size() ? latexOf(results[index]) : "\\emph{not run}");
    }
    return latex + std::string(latex::closing);
}

} // namespace liberty::calc
