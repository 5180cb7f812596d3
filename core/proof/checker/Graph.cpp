#include "core/proof/checker/Graph.h"

#include "core/text/Message.h"

#include <algorithm>

namespace liberty::proof {
namespace {

/// Takes out the chains that have a liberty in `set`, and returns all their liberties.
Set takeChains(Player &player, Set set)
{
    Set liberties = 0;
    const auto taken = std::ranges::remove_if(player.chains, [&](Set chain) {
        liberties |= chain & set ? chain : 0;
        return (chain & set) != 0;
    });
    player.chains.erase(taken.begin(), taken.end());
    return liberties;
}

/// The rule, for the stones of others: nobody may fill the last liberty of a chain.
void forbidCaptures(Player &owner, Player &opponent)
{
    const auto taken = std::ranges::remove_if(owner.chains, [&](Set chain) {
        const bool isLast = (chain & (chain - 1)) == 0;
        opponent.legal &= isLast ? ~chain : ~Set{0};
        return isLast;
    });
    owner.chains.erase(taken.begin(), taken.end());
}

/// How many more moves `player` is sure of than `opponent` can have, on the graph.
int surplus(const Layout &layout, const Player &player, const Player &opponent, bool movesFirst)
{
    const Set sure = player.legal & ~player.needy & ~opponent.liberties() & ~layout.around(opponent.needy);
    const int turns = (std::popcount(sure & opponent.legal) + (movesFirst ? 1 : 0)) / 2;
    // Of the chains in order, so that the count does not depend on the way to the position.
    auto chains = player.chains;
    std::ranges::sort(chains);
    Set open = opponent.legal & ~sure;
    int lastLiberties = 0;
    for (const Set chain : chains)
        if ((chain & ~open) == 0) {
            open &= ~chain;
            ++lastLiberties;
        }
    return std::popcount(sure & ~opponent.legal) + 2 * turns + lastLiberties - std::popcount(opponent.legal);
}

} // namespace

Graph::Graph(const Diagram &diagram, const Layout &layoutOfDiagram, char stone) : layout(&layoutOfDiagram)
{
    for (const int cell : layout->cells)
        mover.legal |= only(layout->points[cell]);
    other.legal = mover.needy = other.needy = mover.legal;

    std::string unseen = diagram.cells;
    for (int first = 0; first < std::ssize(unseen); ++first) {
        const char colour = unseen[first];
        if (colour != 'X' && colour != 'O')
            continue;
        Set liberties = 0;
        std::vector<int> chain{first};
        unseen[first] = '#';
        for (std::size_t index = 0; index < chain.size(); ++index)
            for (const int near : diagram.neighboursOf(chain[index])) {
                if (unseen[near] == '.') {
                    liberties |= only(layout->points[near]);
                } else if (unseen[near] == colour) {
                    unseen[near] = '#';
                    chain.push_back(near);
                }
            }
        if (liberties == 0)
            throw InputError(translatable("proof", "A chain has no liberty."));
        (colour == stone ? mover : other).chains.push_back(liberties);
    }
    settle(points());
}

Set Graph::linksOf(Set set) const
{
    const Set needy = mover.needy | other.needy;
    return (layout->around(set & needy) & points()) | (layout->around(set & ~needy) & needy);
}

Graph Graph::after(int point) const
{
    Graph next = *this;
    std::swap(next.mover, next.other);
    next.spare = -spare;
    next.mover.legal &= ~only(point);
    next.other.legal &= ~only(point);
    for (Set &chain : next.mover.chains)
        chain &= ~only(point);
    const Set liberties = (takeChains(next.other, only(point)) | layout->neighbours[point]) & points() & ~only(point);
    if (mover.needy & only(point))
        next.other.chains.push_back(liberties);
    else
        next.other.needy &= ~liberties;
    next.settle(points() & ~only(point));
    return next;
}

Graph Graph::afterSpareMove() const
{
    Graph next = *this;
    std::swap(next.mover, next.other);
    next.spare = 1 - spare;
    return next;
}

void Graph::settle(Set empty)
{
    forbidCaptures(mover, other);
    forbidCaptures(other, mover);
    // The rule, for one's own stone: it needs a liberty, or a chain that has another.
    const Set besideEmpty = layout->around(empty);
    for (Player *player : {&mover, &other}) {
        player->legal &= ~player->needy | besideEmpty | player->liberties();
        player->needy &= player->legal;
    }
    // Lemma 1: whatever touches an anchor is safe, and may be an anchor in turn.
    for (const auto &[player, opponent] : {std::pair(&mover, &other), std::pair(&other, &mover)})
        for (Set left = empty & ~opponent->legal; (left & ~player->needy) != 0;) {
            const Set anchors = left & ~player->needy;
            left &= ~anchors;
            player->needy &= ~(layout->around(anchors) | takeChains(*player, anchors));
        }
}

void Graph::remove(Set set)
{
    for (Player *player : {&mover, &other}) {
        player->legal &= ~set;
        player->needy &= ~set;
        takeChains(*player, set);
    }
}

void Graph::removeSpares()
{
    const Set needy = mover.needy | other.needy;
    const Set spares =
        (mover.legal ^ other.legal) & ~needy & ~mover.liberties() & ~other.liberties() & ~layout->around(needy);
    spare += std::popcount(spares & mover.legal) - std::popcount(spares & other.legal);
    remove(spares);
}

bool Graph::moverWinsByCount() const
{
    return surplus(*layout, mover, other, true) + spare > 0;
}

bool Graph::moverLosesByCount() const
{
    return surplus(*layout, other, mover, false) - spare >= 0;
}

} // namespace liberty::proof
