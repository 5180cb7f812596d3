#include "core/games/nogo/Valuer.h"
#include "core/games/nogo/solver/GraphTree.h"
#include "core/games/nogo/solver/ParallelSearch.h"
#include "core/games/nogo/solver/PositionSearch.h"

namespace liberty::nogo::solver {
namespace {

/// The largest part is always searched. Middling ones are valued only if the search would be hopeless with them.
Points pointsToSearch(const Survey &survey)
{
    constexpr std::size_t searchableSize = 30;
    std::vector<Points> parts = survey.parts();
    std::ranges::stable_sort(parts, std::greater(), &Points::size);
    Points points;
    for (const Points &part : parts) {
        if (!points.empty() && (part.size() <= smallPartSize || points.size() + part.size() > searchableSize))
            break;
        points.insert(points.end(), part.begin(), part.end());
    }
    std::ranges::sort(points);
    return points;
}

/// What the moves of a line make of a graph, as `viewer` sees it. Those that lie elsewhere change nothing.
GraphState stateAfter(const LibertyGraph &graph, const Line &line, Colour viewer)
{
    ByColour<GraphState> views{graph.start(Colour::Black), graph.start(Colour::White)};
    for (const Stone move : line.moves)
        if (const std::optional<int> bit = graph.bitOf(move.point)) {
            graph.play(views[move.colour], *bit, views[opponent(move.colour)]);
            views[move.colour].assignPassed(views[opponent(move.colour)]);
        }
    return views[viewer];
}

/// Which point each bit stands for.
std::vector<std::uint64_t> layoutOf(const LibertyGraph &graph)
{
    const PointSet bits = graph.start(Colour::Black).playable();
    std::vector<std::uint64_t> layout{~bits};
    for (const int bit : Bits(bits))
        layout.push_back(static_cast<std::uint64_t>(graph.pointOf(bit).index));
    return layout;
}

template <class Word>
class GraphSearch : public PositionSearch {
public:
    GraphSearch(const Survey &survey, LibertyGraph graph, cgt::Arithmetic &arithmetic, const Tuning &tuning)
        : m_survey(survey),
          m_graph(std::move(graph)),
          m_arithmetic(arithmetic),
          m_search(arithmetic.budget(), tuning.seed, keyScheme(tuning.seed, layoutOf(m_graph)),
                   [this, tuning, histories = std::make_shared<typename GraphTree<Word>::Histories>()] {
                       return std::make_unique<GraphTree<Word>>(m_graph, m_arithmetic.work(), tuning, histories);
                   }),
          m_offGraphPartAt(survey.board().pointCount())
    {
        cgt::GameList terms;
        for (const Points &part : survey.parts())
            if (!m_graph.bitOf(part.front())) {
                terms.push_back(Valuer(m_arithmetic).valueOfPart(survey, part));
                for (const Point point : part)
                    m_offGraphPartAt[point] = &part;
            }
        m_offGraph = m_arithmetic.sum(terms);
    }

    std::optional<bool> moverWins(const Line &line, Deadline deadline) override
    {
        return m_search.moverWins(rootAfter(line), deadline);
    }

    Points promisingMoves(const Line &line) override { return m_search.promisingMoves(rootAfter(line)); }
    SavedTable savedTable() const override { return m_search.savedTable(); }
    void restore(const SavedTable &table) override { m_search.restore(table); }

private:
    /// Only the parts that the line plays in are valued again.
    GraphRoot rootAfter(const Line &line)
    {
        std::vector<const Points *> played;
        cgt::Game offGraph = m_offGraph;
        for (const Stone move : line.moves)
            if (const Points *part = m_offGraphPartAt[move.point]; part && std::ranges::count(played, part) == 0) {
                played.push_back(part);
                const LibertyGraph graph(m_survey, *part);
                Valuer valuer(m_arithmetic);
                const cgt::Game before = valuer.sumOfParts(graph, graph.start(Colour::Black));
                const cgt::Game after = valuer.sumOfParts(graph, stateAfter(graph, line, Colour::Black));
                offGraph = m_arithmetic.sum(offGraph, m_arithmetic.sum(after, cgt::negativeOf(before)));
            }
        return {stateAfter(m_graph, line, line.mover), line.mover,
                line.mover == Colour::Black ? offGraph : cgt::negativeOf(offGraph), line.playedOn(m_survey.position())};
    }

    const Survey &m_survey;
    LibertyGraph m_graph;
    cgt::Arithmetic &m_arithmetic;
    ParallelSearch<GraphTree<Word>> m_search;
    ByPoint<const Points *> m_offGraphPartAt;
    cgt::Game m_offGraph = cgt::Game::Zero; ///< The sum of the parts that are not searched, with Black as Left.
};

} // namespace

std::unique_ptr<PositionSearch> makeGraphSearch(const Survey &survey, cgt::Arithmetic &arithmetic, const Tuning &tuning)
{
    requireInReach(survey.largestPartSize());
    LibertyGraph graph(survey, pointsToSearch(survey));
    if (std::bit_width(graph.start(Colour::Black).playable()) <= 32)
        return std::make_unique<GraphSearch<std::uint32_t>>(survey, std::move(graph), arithmetic, tuning);
    return std::make_unique<GraphSearch<std::uint64_t>>(survey, std::move(graph), arithmetic, tuning);
}

} // namespace liberty::nogo::solver
