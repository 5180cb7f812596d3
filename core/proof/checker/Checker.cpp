#include "core/proof/checker/Checker.h"

#include "core/proof/checker/Reduction.h"

namespace liberty::proof {
namespace {

Graph afterLegalMove(const Graph &graph, int cell)
{
    const int point = graph.layout->points[cell];
    if (point < 0 || !(graph.mover.legal & only(point)))
        throw InputError(translatable("proof", "The winner's move at cell %1 is illegal."), cell);
    return graph.after(point);
}

bool isShownLost(const Graph &graph, int limit, const LostPositions &lost, EndingSearch &search)
{
    const LostPositions::Ground ground = lost.groundFor(graph, limit);
    return ground == LostPositions::Ground::Ending ? !search.moverWins(graph) : ground != LostPositions::Ground::None;
}

} // namespace

std::size_t LostPositions::add(Graph graph)
{
    const std::string form = reduce(graph);
    int &mostSpare = m_mostSpare.try_emplace(form, graph.spare).first->second;
    mostSpare = std::max(mostSpare, graph.spare);
    // While the table grows, it has over three slots for each entry.
    return form.size() + 4 * sizeof(decltype(m_mostSpare)::value_type);
}

LostPositions::Ground LostPositions::groundFor(Graph graph, int limit) const
{
    if (graph.moverLosesByCount())
        return Ground::Count;
    graph.removeSpares();
    const std::string form = graph.size() > m_ending ? reduce(graph) : std::string();
    if (graph.size() <= m_ending)
        return Ground::Ending;
    const auto claim = m_mostSpare.find(form);
    const bool isClaimed = claim != m_mostSpare.end() && graph.spare <= claim->second && graph.size() < limit;
    return isClaimed ? Ground::Claim : Ground::None;
}

Challenge::Challenge(const Graph &graph)
{
    Graph reduced = graph;
    reduced.removeSpares();
    const Set spares = graph.mover.legal & ~reduced.points();
    reduce(reduced);
    moves = reduced.mover.legal | (reduced.spare > 0 ? only(std::countr_zero(spares)) : 0);
    size = reduced.size();
}

void checkStatement(const Statement &statement, const LostPositions &lost, EndingSearch &search)
{
    const Layout layout(statement.board);
    const Graph start(statement.board, layout, statement.firstStone());
    if (!isShownLost(statement.opening ? afterLegalMove(start, *statement.opening) : start, maxPoints + 1, lost,
                     search))
        throw InputError(translatable("proof", "Nothing shows that the loser's first position is lost."));
}

void checkClaim(const Claim &claim, char losersStone, const LostPositions &lost, EndingSearch &search)
{
    const Layout layout(claim.board);
    const Graph graph(claim.board, layout, losersStone);
    const Challenge challenge(graph);
    for (int point = 0; point < std::ssize(claim.replies); ++point) {
        const std::optional<int> reply = claim.replies[point];
        const int cell = layout.cells[point];
        if (!(challenge.moves & only(point))) {
            if (reply)
                throw InputError(translatable("proof", "Cell %1 takes no reply, and must have a dash."), cell);
        } else if (!reply) {
            throw InputError(translatable("proof", "The move at cell %1 has no reply."), cell);
        } else if (!isShownLost(afterLegalMove(graph.after(point), *reply), challenge.size, lost, search)) {
            throw InputError(translatable("proof", "Nothing shows that the reply %1 wins against the move at cell %2."),
                             *reply, cell);
        }
    }
}

} // namespace liberty::proof
