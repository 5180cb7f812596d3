#include "core/play/GtpEngine.h"

#include "core/board/BoardText.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <sstream>

namespace liberty {
namespace {

constexpr int maxGtpSide = 19;

/// Carries the text of a failure response, which the protocol fixes and nobody translates.
class GtpFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The words of a line, without its comment and its control characters.
std::vector<std::string> wordsOf(std::string_view line)
{
    std::string text(line.substr(0, line.find('#')));
    std::ranges::replace(text, '\t', ' ');
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 127; });
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

bool isDigits(std::string_view word)
{
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

template <class Number>
Number readNumber(const std::string &word)
{
    Number number{};
    const char *end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, number);
    if (error != std::errc() || stop != end || !std::isfinite(number))
        throw GtpFailure("syntax error");
    return number;
}

template <class Number>
Number readAmount(const std::string &word)
{
    const auto amount = readNumber<Number>(word);
    if (amount < 0)
        throw GtpFailure("syntax error");
    return amount;
}

Colour readColour(const std::string &word)
{
    const std::string name = absl::AsciiStrToUpper(word);
    if (name == "B" || name == "BLACK")
        return Colour::Black;
    if (name == "W" || name == "WHITE")
        return Colour::White;
    throw GtpFailure("syntax error");
}

/// A vertex, or two joined by a dash. Nothing for a well-formed vertex that is off this board.
std::optional<Move> readMove(Colour colour, const std::string &word, const Game &game)
{
    constexpr std::size_t longestVertex = 10;
    const std::string name = absl::AsciiStrToUpper(word);
    const std::optional<Move> move = game.rules().moveNamed(colour, name, game.board());
    const std::string points = game.rules().hasRedStones() && name.starts_with("RED:") ? name.substr(4) : name;
    if (!move || move->point)
        for (const std::string &vertex : std::vector<std::string>(absl::StrSplit(points, '-')))
            if (vertex.empty() || vertex[0] < 'A' || vertex[0] > 'Z' || vertex[0] == 'I' ||
                !isDigits(vertex.substr(1)) || vertex.size() > longestVertex)
                throw GtpFailure("syntax error");
    return move;
}

std::string verdictOf(const Advice &advice)
{
    const Colour favourite = advice.forecast.favourite();
    if (advice.forecast.isDrawn())
        return "draw proved";
    if (advice.forecast.isProved())
        return fmt::format("{} proved", keywordOf(favourite));
    return fmt::format("{} estimated {:.2f}", keywordOf(favourite), advice.forecast.chanceOf(favourite));
}

} // namespace

GtpEngine::GtpEngine(std::string version, const Rules &rules, Host &host, const Clock::Settings &clocks,
                     const RuleOptions &options)
    : m_version(std::move(version)), m_host(host), m_match(Game(rules, Position(Board(9, 9)), Colour::Black, options))
{
    m_match.setClocks(clocks);
}

