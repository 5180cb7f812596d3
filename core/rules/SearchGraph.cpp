#include "core/rules/SearchGraph.h"

#include <cmath>
#include <ranges>

namespace liberty {

/// Its values are those of the player to move: the mean of the first opinion and of each visit to a move.
struct SearchGraph::Node {
    struct Edge {
        Node *child = nullptr;
        std::uint32_t visits = 0;
        std::uint32_t walkers = 0; ///< Walks that have gone down here and not come back. They count as losses.
    };

    Opinion opinion;          ///< The moves that have been tried come first, and then the likeliest.
    std::vector<Edge> edges;  ///< Of those that have been tried.
    std::uint32_t visits = 0; ///< 0 while it is being judged.
    float chance = 0;
    float lead = 0;
    bool isReachable = false;

    float worthToOpponent() const { return worthOf(1 - chance, -lead); }
    std::size_t bytes() const { return 2 * sizeof(Node) + opinion.choices.capacity() * sizeof(Opinion::Choice); }

    std::size_t mostPromising() const
    {
        // On 9x9, values half as much again play about as well.
        constexpr float curiosity = 0.4F;
        constexpr float doubtOfUntried = 0.1F;
        const float urge = curiosity * std::sqrt(static_cast<float>(visits));
        const float own = worthOf(chance, lead);
        std::size_t best = 0;
        float bestPromise = std::numeric_limits<float>::lowest();
        float triedShare = 0;
        for (std::size_t index = 0; index < edges.size(); ++index) {
            const Edge &edge = edges[index];
            const auto tries = static_cast<float>(1 + edge.visits + edge.walkers);
            const float worth = edge.child->visits > 0 ? edge.child->worthToOpponent() : own;
            const float promise =
                worth + (urge * opinion.choices[index].share - static_cast<float>(edge.walkers)) / tries;
            triedShare += opinion.choices[index].share;
            if (promise > bestPromise) {
                best = index;
                bestPromise = promise;
            }
        }
        const bool triesAnother =
            edges.size() < opinion.choices.size() &&
            own - doubtOfUntried * std::sqrt(triedShare) + urge * opinion.choices[edges.size()].share > bestPromise;
        return triesAnother ? edges.size() : best;
    }

    std::size_t indexOf(int move) const
    {
        return std::ranges::find(opinion.choices, move, &Opinion::Choice::move) - opinion.choices.begin();
    }

    /// An untried move is made the next to be tried.
    std::size_t bringForward(int move)
    {
        const std::size_t index = indexOf(move);
        if (index <= edges.size())
            return index;
        const auto place = opinion.choices.begin() + static_cast<std::ptrdiff_t>(index);
        std::rotate(opinion.choices.begin() + std::ssize(edges), place, place + 1);
        return edges.size();
    }

