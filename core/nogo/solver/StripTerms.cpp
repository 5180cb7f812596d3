#include "core/nogo/solver/StripTerms.h"

#include <cstring>

namespace liberty::nogo::solver {

using cgt::Game;

StripTerms::StripTerms(const Work &work, int valuedLength, std::uint64_t seed)
    : m_arithmetic(work),
      m_valuedLength(valuedLength),
      m_salt(stirred(Key{seed, 1})),
      m_lease(work.budget.memory()),
      m_recentCount(std::size_t{32} << valuedLength),
      m_recent(m_recentCount * sizeof(Remembered))
{
    m_lease.draw(m_recentCount * sizeof(Remembered));
}

Summand StripTerms::of(const Strip &strip)
{
    const Strip normal = strip.normal();
    if (normal.length == 0)
        return {};
    const std::uint64_t hash = stirred(normal.mover * 0x9e3779b97f4a7c15 + (normal.other << 6) + normal.length);
    Remembered &place = static_cast<Remembered *>(m_recent.data())[hash & (m_recentCount - 1)];
    if (place.strip != normal)
        place = {normal, normal.length <= m_valuedLength ? ofGame(valueOf(normal)) : Summand{unvalued(normal), 0}};
    return place.summand;
}

Term StripTerms::unvalued(const Strip &strip)
{
    return {strip, Game::Zero, 1, keyOf(strip), keyOf(strip.swapped()), guessMean(strip)};
}

/// The length is the highest bit of both words, and a game's key has no bit in both.
Key StripTerms::keyOf(const Strip &strip) const
{
    const Strip least = SKEY ? std::min(strip, strip.reversed()) : strip;
    const std::uint64_t end = std::uint64_t{2} << least.length;
    return stirred(m_salt + Key{least.mover | end, least.other | end});
}

/// Taking the mean out lets games that differ by a number share a key, and cancel.
Summand StripTerms::ofGame(Game game)
{
    cgt::GameStore &store = m_arithmetic.store();
    if (store.isNumber(game))
        return {{}, store.leftStop(game).toDouble()};
    const cgt::Thermograph &graph = m_thermography.of(game);
    const Game centred = m_arithmetic.sum(game, m_arithmetic.number(-graph.mean));
    const auto keyOfGame = [&](Game term) { return stirred(m_salt + Key{idOf(term), 0}); };
    const auto temperature = static_cast<float>(graph.temperature.toDouble());
    return {{{}, centred, temperature, keyOfGame(centred), keyOfGame(cgt::negativeOf(centred)), 0},
            graph.mean.toDouble()};
}

const std::vector<Summand> &StripTerms::leftOptions(Game game)
{
    if (const auto known = m_options.find(game); known != m_options.end())
        return known->second;
    std::vector<Summand> options;
    for (const Game option : m_arithmetic.store().left(game))
        options.push_back(ofGame(option));
    m_lease.draw((options.size() + 1) * sizeof(Summand));
    return m_options.emplace(game, std::move(options)).first->second;
}

Game StripTerms::valueOf(const Strip &anyStrip)
{
    const Strip strip = anyStrip.normal();
    if (strip.length == 0)
        return Game::Zero;
    if (const Strip negative = strip.swapped().normal(); negative < strip)
        return cgt::negativeOf(valueOf(negative));

    // The first byte of a key names its game.
    std::array<char, 10> bytes{'-', static_cast<char>(strip.length)};
    const std::uint64_t gaps = strip.mover << 32 | strip.other;
    std::memcpy(&bytes[2], &gaps, sizeof gaps);
    const cgt::PositionCache::Key key({bytes.data(), bytes.size()});
    cgt::PositionCache &cache = m_arithmetic.store().positions();
    if (const std::optional<Game> known = cache.find(key))
        return *known;

    m_arithmetic.meter().tick();
    const cgt::GameList left = movesIn(strip);
    cgt::GameList right = movesIn(strip.swapped());
    std::ranges::transform(right, right.begin(), cgt::negativeOf);
    const Game value = m_arithmetic.make(left, right);
    cache.insert(key, value);
    return value;
}

cgt::GameList StripTerms::movesIn(const Strip &strip)
{
    cgt::GameList values;
    for (int point = 0; point < strip.length; ++point)
        if (const auto pieces = strip.after(point))
            values.push_back(m_arithmetic.sum(valueOf(pieces->front()), valueOf(pieces->back())));
    return values;
}

/// Slides a window along the strip, and adds what each new point changes in the window's exact mean.
float StripTerms::guessMean(const Strip &strip)
{
    const int window = std::min({WIN, m_valuedLength, strip.length});
    double mean = of(strip.slice(0, window)).number;
    for (int first = 1; first + window <= strip.length; ++first)
        mean += of(strip.slice(first, window)).number - of(strip.slice(first, window - 1)).number;
    return static_cast<float>(mean);
}

} // namespace liberty::nogo::solver