std::span<const GtpEngine::Command> GtpEngine::commands()
{
    using Text = std::string;
    static constexpr auto all = std::to_array<Command>({
        {"protocol_version", 0, [](GtpEngine &, Arguments) { return Text("2"); }},
        {"name", 0, [](GtpEngine &, Arguments) { return Text("Liberty Lab"); }},
        {"version", 0, [](GtpEngine &engine, Arguments) { return engine.m_version; }},
        {"known_command", 1,
         [](GtpEngine &, Arguments words) {
             return Text(std::ranges::count(commands(), words[0], &Command::name) > 0 ? "true" : "false");
         }},
        {"list_commands", 0,
         [](GtpEngine &, Arguments) {
             Text names;
             for (const Command &command : commands())
                 names.append(names.empty() ? "" : "\n").append(command.name);
             return names;
         }},
        {"quit", 0,
         [](GtpEngine &engine, Arguments) {
             engine.m_hasQuit = true;
             return Text();
         }},
        {"boardsize", 1,
         [](GtpEngine &engine, Arguments words) {
             const int side = readNumber<int>(words[0]);
             return engine.startGame(side, side);
         }},
        {"rectangular_boardsize", 2,
         [](GtpEngine &engine, Arguments words) {
             return engine.startGame(readNumber<int>(words[1]), readNumber<int>(words[0]));
         }},
        {"clear_board", 0,
         [](GtpEngine &engine, Arguments) {
             const Board board = engine.m_match.game().board();
             return engine.startGame(board.rows(), board.columns());
         }},
        {"komi", 1,
         [](GtpEngine &engine, Arguments words) { return engine.setKomi(readNumber<double>(words[0])); }},
        {"play", 2, [](GtpEngine &engine, Arguments words) { return engine.play(words); }},
        {"genmove", 1,
         [](GtpEngine &engine, Arguments words) { return engine.generateMove(readColour(words[0]), true); }},
        {"reg_genmove", 1,
         [](GtpEngine &engine, Arguments words) { return engine.generateMove(readColour(words[0]), false); }},
        {"undo", 0, [](GtpEngine &engine, Arguments) { return engine.undo(); }},
        {"showboard", 0, [](GtpEngine &engine, Arguments) { return engine.drawing(); }},
        {"loadsgf", 1, [](GtpEngine &engine, Arguments words) { return engine.load(words); }, 1},
        {"time_settings", 3, [](GtpEngine &engine, Arguments words) { return engine.setClocks(words); }},
        {"time_left", 3,
         [](GtpEngine &engine, Arguments words) {
             engine.m_match.clock(readColour(words[0])).setLeft(Seconds(readAmount<double>(words[1])), readAmount<int>(words[2]));
             return Text();
         }},
        {"final_score", 0, [](GtpEngine &engine, Arguments) { return engine.finalScore(); }},
        {"gogui-rules_game_id", 0, [](GtpEngine &engine, Arguments) { return Text(engine.m_match.game().rules().sgfName()); }},
        {"gogui-rules_board", 0, [](GtpEngine &engine, Arguments) { return engine.drawing(); }},
        {"gogui-rules_board_size", 0,
         [](GtpEngine &engine, Arguments) {
             const Board &board = engine.m_match.game().board();
             return board.rows() == board.columns() ? std::to_string(board.rows()) : fmt::format("{} {}", board.columns(), board.rows());
         }},
        {"gogui-rules_legal_moves", 0, [](GtpEngine &engine, Arguments) { return engine.legalMoves(); }},
        {"gogui-rules_side_to_move", 0, [](GtpEngine &engine, Arguments) { return Text(keywordOf(engine.m_match.game().toMove())); }},
        {"gogui-rules_final_result", 0,
         [](GtpEngine &engine, Arguments) {
             const std::optional<Colour> winner = engine.m_match.game().winner();
             return Text(winner ? keywordOf(*winner) : "unknown");
         }},
        {"gogui-analyze_commands", 0,
         [](GtpEngine &, Arguments) {
             return Text("plist/Legal moves/gogui-rules_legal_moves\n"
                         "string/Lead in moves (estimate)/final_score\n"
                         "string/Verdict of the last move/liberty-verdict\n"
                         "string/Result/gogui-rules_final_result");
         }},
        {"liberty-verdict", 0,
         [](GtpEngine &engine, Arguments) {
             if (engine.m_verdict.empty())
                 throw GtpFailure("no move was generated for this position");
             return engine.m_verdict;
         }},
    });
    return all;
}

std::string GtpEngine::respond(std::string_view line)
{
    const std::vector<std::string> words = wordsOf(line);
    if (words.empty())
        return {};
    const std::string id = isDigits(words.front()) ? words.front() : "";
    try {
        return fmt::format("={} {}\n\n", id, execute(Arguments(words).subspan(id.empty() ? 0 : 1)));
    } catch (const GtpFailure &failure) {
        return fmt::format("?{} {}\n\n", id, failure.what());
    }
}

std::string GtpEngine::execute(Arguments words)
{
    const auto command = words.empty() ? commands().end() : std::ranges::find(commands(), words[0], &Command::name);
    if (command == commands().end())
        throw GtpFailure("unknown command");
    if (words.size() <= command->argumentCount || words.size() > command->argumentCount + command->optionalCount + 1)
        throw GtpFailure("syntax error");
    return command->run(*this, words.subspan(1));
}

