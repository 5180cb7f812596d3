// Each parser must answer any bytes with a result or an InputError. What it accepts, it must write and read back.

#include "core/board/BoardText.h"
#include "core/board/Chains.h"
#include "core/calc/Calculator.h"
#include "core/calc/Sheet.h"
#include "core/cgt/Latex.h"
#include "core/cgt/Notation.h"
#include "core/games/nogo/solver/Checkpoint.h"
#include "core/lesson/CourseReader.h"
#include "core/lesson/Replay.h"
#include "core/play/GtpEngine.h"
#include "core/record/Diagram.h"
#include "core/record/Reader.h"
#include "core/record/Sgf.h"

#include <iostream>
#include <sstream>

namespace liberty::test {
namespace {

void require(bool holds, const char *what)
{
    if (!holds)
        throw std::logic_error(what);
}

/// For reading our own output, which must never be refused.
template <class Reader>
auto readBack(const Reader &read, const std::string &text)
{
    try {
        return read(text);
    } catch (const InputError &error) {
        throw std::logic_error("Our own text was refused: " + std::string(error.what()) + '\n' + text);
    }
}

record::GameFile readAnyText(const std::string &text)
{
    return record::readText(text, {allGames()});
}

void checkRoundTrip(const record::GameFile &file)
{
    const std::string saved = toSgf(file);
    const record::GameFile again = readBack(
        [&](const std::string &bytes) {
            return record::readBytes(bytes, {.games = allGames(), .game = file.collection.index});
        },
        saved);
    require(again.lastPosition() == file.lastPosition(), "Saving changed the last position");
    require(again.record.size() == file.record.size(), "Saving changed the size of the tree");
    require(toSgf(again) == saved, "A second save differs from the first");
}

void fuzzSgf(const std::string &bytes)
{
    const record::GameFile file = record::readBytes(bytes, {allGames()});
    checkRoundTrip(file);
    checkRoundTrip({.record = file.record.withColoursSwapped(), .rules = file.rules});
    if (file.record.board().isGrid())
        checkRoundTrip({.record = file.record.transformed(quarterTurnClockwise), .rules = file.rules});
    if (file.collection.count > 1)
        checkRoundTrip(record::readBytes(bytes, {.games = allGames(), .game = file.collection.count - 1}));
}

void fuzzBoard(const std::string &text)
{
    const Position position = record::readText(text, {allGames()}).lastPosition();
    if (!position.board().isGrid())
        return;
    for (const std::string &written : {toText(position), toDrawing(position), record::toDiagram(position)})
        require(readBack(readAnyText, written).lastPosition() == position, "A board did not read back as itself");
}

void fuzzExpression(const std::string &text)
{
    const Work work = Work::fresh(Budget(std::make_shared<MemoryAccount>(256 * megabyte), {}, Seconds(0.01)));
    const calc::Answer answer = calc::calculate(text, work);
    const auto *summary = std::get_if<cgt::Summary>(&answer);
    if (!summary)
        return;
    std::ostringstream form;
    writeForm(form, summary->value);
    std::vector<std::string> texts{form.str()};
    for (const auto notation :
         {cgt::Notation::Plain, cgt::Notation::Terminal, cgt::Notation::Typeset, cgt::Notation::CgSuite})
        if (const std::optional<std::string> written = toText(summary->value, notation, 900))
            texts.push_back(*written);
    cgt::Arithmetic arithmetic(work);
    for (const std::string &written : texts) {
        const auto read = [&](const std::string &own) { return std::get<cgt::Loopy>(evaluate(own, arithmetic)).base; };
        require(readBack(read, written) == summary->value.game, "A value did not read back as itself");
    }
    const std::string latex = cgt::toLatex(toText(summary->value, cgt::Notation::Terminal).value_or(""));
    require(std::ranges::count(latex, '{') == std::ranges::count(latex, '}'), "The braces of the LaTeX do not match");
}

void fuzzSheet(const std::string &text)
{
    const calc::Sheet sheet = calc::readSheet(text);
    require(readBack(calc::readSheet, toText(sheet)) == sheet, "A sheet did not read back as itself");
}

void fuzzLesson(const std::string &text)
{
    for (const lesson::Lesson &lesson : lesson::readCourse(text).lessons)
        for (const lesson::Page &page : lesson.pages)
            if (page.board)
                readBack(
                    [&](const std::string &) {
                        const lesson::Replay replay(page);
                        return replay.frame(replay.length());
                    },
                    page.title);
}

/// The first legal move stands in for the search, which is no part of the protocol.
class PlainHost : public GtpEngine::Host {
    Advice think(const Match &match) override
    {
        const Moves moves = match.game().legalMoves(match.game().toMove());
        return {.move = moves.empty() ? std::nullopt : std::optional(moves.front())};
    }

    Game load(const std::string &, const Rules &rules, int) override { return {rules, Position(Board(2, 3))}; }
};

void fuzzGtp(const std::string &text)
{
    PlainHost host;
    GtpEngine engine("1", *playableGames()[text.size() % playableGames().size()], host);
    std::istringstream lines(text);
    for (std::string line; !engine.hasQuit() && std::getline(lines, line);) {
        const std::string response = readBack([&](const std::string &own) { return engine.respond(own); }, line);
        require(response.empty() ||
                    ((response[0] == '=' || response[0] == '?') && response.find("\n\n") == response.size() - 2),
                "A response is not framed as the protocol demands");
    }
}

void fuzzCheckpoint(const std::string &bytes)
{
    const auto read = [](const std::string &text) {
        return nogo::solver::readCheckpoint(text, "black ....|....|....");
    };
    const nogo::solver::Ledger ledger = read(bytes);
    require(readBack(read, toCheckpoint(ledger)) == ledger, "A checkpoint did not read back as itself");
}

void (*chosenParser)(const std::string &) = nullptr;

} // namespace
} // namespace liberty::test

/// libFuzzer leaves flags with two dashes to us. The names are those of the folders of seeds.
extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    using namespace liberty::test;
    const std::map<std::string_view, decltype(chosenParser)> parsers{
        {"--board", fuzzBoard}, {"--checkpoint", fuzzCheckpoint}, {"--expression", fuzzExpression},
        {"--gtp", fuzzGtp},     {"--lesson", fuzzLesson},         {"--sgf", fuzzSgf},
        {"--sheet", fuzzSheet}};
    for (const char *argument : std::span(*arguments, *count))
        if (parsers.contains(argument))
            chosenParser = parsers.at(argument);
    if (!chosenParser) {
        std::cerr << "Name a parser, as in --sgf.\n";
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    try {
        liberty::test::chosenParser({bytes, size});
    } catch (const liberty::InputError &) {  // NOLINT(bugprone-empty-catch): a refusal is a good answer.
    } catch (const liberty::Interrupted &) { // NOLINT(bugprone-empty-catch)
    }
    return 0;
}
