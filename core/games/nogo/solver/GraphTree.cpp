#include "core/games/nogo/solver/GraphTree.h"

namespace liberty::nogo::solver {
namespace {

using cgt::Game;

/// Roughly what one more move adds to a score.
constexpr float scoreOfAMove = 4;

template <class Word>
void copySets(const PlayerSets &from, typename ReducedState<Word>::Sets &to)
{
    to.legal = static_cast<Word>(from.legal);
    to.grounded = static_cast<Word>(from.grounded);
    to.chainCount = from.chainCount;
    std::ranges::transform(from.chains(), to.chains.begin(), [](PointSet set) { return static_cast<Word>(set); });
}

template <class Word>
void copyLane(const typename ChildBatch<Word>::PlayerColumns &from, int lane, typename ReducedState<Word>::Sets &to)
{
    to.legal = from.legal[lane];
    to.grounded = from.grounded[lane];
    int count = 0;
    for (int index = 0; index < from.chainCount; ++index) {
        const Word liberties = from.chains[index][lane];
        to.chains[count] = liberties;
        count += liberties != 0;
    }
    to.chainCount = count;
}

Child childAt(int index, int spare)
{
    return {.spare = static_cast<std::int16_t>(spare), .index = static_cast<std::uint16_t>(index)};
}

} // namespace

template <class Word>
GraphTree<Word>::GraphTree(const LibertyGraph &graph, const Work &work, const Tuning &tuning,
                           std::shared_ptr<Histories> histories)
    : m_graph(graph),
      m_store(*work.store),
      m_tuning(tuning),
      m_kernel(kernelFor<Word>(tuning.instructions)),
      // Mirror images meet mostly in the opening, where they are worth their cost.
      m_hash(tuning.seed, m_kernel, graph.symmetries(), std::max(sizeOf(graph.start(Colour::Black).playable()) - 6, 8)),
      m_digests(m_store, work.budget.memory()),
      m_histories(std::move(histories)),
      m_history(m_histories->moves),
      m_advisor(work.budget)
{
    const PointSet points = graph.start(Colour::Black).playable();
    for (int shift = 1; shift < bitsIn<Word>; ++shift) {
        PointSet linked = 0;
        for (const int bit : Bits(points))
            linked |= graph.neighbours(bit) >> shift & only(bit);
        if (linked != 0)
            m_layout.links[m_layout.linkCount++] = {static_cast<Word>(linked), shift};
    }
}

template <class Word>
typename GraphTree<Word>::Level &GraphTree<Word>::levelAt(int depth)
{
    if (std::ssize(m_levels) == depth) [[unlikely]]
        m_levels.push_back(std::make_unique_for_overwrite<Level>());
    return *m_levels[depth];
}

template <class Word>
int GraphTree<Word>::bitOf(const Level &level, const Child &child)
{
    return child.index < level.batch.stoneCount ? std::countr_zero(level.batch.stone[child.index])
                                                : MoveHistory<Word>::noStone;
}

template <class Word>
const OffGraphGame &GraphTree<Word>::offGraphOf(const Level &level, const Child &child)
{
    return child.index < level.batch.size ? level.childOffGraph : level.offGraphMoves[child.index - level.batch.size];
}

template <class Word>
Word GraphTree<Word>::shapeAfter(const Level &level, const Child &child)
{
    return level.ownShape | (child.index < level.batch.stoneCount ? level.batch.stone[child.index] : 0);
}

template <class Word>
void GraphTree<Word>::start(const Root &root)
{
    Level &level = levelAt(0);
    copySets<Word>(root.state.mover, level.state.mover);
    copySets<Word>(root.state.other, level.state.other);
    level.offGraph = OffGraphGame(m_store, root.offGraph);
    level.state.spare = level.offGraph.spare;
    level.state.star = 0;
    level.mover = root.mover;
    level.lastBit = level.lastOwnBit = MoveHistory<Word>::noStone;
    level.size = sizeOf(root.state.playable());
    level.ownShape = level.otherShape = 0;
    m_rootPosition = root.position;
    if (root.position)
        for (const int bit : Bits(m_graph.start(Colour::Black).playable()))
            if (const Cell cell = (*root.position)[m_graph.pointOf(bit)]; cell != Cell::Empty)
                (cell == stoneOf(root.mover) ? level.ownShape : level.otherShape) |= Word{1} << bit;
}

/// One lane for each point, and one for the star or else a spare move.
template <class Word>
void GraphTree<Word>::fillLanes(Level &level) const
{
    const ReducedState<Word> &state = level.state;
    ChildBatch<Word> &batch = level.batch;
    int lane = 0;
    for (Word moves = state.mover.legal; moves != 0; moves &= moves - 1)
        batch.stone[lane++] = moves & -moves;
    batch.stoneCount = lane;
    // Taking the star costs less than a spare move, so then there is no need to try one.
    const bool triesSpare = state.spare > 0 && state.star == 0;
    batch.size = lane + state.star + (triesSpare ? 1 : 0);
    batch.spareLane = triesSpare ? batch.size - 1 : -1;
}

template <class Word>
bool GraphTree<Word>::expand(int depth, Children &children)
{
    Level &level = *m_levels[depth];
    ChildBatch<Word> &batch = level.batch;
    fillLanes(level);
    const int laneCount = batch.size;
    const bool hasOffGraph = level.offGraph.game != Game::Zero;
    level.childOffGraph = {};
    level.offGraphMoves.clear();
    if (hasOffGraph) [[unlikely]] {
        level.childOffGraph = OffGraphGame(m_store, cgt::negativeOf(level.offGraph.game));
        forEachLeftOption(m_store, level.offGraph.game,
                          [&](Game option) { level.offGraphMoves.emplace_back(m_store, cgt::negativeOf(option)); });
        ++batch.size; // A last lane in which nothing is played.
    }
    m_kernel.makeChildren(m_layout, level.state, batch);
    children.clear(batch.size + level.offGraphMoves.size());
    if (listLanes(level, laneCount, children) || (hasOffGraph && listOffGraphMoves(level, children)))
        return true;
    if (children.size() > 0)
        writeKeys(level, children);
    return false;
}

template <class Word>
bool GraphTree<Word>::listLanes(Level &level, int laneCount, Children &children) const
{
    const ChildBatch<Word> &batch = level.batch;
    const int least = level.childOffGraph.least;
    const int most = level.childOffGraph.most;
    for (int lane = 0; lane < laneCount; ++lane) {
        const auto spare = static_cast<int>(batch.spare[lane]);
        if (spare + most <= batch.losesUpTo[lane]) {
            children.keepOnly(childAt(lane, spare));
            return true;
        }
        children.addIf(spare + least < batch.winsFrom[lane], childAt(lane, spare));
    }
    return false;
}

template <class Word>
bool GraphTree<Word>::listOffGraphMoves(Level &level, Children &children) const
{
    const ChildBatch<Word> &batch = level.batch;
    const int lane = batch.size - 1;
    for (int index = batch.size; const OffGraphGame &offGraph : level.offGraphMoves) {
        const int spare = static_cast<int>(batch.spare[lane]) + offGraph.spare;
        const Child child = childAt(index++, spare);
        if (spare + offGraph.most <= batch.losesUpTo[lane]) {
            children.keepOnly(child);
            return true;
        }
        children.addIf(spare + offGraph.least < batch.winsFrom[lane], child);
    }
    return false;
}

template <class Word>
void GraphTree<Word>::writeKeys(Level &level, Children &children)
{
    m_hash.read(level.batch, level.size);
    for (Child &child : children.all()) {
        const int lane = laneOf(level, child);
        child.key = m_hash.keyOf(lane, level.batch.star[lane] != 0);
    }
    if (level.offGraph.game != Game::Zero) [[unlikely]]
        for (Child &child : children.all())
            if (const Game game = offGraphOf(level, child).game; game != Game::Zero)
                child.key = m_hash.keyOfSum(child.key, m_digests.of(game));
}

template <class Word>
void GraphTree<Word>::rate(int depth, Children &children)
{
    Level &level = *m_levels[depth];
    ChildBatch<Word> &batch = level.batch;
    const auto tooLarge = std::ranges::upper_bound(*m_tuning.weights, level.size, {}, &Weights::fromSize);
    m_kernel.rate(m_layout, *std::prev(tooLarge), batch);
    const auto history = m_history.of(level.mover, level.lastOwnBit);
    // The larger a position, the more a wrong move costs, and the less a familiar one can make up for it.
    const float trust = std::max(1.3F - 0.03F * static_cast<float>(level.size), 0.5F);
    for (Child &child : children.all()) {
        float familiarity = history.bonus(bitOf(level, child));
        if (level.size >= ShapeHistory::fromSize && child.index < batch.stoneCount)
            familiarity += m_histories->shapes.bonus(level.mover, shapeAfter(level, child));
        child.score = batch.score[laneOf(level, child)] + trust * familiarity;
    }
    if (level.offGraph.game != Game::Zero) [[unlikely]]
        for (Child &child : children.all()) {
            const OffGraphGame &offGraph = offGraphOf(level, child);
            const double worth =
                (3 * m_store.leftStop(offGraph.game).toDouble() + m_store.rightStop(offGraph.game).toDouble()) / 4;
            child.score -= scoreOfAMove * static_cast<float>(worth + offGraph.spare);
        }
}

template <class Word>
void GraphTree<Word>::advise(int depth, Children &children)
{
    const Level &level = *m_levels[depth];
    const int contestedPoints = sizeOf(level.state.mover.legal & level.state.other.legal);
    if (contestedPoints < m_tuning.advisedFromSize || !m_rootPosition)
        return;
    Position position = *m_rootPosition;
    for (int passed = 1; passed <= depth; ++passed) {
        const Level &reached = *m_levels[passed];
        if (reached.lastBit == MoveHistory<Word>::noStone) // No board shows such a move.
            return;
        position = position.with({opponent(reached.mover), m_graph.pointOf(reached.lastBit)});
    }
    const Advisor::Advice &advice = m_advisor.adviceOn(position, level.mover, contestedPoints);
    for (Child &child : children.all())
        child.score +=
            child.index < level.batch.stoneCount ? advice.at(m_graph.pointOf(bitOf(level, child))) : -scoreOfAMove;
}

template <class Word>
void GraphTree<Word>::descend(int depth, const Child &child)
{
    Level &next = levelAt(depth + 1);
    const Level &level = *m_levels[depth];
    const ChildBatch<Word> &batch = level.batch;
    const int lane = laneOf(level, child);
    copyLane<Word>(batch.mover, lane, next.state.mover);
    copyLane<Word>(batch.other, lane, next.state.other);
    next.state.spare = child.spare;
    next.state.star = static_cast<int>(batch.star[lane]);
    next.mover = opponent(level.mover);
    next.ownShape = level.otherShape;
    next.otherShape = shapeAfter(level, child);
    next.lastOwnBit = level.lastBit;
    next.lastBit = bitOf(level, child);
    next.size = static_cast<int>(batch.points[lane]);
    next.offGraph = offGraphOf(level, child);
}

template <class Word>
void GraphTree<Word>::learn(int depth, std::span<const Child> children, const Child &winner, std::uint64_t nodes)
{
    const Level &level = *m_levels[depth];
    if (level.size >= ShapeHistory::fromSize && winner.index < level.batch.stoneCount)
        m_histories->shapes.countWin(level.mover, shapeAfter(level, winner));
    if (nodes < 3)
        return;
    const auto history = m_history.of(level.mover, level.lastOwnBit);
    const float step = history.stepFor(nodes);
    for (const Child &child : children)
        history.learn(bitOf(level, child), child.index == winner.index, step);
    m_history.shareIfDue();
}

template <class Word>
std::optional<Point> GraphTree<Word>::pointOfFirstMove(const Child &child) const
{
    const int bit = bitOf(*m_levels.front(), child);
    return bit == MoveHistory<Word>::noStone ? std::nullopt : std::optional(m_graph.pointOf(bit));
}

template <class Word>
Features GraphTree<Word>::featuresOf(int depth, const Child &child)
{
    Features features;
    m_kernel.describe(m_layout, m_levels[depth]->batch, child.index, features);
    return features;
}

template class GraphTree<std::uint32_t>;
template class GraphTree<std::uint64_t>;

} // namespace liberty::nogo::solver
