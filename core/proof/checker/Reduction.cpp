#include "core/proof/checker/Reduction.h"

#include <algorithm>

namespace liberty::proof {
namespace {

/// A form is lists of numbers of points, each ended by one of these bytes or, for a point, by its four traits.
enum Terminator : char { Traits = maxPoints, MoversChain = Traits + 16, OthersChain, EndOfPart };

Set partOf(const Graph &graph, int point)
{
    Set part = 0;
    for (Set added = only(point); added != 0; added &= ~part) {
        part |= added;
        added = graph.linksOf(added);
        for (const Player *player : {&graph.mover, &graph.other})
            for (const Set chain : player->chains)
                added |= chain & part ? chain : 0;
    }
    return part;
}

std::string listPart(const Graph &graph, Set part, const Layout::Order &order, const Player &mover, const Player &other)
{
    std::string text;
    std::array<int, maxPoints> numbers; // Of the points listed so far.
    const auto renumbered = [&](Set set) {
        Set result = 0;
        forEachIn(set, [&](int point) { result |= only(numbers[point]); });
        return result;
    };
    const auto append = [&](Set set, int terminator) {
        forEachIn(set, [&](int number) { text += static_cast<char>(number); });
        text += static_cast<char>(terminator);
    };
    Set listed = 0;
    int count = 0;
    for (const int point : order) {
        if (!(part & only(point)))
            continue;
        int traits = 0;
        for (const Set set : {mover.legal, mover.needy, other.legal, other.needy})
            traits = 2 * traits + (set & only(point) ? 1 : 0);
        append(renumbered(graph.linksOf(only(point)) & listed), Traits + traits);
        numbers[point] = count++;
        listed |= only(point);
    }
    for (const Player *player : {&mover, &other}) {
        decltype(Player::chains) chains;
        for (const Set chain : player->chains)
            if (chain & part)
                chains.push_back(renumbered(chain));
        std::ranges::sort(chains);
        for (const Set chain : std::span(chains.begin(), std::ranges::unique(chains).begin()))
            append(chain, player == &mover ? MoversChain : OthersChain);
    }
    append(0, EndOfPart);
    return text;
}

} // namespace

std::string reduce(Graph &graph, std::span<const Layout::Order> orders)
{
    const auto formOf = [&](Set part, const Player &mover, const Player &other) {
        std::string least = listPart(graph, part, orders.front(), mover, other);
        for (const Layout::Order &order : orders.subspan(1))
            least = std::min(least, listPart(graph, part, order, mover, other));
        return least;
    };
    graph.removeSpares();
    absl::InlinedVector<std::pair<std::string, Set>, 8> parts;
    for (Set left = graph.points(); left != 0;) {
        const Set part = partOf(graph, std::countr_zero(left));
        left &= ~part;
        std::string form = formOf(part, graph.mover, graph.other);
        const auto negative = std::ranges::find_if(parts, [&](const auto &earlier) {
            return earlier.first.size() == form.size() && earlier.first == formOf(part, graph.other, graph.mover);
        });
        if (negative == parts.end()) {
            parts.emplace_back(std::move(form), part);
        } else {
            graph.remove(part | negative->second);
            parts.erase(negative);
        }
    }
    std::ranges::sort(parts);
    std::string whole;
    for (const auto &[form, part] : parts)
        whole += form;
    return whole;
}

} // namespace liberty::proof