std::string GtpEngine::startGame(int rows, int columns)
{
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > maxGtpSide)
        throw GtpFailure("unacceptable size");
    const Clock::Settings clocks = m_match.clock(Colour::Black).settings();
    m_match =
        Match(Game(m_match.game().rules(), Position(Board(rows, columns)), Colour::Black, m_match.game().options()));
    m_match.setClocks(clocks);
    m_verdict.clear();
    return {};
}

std::string GtpEngine::play(Arguments arguments)
{
    const std::optional<Move> move = readMove(readColour(arguments[0]), arguments[1], m_match.game());
    if (!move || !m_match.game().isLegal(*move))
        throw GtpFailure("illegal move");
    m_match.game().play(*move);
    m_verdict.clear();
    return {};
}

/// Every controller sends one, and the protocol lets none be refused.
std::string GtpEngine::setKomi(double komi)
{
    RuleOptions options = m_match.game().options();
    const int prisoners = static_cast<int>(std::min<double>(std::abs(komi), RuleOptions::fullestBowl));
    options.bowls = {komi < 0 ? prisoners : 0, komi < 0 ? 0 : prisoners};
    m_match.game().setOptions(m_match.game().rules().honoured(options));
    return {};
}

std::string GtpEngine::undo()
{
    if (!m_match.game().canUndo())
        throw GtpFailure("cannot undo");
    m_match.game().undo();
    m_verdict.clear();
    return {};
}

std::string GtpEngine::load(Arguments arguments)
{
    // The protocol names the move that is not to be played.
    const int moves =
        arguments.size() > 1 ? std::max(readAmount<int>(arguments[1]) - 1, 0) : std::numeric_limits<int>::max();
    try {
        Game game = m_host.load(arguments[0], m_match.game().rules(), moves);
        game.rules().requireLegal(game.position());
        if (std::max(game.board().rows(), game.board().columns()) > maxGtpSide)
            throw GtpFailure("cannot load file");
        m_match.game() = std::move(game);
    } catch (const Error &) {
        throw GtpFailure("cannot load file");
    }
    m_verdict.clear();
    return {};
}

std::string GtpEngine::setClocks(Arguments arguments)
{
    m_match.setClocks({Seconds(readAmount<double>(arguments[0])), Seconds(readAmount<double>(arguments[1])),
                       readAmount<int>(arguments[2])});
    return {};
}

Advice GtpEngine::think()
{
    Advice advice = m_host.think(m_match);
    m_match.note(advice);
    return advice;
}

std::string GtpEngine::finalScore()
{
    const Advice advice = think();
    if (advice.forecast.isDrawn())
        return "0";
    return fmt::format("{}+{}", advice.forecast.favourite() == Colour::Black ? 'B' : 'W',
                       std::max(1.0, std::round(2 * std::abs(advice.lead))) / 2);
}

std::string GtpEngine::legalMoves() const
{
    const Game &game = m_match.game();
    std::string names;
    for (const Move &move : game.legalMoves(game.toMove()))
        names.append(names.empty() ? "" : " ").append(game.nameOf(move));
    return names;
}

std::string GtpEngine::drawing() const
{
    std::string text = '\n' + toDrawing(m_match.game().position());
    return text.erase(text.find_last_not_of('\n') + 1);
}

std::string GtpEngine::generateMove(Colour mover, bool isPlayed)
{
    m_match.game().setToMove(mover);
    const auto start = std::chrono::steady_clock::now();
    const Advice advice = think();
    if (isPlayed)
        m_match.clock(mover).chargeMove(std::chrono::steady_clock::now() - start);
    m_verdict = verdictOf(advice);
    if (!advice.move)
        return "resign";
    if (isPlayed) {
        m_match.game().play(*advice.move);
        m_host.awaitReply(m_match.game());
    }
    return m_match.game().nameOf(*advice.move);
}

} // namespace liberty
