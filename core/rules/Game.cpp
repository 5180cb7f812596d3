#include "core/rules/Game.h"

#include <absl/hash/hash.h>

#include <algorithm>

namespace liberty {

Game::Game(const Rules &rules, Position start, Colour toMove, RuleOptions options)
    : m_rules(&rules), m_options(options), m_position(std::move(start)), m_now{toMove}
{
    m_now.victor = rules.victorIn(m_position, {}, {});
}

Message Game::describe(const Move &move) const
{
    const Phrase player = playerName(move.colour);
    switch (move.kind) {
    case Move::Kind::Red:
        return {translatable("rules", "%1 plays a red stone at %2."), player, board().nameOf(*move.point)};
    case Move::Kind::Return: return {translatable("rules", "%1 hands a prisoner back."), player};
    case Move::Kind::Swap: return {translatable("rules", "%1 takes over the first stone."), player};
    case Move::Kind::Plain: break;
    }
    return move.point ? Message(translatable("lesson", "%1 plays %2."), player, nameOf(move))
                      : Message(translatable("rules", "%1 passes."), player);
}

Moves Game::legalMoves(Colour colour) const
{
    Moves moves = m_rules->candidates(board(), colour, m_options);
    std::erase_if(moves, [&](const Move &move) { return !isLegal(move); });
    return moves;
}

std::optional<Colour> Game::winner() const
{
    if (victor())
        return victor();
    const bool canMove = m_rules->allowsPass() || std::ranges::any_of(m_rules->candidates(board(), toMove(), m_options),
                                                                      [&](const Move &move) { return isLegal(move); });
    return canMove ? std::nullopt : std::optional(opponent(toMove()));
}

bool Game::isGoingRound() const
{
    int times = 1;
    auto moment = m_past.rbegin();
    return m_rules->canCycle() && hasBeen([&](const Position &earlier) {
               const Moment &then = moment++->moment;
               return then.toMove == toMove() && then.moveNumber < moveNumber() && earlier == m_position &&
                      ++times == 3;
           });
}

RuleOptions Game::optionsFromHere() const
{
    RuleOptions options = m_options;
    for (const Colour colour : bothColours)
        options.bowls[colour] = std::clamp(prisonersOf(colour), 0, RuleOptions::fullestBowl);
    return options;
}

void Game::play(const Move &move)
{
    if (const std::optional<Refusal> refused = refusal(move))
        throw InputError(refused->explanation);
    follow(move, m_rules->effectOf(m_position, move), opponent(move.colour));
}

Game Game::after(const Move &move) const
{
    Game next = *this;
    next.play(move);
    return next;
}

std::uint64_t Game::hashAfter(const Changes &changes) const
{
    std::uint64_t hash = m_now.hash;
    for (const auto &[point, cell] : changes)
        hash ^= absl::HashOf(point.index, m_position[point]) ^ absl::HashOf(point.index, cell);
    return hash;
}

void Game::follow(const std::optional<Move> &move, const Changes &changes, Colour toMove)
{
    Changes back = changes;
    for (Change &change : back)
        change.cell = m_position[change.point];
    m_past.push_back({m_now, std::move(back)});
    if (!m_rules->asShort()) {
        ++m_pastHashes[m_now.hash];
        m_now.hash = hashAfter(changes);
    }
    m_position.apply(changes);
    m_now.toMove = toMove;
    m_now.lastMove = move;
    m_now.moveNumber += move ? 1 : 0;
    const bool isEdit = !move && !changes.empty();
    if (isEdit)
        startHistory();
    if (isEdit || (move && !m_now.victor))
        m_now.victor = m_rules->victorIn(m_position, move, m_past.back().back);
    if (move && m_options.returnsPrisoners)
        countPrisoners(*move, m_past.back().back);
}

void Game::countPrisoners(const Move &move, const Changes &back)
{
    if (move.kind == Move::Kind::Return && prisonersOf(move.colour) > 0)
        --m_now.prisoners[move.colour];
    if (move.point && m_position[*move.point] == Cell::Empty) // The stone of a suicide.
        ++m_now.prisoners[opponent(move.colour)];
    for (const auto &[point, cell] : back)
        if (isStone(cell) && m_position[point] == Cell::Empty)
            ++m_now.prisoners[opponent(colourOf(cell))];
}

void Game::undo()
{
    m_now = m_past.back().moment;
    m_position.apply(m_past.back().back);
    m_past.pop_back();
    if (!m_rules->asShort() && --m_pastHashes[m_now.hash] == 0)
        m_pastHashes.erase(m_now.hash);
}

std::optional<int> Game::repeatedMove(const Changes &changes, Colour nextToMove) const
{
    const std::uint64_t hash = hashAfter(changes);
    if (hash != m_now.hash && !m_pastHashes.contains(hash))
        return std::nullopt;
    Position next = m_position;
    next.apply(changes);
    Position earlier = m_position;
    std::optional<int> first;
    const auto compare = [&](const Moment &moment) {
        if (moment.hash == hash && earlier == next &&
            (m_options.ko == Superko::Positional || moment.toMove == nextToMove))
            first = moment.moveNumber;
    };
    compare(m_now);
    for (auto index = std::ssize(m_past) - 1; index >= m_now.historyStart; --index) {
        earlier.apply(m_past[index].back);
        compare(m_past[index].moment);
    }
    return first;
}

bool Game::hasBeen(const std::function<bool(const Position &)> &test) const
{
    Position earlier = m_position;
    for (auto index = std::ssize(m_past) - 1; index >= m_now.historyStart; --index) {
        earlier.apply(m_past[index].back);
        if (test(earlier))
            return true;
    }
    return false;
}

std::vector<Position> Game::history() const
{
    std::vector<Position> positions{m_position};
    hasBeen([&](const Position &earlier) {
        positions.push_back(earlier);
        return false;
    });
    std::ranges::reverse(positions);
    return positions;
}

} // namespace liberty
