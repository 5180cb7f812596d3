#include "core/nogo/Valuer.h"

#include "core/nogo/PartKey.h"

namespace liberty::nogo {

using cgt::Game;

Game Valuer::value(const Survey &survey)
{
    requireInReach(survey.largestPartSize());
    cgt::GameList terms;
    for (const Points &part : survey.parts())
        terms.push_back(valueOfPart(survey, part));
    return m_arithmetic.sum(terms);
}

Game Valuer::valueOfPart(const Survey &survey, const Points &part)
{
    const LibertyGraph graph(survey, part);
    return cachedPart(graph, graph.start(Colour::Black));
}

Game Valuer::valueAfter(const LibertyGraph &graph, Move move)
{
    GraphState next;
    graph.play(graph.start(move.colour), graph.bitOf(move.point).value(), next);
    const Game forReplier = sumOfParts(graph, next);
    return move.colour == Colour::White ? forReplier : m_arithmetic.negative(forReplier);
}

Game Valuer::sumOfParts(const LibertyGraph &graph, const GraphState &state)
{
    cgt::GameList terms;
    for (PointSet rest = state.playable(); rest != 0;) {
        const PointSet points = graph.firstPart(state, rest);
        if (points == state.playable())
            return cachedPart(graph, state);
        GraphState part;
        part.mover.assign(state.mover, points);
        part.other.assign(state.other, points);
        terms.push_back(cachedPart(graph, part));
        rest &= ~points;
    }
    return m_arithmetic.sum(terms);
}

Game Valuer::cachedPart(const LibertyGraph &graph, const GraphState &part)
{
    const PartKey key(graph, part);
    const auto signedAsKey = [&](Game game) { return key.isNegated() ? m_arithmetic.negative(game) : game; };
    cgt::PositionCache &cache = m_arithmetic.store().positions();
    if (const std::optional<Game> known = cache.find(key.bytes()))
        return signedAsKey(*known);
    const Game game = evaluatePart(graph, part);
    cache.insert(key.bytes(), signedAsKey(game));
    return game;
}

Game Valuer::evaluatePart(const LibertyGraph &graph, const GraphState &part)
{
    GraphState next;
    cgt::GameList left;
    for (const int bit : Bits(part.mover.legal)) {
        m_arithmetic.meter().tick();
        graph.play(part, bit, next);
        left.push_back(m_arithmetic.negative(sumOfParts(graph, next)));
    }
    GraphState passed;
    passed.assignPassed(part);
    cgt::GameList right;
    for (const int bit : Bits(passed.mover.legal)) {
        m_arithmetic.meter().tick();
        graph.play(passed, bit, next);
        right.push_back(sumOfParts(graph, next));
    }
    return m_arithmetic.make(left, right);
}

} // namespace liberty::nogo
