#pragma once

#include "core/games/nogo/solver/MoveLister.h"
#include "core/games/nogo/solver/SharedAttempt.h"

namespace liberty::nogo::solver {

/// One thread's depth-first search for the winner. All threads walk the same tree, and each leaves to the others the
/// moves that they have begun, until it has no other move to try. This is Weill's ABDADA.
///
/// A Tree holds one node for each depth, and has:
/// - size(depth), the number of points still to be played there;
/// - expand(depth, children), which lists with their keys the children that no bound settles, or returns true with a
///   winning move as the only child;
/// - rate(depth, children), which gives their scores to those that the table leaves, if there are several;
/// - descend(depth, child), which makes a child the node one deeper;
/// - learn(depth, children, winner, nodes), which hears what won, and at what cost.
///
/// If it pays to choose with more care in some nodes, it also has:
/// - isLarge(depth), which says so, and makes the search look ahead there;
/// - advise(depth, children), which first improves their scores.
template <class Tree>
class ThreadSearch {
public:
    ThreadSearch(Tree &tree, TranspositionTable &table, SharedAttempt &shared, const Budget &budget, std::uint64_t seed)
        : m_tree(tree), m_table(table), m_attempt(shared), m_meter(budget), m_lister(tree, table, seed, &m_meter)
    {
    }
    ThreadSearch(const ThreadSearch &) = delete;
    ThreadSearch &operator=(const ThreadSearch &) = delete;
    /// However this thread's search ended, the others need not go on.
    ~ThreadSearch()
    {
        m_attempt.count(m_meter.nodes() - m_nodesCounted);
        m_attempt.end();
    }

    /// Whether the mover wins at `depth`. Nothing if the attempt ended first.
    std::optional<bool> moverWins(int depth = 0)
    {
        const bool wins = search(depth);
        return m_abandonedFrom == never ? std::optional(wins) : std::nullopt;
    }

private:
    static constexpr int never = std::numeric_limits<int>::max();
    /// Below this, searching a position twice is cheaper than telling the others.
    static constexpr int sharedFromSize = 9;

    struct Step {
        Key key;
        int spare;
        int depth;
    };

    /// The result means nothing once this depth is abandoned.
    bool search(int depth)
    {
        if (m_meter.nodes() - m_nodesCounted >= 256) [[unlikely]] {
            checkOnOthers();
            if (m_abandonedFrom != never)
                return false;
        }
        m_meter.tick();
        const std::uint64_t nodesBefore = m_meter.nodes();
        if (m_lister.list(depth))
            return true;
        const std::span<Child> children = m_lister.childrenAt(depth).all();
        const bool isShared = m_tree.size(depth) >= sharedFromSize;
        std::size_t deferred = 0;
        for (std::size_t index = 0; index < children.size(); ++index) {
            bringBestToFront(children.subspan(index));
            const Child child = children[index];
            // A likely win is better joined than left: no other move will be needed.
            if (isShared && index > 0 && child.score < 0 && m_attempt.isMarked(child.key)) {
                std::swap(children[deferred++], children[index]);
                continue;
            }
            if (winsBy(depth, child, index > 0, isShared)) {
                m_tree.learn(depth, children, child, m_meter.nodes() - nodesBefore);
                return true;
            }
            if (m_abandonedFrom != never)
                return false;
        }
        for (const Child &child : children.first(deferred)) {
            if (winsBy(depth, child, true, isShared))
                return true;
            if (m_abandonedFrom != never)
                return false;
        }
        return false;
    }

    bool winsBy(int depth, const Child &child, bool mayBeKnown, bool isShared)
    {
        if (mayBeKnown)
            if (const std::optional<bool> replyWins = m_table.find(child.key, child.spare))
                return !*replyWins;
        if (isShared) {
            m_attempt.mark(child.key);
            m_path.push_back({child.key, child.spare, depth + 1});
        }
        const std::uint64_t nodesBefore = m_meter.nodes();
        m_tree.descend(depth, child);
        bool replyWins = search(depth + 1);
        if (m_abandonedFrom == depth + 1) {
            replyWins = m_resultOfAbandoned;
            m_abandonedFrom = never;
        } else if (m_abandonedFrom == never) {
            m_table.insert(child.key, child.spare, replyWins, m_meter.nodes() - nodesBefore);
        }
        if (isShared) {
            m_attempt.unmark(child.key);
            m_path.pop_back();
        }
        return !replyWins && m_abandonedFrom == never;
    }

    /// Sees whether the attempt is over, or another thread has settled a position on the way here.
    void checkOnOthers()
    {
        m_attempt.count(m_meter.nodes() - m_nodesCounted);
        m_nodesCounted = m_meter.nodes();
        if (m_attempt.isOver()) {
            m_abandonedFrom = 0;
            return;
        }
        for (const Step &step : m_path)
            if (const std::optional<bool> known = m_table.find(step.key, step.spare)) {
                m_abandonedFrom = step.depth;
                m_resultOfAbandoned = *known;
                return;
            }
    }

    Tree &m_tree;
    TranspositionTable &m_table;
    SharedAttempt &m_attempt;
    Meter m_meter;
    MoveLister<Tree> m_lister;
    std::vector<Step> m_path;
    std::uint64_t m_nodesCounted = 0;
    int m_abandonedFrom = never;
    bool m_resultOfAbandoned = false;
};

} // namespace liberty::nogo::solver
