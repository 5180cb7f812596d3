#include "core/rules/SearchTree.h"

#include <algorithm>
#include <cmath>

namespace liberty {
namespace {

// Set by short matches of NoGo on 7x7.
constexpr float priorVisits = 20;
constexpr float priorBias = 0.6F;
constexpr float maxLaterWeight = 2500;
constexpr float visitsBeforeExpansion = 8;

/// Past this, a float no longer grows by small amounts. The sums are halved, which keeps their ratios.
constexpr float largestSum = 1 << 20;

} // namespace

/// The move's own results, eked out by the later ones while they are few. It needs no term for exploration: the later
/// results keep coming in for moves that are not tried.
float SearchTree::Node::promise() const
{
    const float later = laterVisits + priorVisits;
    const float laterRate = (laterWorth + (0.5F + prior) * priorVisits) / later;
    const float weight = later / (1 + later / maxLaterWeight);
    return (worth + weight * laterRate) / (visits + weight) + priorBias * prior / std::sqrt(visits + 1);
}

SearchTree::SearchTree(Evaluator &evaluator, Colour mover, std::shared_ptr<MemoryAccount> memory,
                       const std::function<bool(int)> &isAllowed)
    : m_evaluator(evaluator), m_mover(mover), m_lease(std::move(memory))
{
    m_evaluator.restart();
    expand(m_root, mover);
    std::erase_if(m_root.children, [&](const Node &child) { return !isAllowed(child.move); });
    m_scores.resize(m_root.children.size());
}

std::size_t SearchTree::Node::bytesBelow() const
{
    std::size_t bytes = children.size() * sizeof(Node);
    for (const Node &child : children)
        bytes += child.bytesBelow();
    return bytes;
}

void SearchTree::inherit(SearchTree &earlier, const Moves &moves)
{
    Node *heir = &earlier.m_root;
    Colour mover = earlier.m_mover;
    for (const Move &move : moves) {
        const auto next = std::ranges::find(heir->children, move,
                                            [&](const Node &child) { return m_evaluator.moveOf(mover, child.move); });
        if (next == heir->children.end())
            return;
        heir = &*next;
        mover = opponent(mover);
    }
    earlier.m_lease.release(earlier.m_lease.bytes());
    if (!m_lease.tryDraw(heir->bytesBelow()))
        return;
    for (std::size_t index = 0; index < m_root.children.size(); ++index) {
        Node &child = m_root.children[index];
        if (const auto known = std::ranges::find(heir->children, child.move, &Node::move);
            known != heir->children.end()) {
            known->prior = child.prior; // An evaluator knows more at its start.
            child = std::move(*known);
            m_scores[index] = {static_cast<std::uint64_t>(child.visits), static_cast<std::uint64_t>(child.wins),
                               child.leads};
        }
    }
}

void SearchTree::runPlayout()
{
    m_evaluator.restart();
    for (const Colour colour : bothColours)
        m_played[colour].assign(m_evaluator.moveCount(), 0);
    visitBestChild(m_root, m_mover);
}

std::vector<int> SearchTree::lineAfter(std::size_t first) const
{
    std::vector<int> line;
    for (const Node *node = &m_root.children[first]; node;) {
        line.push_back(node->move);
        const auto next = std::ranges::max_element(node->children, {}, &Node::visits);
        node = next != node->children.end() && next->visits > 0 ? &*next : nullptr;
    }
    return line;
}

SearchTree::Result SearchTree::visit(Node &node, Colour mover)
{
    // Some memory is left to the solver, whose proof is worth more than a deeper tree.
    if (node.visits == visitsBeforeExpansion && m_lease.account().used() < m_lease.account().cap() / 4 * 3) {
        expand(node, mover);
        if (!m_lease.tryDraw(node.children.size() * sizeof(Node)))
            std::vector<Node>().swap(node.children);
    }
    Result result{};
    if (node.children.empty()) {
        result.lead = m_evaluator.finish(mover, m_played);
        result.worth = m_evaluator.worthOf(result.lead);
    } else {
        result = visitBestChild(node, mover);
    }
    node.visits += 1;
    node.worth += result.worthTo(opponent(mover));
    node.wins += (result.lead > 0) == (mover == Colour::White) ? 1.0F : 0.0F;
    node.leads += result.lead;
    if (node.visits > largestSum)
        for (float *sum : {&node.visits, &node.worth, &node.wins, &node.leads})
            *sum /= 2;
    return result;
}

SearchTree::Result SearchTree::visitBestChild(Node &node, Colour mover)
{
    Node *best = &node.children.front();
    float bestPromise = std::numeric_limits<float>::lowest();
    for (Node &child : node.children)
        if (const float promise = child.promise(); promise > bestPromise) {
            best = &child;
            bestPromise = promise;
        }
    m_evaluator.play(mover, best->move);
    const Result result = visit(*best, opponent(mover));
    if (&node == &m_root) {
        Score &score = m_scores[best - node.children.data()];
        ++score.playouts;
        score.wins += (result.lead > 0) == (mover == Colour::Black) ? 1 : 0;
        score.leads += result.lead;
    }

    std::uint8_t *played = m_played[mover].data();
    played[best->move] = 1;
    const float worth = result.worthTo(mover);
    for (Node &child : node.children) {
        const float wasPlayed = played[child.move];
        child.laterVisits += wasPlayed;
        child.laterWorth += wasPlayed * worth;
    }
    if (best->laterVisits > largestSum)
        for (Node &child : node.children)
            for (float *sum : {&child.laterVisits, &child.laterWorth})
                *sum /= 2;
    return result;
}

void SearchTree::expand(Node &node, Colour mover)
{
    const std::vector<Evaluator::Option> options = m_evaluator.options(mover);
    node.children.reserve(options.size());
    for (const auto [move, prior] : options) // Chance breaks ties.
        node.children.push_back({move, prior + 1e-5F * static_cast<float>(m_evaluator.randomBelow(100))});
}

} // namespace liberty
