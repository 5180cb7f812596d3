#include "core/play/GtpPlayer.h"

#include "core/play/GtpChannel.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <cmath>
#include <filesystem>

namespace liberty {
namespace {

/// The moves that lead to a game's position from an empty board. Stones that were set up come first.
Moves movesTo(Game game)
{
    constexpr int widest = 25;
    if (game.position().count(Cell::Hole) > 0 || std::max(game.board().rows(), game.board().columns()) > widest)
        throw InputError(translatable("gtp", "The Go Text Protocol knows only boards of up to 25×25, without holes."));
    Moves moves;
    for (; game.lastMove(); game.undo())
        moves.push_back(*game.lastMove());
    if ((game.rules().entry() != Rules::Entry::Stone &&
         game.position().count(Cell::Empty) < game.board().pointCount()) ||
        game.position().count(Cell::Red) > 0)
        throw InputError(translatable("gtp", "The Go Text Protocol cannot set up a position of %1."),
                         game.rules().name());
    // In turn, for the engines that take a colour from the order of the moves.
    ByColour<Points> stones;
    for (const Point point : game.board().points())
        if (isStone(game.position()[point]))
            stones[colourOf(game.position()[point])].push_back(point);
    for (Colour colour = opponent(game.toMove()); !stones.black.empty() || !stones.white.empty();
         colour = opponent(colour))
        if (!stones[colour].empty()) {
            moves.push_back({colour, stones[colour].back()});
            stones[colour].pop_back();
        }
    std::ranges::reverse(moves);
    return moves;
}

long wholeSeconds(Seconds time)
{
    return std::lround(std::floor(time.count()));
}

} // namespace

/// A running engine, and what it has been told.
class GtpPlayer::Connection {
public:
    Connection(const std::vector<std::string> &words, const std::string &name, Seconds patience, const Budget &budget)
        : m_channel(words, name, patience)
    {
        m_channel.ask("protocol_version", budget);
        m_channel.introduce(budget);
        m_commands = absl::StrSplit(m_channel.ask("list_commands", budget).value_or(""), absl::ByAnyChar(" \t\n"));
    }

    const std::string &name() const { return m_channel.name(); }

    void follow(const Turn &turn, const Budget &budget)
    {
        const Game &game = turn.game;
        const Moves moves = movesTo(game);
        if (game.board() != m_board || turn.clock.settings() != m_clock || game.options() != m_options ||
            std::ranges::mismatch(m_moves, moves).in1 != m_moves.end())
            startGame(turn, budget);
        for (const Move &move : std::span(moves).subspan(m_moves.size()))
            m_channel.demand(fmt::format("play {} {}", keywordOf(move.colour), game.nameOf(move)), budget);
        m_moves = moves;
        if (turn.clock.isRunning() && knows("time_left"))
            m_channel.ask(fmt::format("time_left {} {} {}", keywordOf(game.toMove()), wholeSeconds(turn.clock.left()),
                                      turn.clock.stonesLeft()),
                          budget);
    }

    std::optional<Move> generateMove(const Turn &turn, const Budget &budget)
    {
        const Game &game = turn.game;
        const std::string reply =
            m_channel.demand(fmt::format("genmove {}", keywordOf(game.toMove())), budget,
                             turn.clock.isRunning() ? std::optional(turn.clock.leftForMove()) : std::nullopt);
        if (absl::AsciiStrToLower(reply) == "resign")
            return std::nullopt;
        const std::optional<Move> move = game.rules().moveNamed(game.toMove(), reply, game.board());
        if (!move)
            throw Forfeit({translatable("gtp", "%1 answered “%2”, which is no move on this board."), name(),
                           GtpChannel::excerptOf(reply)});
        if (const std::optional<Refusal> refusal = game.refusal(*move))
            throw Forfeit({translatable("gtp", "%1 played an illegal move. %2"), name(), refusal->explanation});
        m_moves.push_back(*move);
        return move;
    }

private:
    /// Some engines lose their place after a command that they do not know, so only those that they list are sent.
    bool knows(std::string_view command) const { return std::ranges::count(m_commands, command) > 0; }

    void startGame(const Turn &turn, const Budget &budget)
    {
        const Board &board = turn.game.board();
        const bool isSquare = board.rows() == board.columns();
        if (!(isSquare || knows("rectangular_boardsize")) ||
            !m_channel.ask(isSquare ? fmt::format("boardsize {}", board.rows())
                                    : fmt::format("rectangular_boardsize {} {}", board.columns(), board.rows()),
                           budget))
            throw InputError(translatable("gtp", "%1 does not play on %2×%3."), name(), board.rows(), board.columns());
        m_channel.demand("clear_board", budget);
        m_options = turn.game.options();
        if (const int komi = m_options.bowls.white - m_options.bowls.black; m_options.returnsPrisoners && knows("komi"))
            m_channel.ask(fmt::format("komi {}", komi), budget);
        const Clock::Settings &clock = turn.clock.settings();
        if (clock != m_clock && knows("time_settings"))
            m_channel.ask(fmt::format("time_settings {} {} {}", wholeSeconds(clock.mainTime),
                                      wholeSeconds(clock.period), clock.stones),
                          budget);
        m_board = board;
        m_clock = clock;
        m_moves.clear();
    }

    GtpChannel m_channel;
    std::vector<std::string> m_commands;
    std::optional<Board> m_board;
    RuleOptions m_options;
    Clock::Settings m_clock;
    Moves m_moves;
};

GtpPlayer::GtpPlayer(const std::string &command, Seconds patience)
    : m_words(wordsOfCommand(command)), m_patience(patience)
{
    if (m_words.empty())
        throw InputError(translatable("gtp", "“%1” is no command. Give a program and its arguments, with quotes round "
                                             "any that has a space or a sign of the shell."),
                         command);
    m_name = std::filesystem::path(m_words.front()).filename();
}

GtpPlayer::~GtpPlayer() = default;

std::string GtpPlayer::name() const
{
    const std::scoped_lock lock(m_naming);
    return m_name;
}

void GtpPlayer::converse(const Budget &budget, const std::function<void(Connection &)> &talk) const
{
    const std::scoped_lock lock(m_talking);
    std::unique_ptr<Connection> connection = std::move(m_connection);
    if (!connection) {
        connection = std::make_unique<Connection>(m_words, name(), m_patience, budget);
        const std::scoped_lock naming(m_naming);
        m_name = connection->name();
    }
    talk(*connection);
    m_connection = std::move(connection);
}

void GtpPlayer::prepare(const Turn &turn, const Budget &budget) const
{
    converse(budget, [&](Connection &connection) { connection.follow(turn, budget); });
}

Advice GtpPlayer::choose(const Turn &turn, const Work &work) const
{
    Advice advice;
    converse(work.budget, [&](Connection &connection) { advice.move = connection.generateMove(turn, work.budget); });
    return advice;
}

} // namespace liberty