    void update()
    {
        visits = 1;
        double chances = opinion.chance;
        double leads = opinion.lead;
        for (const Edge &edge : edges) {
            visits += edge.visits;
            chances += edge.visits * (1.0 - edge.child->chance);
            leads -= edge.visits * static_cast<double>(edge.child->lead);
        }
        chance = static_cast<float>(chances / visits);
        lead = static_cast<float>(leads / visits);
    }
};

SearchGraph::SearchGraph(std::shared_ptr<MemoryAccount> memory) : m_lease(std::move(memory)) {}

SearchGraph::~SearchGraph() = default;

void SearchGraph::setRoot(Evaluator &evaluator, Colour mover)
{
    constexpr std::size_t fewNodes = 20'000;
    Intuition &intuition = *evaluator.intuition();
    evaluator.restart();
    if (m_isDamaged)
        m_nodes.clear();
    std::unique_ptr<Node> &root = m_nodes[intuition.key(mover)];
    if (!root) {
        root = std::make_unique<Node>();
        intuition.submit(mover);
        adopt(*root, std::move(intuition.opinions().front()));
    }
    m_root = root.get();
    m_mover = mover;
    if (m_nodes.size() > fewNodes + 2 * m_nodesKept || isFull())
        dropUnreachable();
    m_isDamaged = false;
}

std::optional<int> SearchGraph::grow(Evaluator &evaluator, int walks, std::optional<int> firstMove)
try {
    std::vector<Walk> waiting;
    std::unique_lock lock(m_mutex);
    if (isFull())
        return std::nullopt;
    int counted = 0;
    for (End end = End::NewPosition; walks > 0 && end != End::BeingJudged; --walks) {
        Walk walk;
        end = walkDown(evaluator, firstMove, walk);
        counted += end == End::BeingJudged ? 0 : 1;
        if (end == End::NewPosition)
            waiting.push_back(std::move(walk));
        else
            walkBack(walk, end == End::KnownPosition);
    }
    if (waiting.empty())
        return counted;
    lock.unlock();
    std::vector<Opinion> opinions = evaluator.intuition()->opinions();
    lock.lock();
    for (std::size_t index = 0; index < waiting.size(); ++index) {
        adopt(*waiting[index].leaf, std::move(opinions[index]));
        walkBack(waiting[index], true);
    }
    return counted;
} catch (const std::bad_alloc &) {
    const std::scoped_lock lock(m_mutex);
    m_isDamaged = true;
    return std::nullopt;
}

SearchGraph::End SearchGraph::walkDown(Evaluator &evaluator, std::optional<int> firstMove, Walk &walk)
{
    Intuition &intuition = *evaluator.intuition();
    evaluator.restart();
    Colour mover = m_mover;
    for (Node *node = m_root; !node->opinion.choices.empty(); node = walk.leaf) {
        const std::size_t index = firstMove && node == m_root ? node->bringForward(*firstMove) : node->mostPromising();
        evaluator.play(mover, node->opinion.choices[index].move);
        mover = opponent(mover);
        bool isNew = false;
        if (index == node->edges.size()) {
            std::unique_ptr<Node> &child = m_nodes[intuition.key(mover)];
            isNew = !child;
            if (isNew)
                child = std::make_unique<Node>();
            node->edges.push_back({child.get()});
        }
        Node::Edge &edge = node->edges[index];
        ++edge.walkers;
        walk.steps.emplace_back(node, index);
        walk.leaf = edge.child;
        if (isNew) {
            intuition.submit(mover);
            return End::NewPosition;
        }
        if (edge.child->visits == 0)
            return End::BeingJudged;
        if (edge.child->visits > edge.visits + edge.walkers - 1) // Other ways have led there, and it has news.
            break;
    }
    return End::KnownPosition;
}

void SearchGraph::walkBack(const Walk &walk, bool counts)
{
    for (const auto &[node, index] : std::views::reverse(walk.steps)) {
        Node::Edge &edge = node->edges[index];
        --edge.walkers;
        edge.visits += counts ? 1 : 0;
        node->update();
    }
}

void SearchGraph::adopt(Node &node, Opinion opinion)
{
    node.opinion = std::move(opinion);
    std::ranges::sort(node.opinion.choices, std::greater(), &Opinion::Choice::share);
    node.update();
    m_isRefused |= !m_lease.tryDraw(node.bytes());
}

/// Most of the memory is left to the solver, whose proof is worth more than a deeper search.
bool SearchGraph::isFull() const
{
    constexpr std::uint32_t mostVisits = 1U << 31;
    return m_isRefused || m_isDamaged || m_lease.bytes() > m_lease.account().cap() / 4 || m_root->visits >= mostVisits;
}

void SearchGraph::dropUnreachable()
{
    std::size_t bytes = 0;
    m_root->isReachable = true;
    for (std::vector<Node *> open{m_root}; !open.empty();) {
        const Node *node = open.back();
        open.pop_back();
        bytes += node->bytes();
        for (const Node::Edge &edge : node->edges)
            if (!std::exchange(edge.child->isReachable, true))
                open.push_back(edge.child);
    }
    absl::erase_if(m_nodes, [](const auto &entry) { return !std::exchange(entry.second->isReachable, false); });
    m_nodesKept = m_nodes.size();
    m_lease.release(m_lease.bytes());
    m_isRefused = !m_lease.tryDraw(bytes);
}

std::vector<SearchGraph::Branch> SearchGraph::branches() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Branch> all;
    for (const auto &[move, share] : m_root->opinion.choices) {
        const Node::Edge edge = all.size() < m_root->edges.size() ? m_root->edges[all.size()] : Node::Edge();
        all.push_back(edge.visits > 0 ? Branch{move, share, edge.visits, 1 - edge.child->chance, -edge.child->lead}
                                      : Branch{move, share, 0, m_root->chance, m_root->lead});
    }
    return all;
}

std::vector<int> SearchGraph::lineAfter(int firstMove) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<int> line{firstMove};
    const std::size_t index = m_root->indexOf(firstMove);
    if (index < m_root->edges.size())
        for (const Node *node = m_root->edges[index].child; !node->edges.empty();) {
            const auto next = std::ranges::max_element(node->edges, {}, &Node::Edge::visits);
            line.push_back(node->opinion.choices[next - node->edges.begin()].move);
            node = next->child;
        }
    return line;
}

} // namespace liberty
