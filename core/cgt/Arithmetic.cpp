#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

Arithmetic::Arithmetic(const Work &work)
    : m_store(work.store),
      m_meter(work.budget),
      m_comparer(*m_store, m_meter),
      m_simplifier(*m_store, m_comparer, m_meter),
      m_lease(m_meter.budget().memory())
{
}

Game Arithmetic::sum(Game g, Game h)
{
    if (g == Game::Zero)
        return h;
    if (h == Game::Zero)
        return g;
    if (g == negative(h))
        return Game::Zero;

    // One entry serves both orders and both signs.
    const std::pair<Game, Game> terms = std::minmax({g, h});
    const std::pair<Game, Game> negatives = std::minmax({negative(g), negative(h)});
    const bool negated = negatives < terms;
    const std::pair<Game, Game> key = negated ? negatives : terms;
    Game result{};
    if (const auto found = m_sums.find(key); found != m_sums.end()) {
        result = found->second;
    } else {
        result = computeSum(key.first, key.second);
        m_lease.makeRoom(m_sums);
        m_sums.emplace(key, result);
    }
    return negated ? negative(result) : result;
}

Game Arithmetic::sum(Options terms)
{
    // Opposites cancel at no cost. The rest are added simplest first, which keeps the partial sums small,
    // except for the numbers: added last, they leave the costly sums the same for many positions.
    GameList games;
    Dyadic numbers;
    for (const Game term : terms) {
        if (m_store->isNumber(term))
            numbers = numbers + m_store->leftStop(term);
        else if (auto *const opposite = std::ranges::find(games, negative(term)); opposite != games.end())
            games.erase(opposite);
        else
            games.push_back(term);
    }
    std::ranges::sort(games, {}, [&](Game game) { return std::pair(m_store->height(game), game); });
    Game total = Game::Zero;
    for (const Game game : games)
        total = sum(total, game);
    return sum(total, number(numbers));
}

void Arithmetic::appendSums(GameList &sums, Options options, Game term)
{
    for (const Game option : options)
        sums.push_back(sum(option, term));
}

Game Arithmetic::computeSum(Game g, Game h)
{
    m_meter.tick();
    if (const auto a = m_store->nameOf(g), b = m_store->nameOf(h); a && b)
        return m_store->named({a->number + b->number, a->ups + b->ups, a->nimber ^ b->nimber});

    // A number has no options here, which is the number avoidance theorem.
    GameList left;
    GameList right;
    appendSums(left, m_store->left(g), h);
    appendSums(left, m_store->left(h), g);
    appendSums(right, m_store->right(g), h);
    appendSums(right, m_store->right(h), g);
    if (!m_store->isNumber(g) && !m_store->isNumber(h))
        return make(left, right);
    // Moving a canonical form along the number line leaves it canonical.
    std::ranges::sort(left);
    std::ranges::sort(right);
    return m_store->intern(left, right);
}

Game Arithmetic::tiny(Game game)
{
    const GameList zero{Game::Zero};
    return make(zero, GameList{make(zero, GameList{negative(game)})});
}

} // namespace liberty::cgt
