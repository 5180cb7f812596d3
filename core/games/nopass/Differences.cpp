#include "core/games/nopass/Differences.h"

#include "core/games/nopass/Scores.h"

#include <cmath>
#include <numeric>

namespace liberty::nopass {
namespace {

void addEyeDifferences(std::vector<Difference> &list, const Count &count)
{
    const std::vector<Eye> &eyes = count.territory.eyes();
    std::vector<std::size_t> order(eyes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return eyes[index].points.size(); });
    for (const std::size_t index : order) {
        const Eye &eye = eyes[index];
        const EyeEstimate &estimate = *count.eyes[index].estimate;
        if (eye.points.size() == 1)
            continue;
        if (returnsPrisoners(count.variant) &&
            estimate.value == static_cast<double>(eye.points.size()) + eye.invaders())
            continue;
        const bool isExact = estimate.margin == 0 && 2 * estimate.value == std::round(2 * estimate.value);
        list.push_back({{isExact ? translatable("nopass", "%1's %2 is worth %3, on average.")
                                 : translatable("nopass", "%1's %2 is worth about %3."),
                         playerName(eye.owner), nameOf(eye), estimate.valueText()},
                        eye.points});
        if (estimate.invasion && estimate.invasion->gain >= 0.25)
            list.push_back({{translatable("nopass", "%1 gains about %2 by invading it at %3, even if the stone dies."),
                             playerName(opponent(eye.owner)), halvesText(estimate.invasion->gain),
                             eye.position.board().nameOf(estimate.invasion->point)},
                            {estimate.invasion->point}});
    }
}

} // namespace

std::vector<Difference> differencesOf(const Count &count)
{
    std::vector<Difference> list;
    if (!count.lead)
        return list;
    const Territory &territory = count.territory;
    const Scores scores(territory);
    if (returnsPrisoners(count.variant))
        list.push_back(
            {translatable("nopass", "An invading stone ends as a prisoner, which repays the move that it gained. "
                                    "So an eye is worth its points and its dead stones, as in territory scoring.")});
    addEyeDifferences(list, count);
    if (territory.isOpen())
        list.push_back({translatable("nopass", "The scores leave out the open ground, and the count guesses at it."),
                        territory.neutralPoints()});
    for (const Colour colour : bothColours) {
        const Scores::Side &side = scores.sides[colour];
        Points stones;
        for (const Group &group : territory.groups())
            if (group.colour == colour)
                stones.insert(stones.end(), group.stones.begin(), group.stones.end());
        if (side.groups > 0)
            list.push_back(
                {{side.groups == 1
                      ? translatable("nopass", "%1 pays for one group: %2 in the count and the stone score.")
                      : translatable("nopass", "%1 pays for %3 groups: %2 in the count and the stone score."),
                  playerName(colour), groupTax * side.groups, side.groups},
                 stones});
    }
    for (const Colour colour : bothColours) {
        Points dead = territory.dead();
        std::erase_if(dead, [&](Point stone) {
            return territory.position()[stone] != stoneOf(colour) || !territory.eyeAt(stone);
        });
        if (!dead.empty() && !returnsPrisoners(count.variant))
            list.push_back(
                {{translatable(
                      "nopass",
                      "%1's dead stones add %2 to %3's territory score. In the count they only change the eye."),
                  playerName(colour), dead.size(), playerName(opponent(colour))},
                 dead});
    }
    if (const int more = scores.sides.black.stones - scores.sides.white.stones; more != 0)
        list.push_back(
            {{translatable("nopass", "%1 leads by %2 in live stones, which only the area and stone scores count."),
              playerName(more > 0 ? Colour::Black : Colour::White), std::abs(more)}});
    return list;
}

Message nameOf(const Eye &eye)
{
    constexpr std::size_t largestSmallEye = 6;
    const Board &board = eye.position.board();
    const std::string place = board.nameOf(eye.points.front());
    if (eye.points.size() == 1)
        return {translatable("nopass", "eye of 1 point at %1"), place};
    if (eye.points.size() <= largestSmallEye)
        return {translatable("nopass", "eye of %1 points at %2"), eye.points.size(), place};
    std::size_t contacts = 0;
    for (const Point point : eye.points)
        contacts += std::ranges::count_if(board.neighbours(point),
                                          [&](Point next) { return std::ranges::binary_search(eye.points, next); });
    // A line has two contacts for each point, and a strip two points wide nearly three.
    const bool isNarrow = 4 * contacts < 9 * eye.points.size();
    return {isNarrow ? translatable("nopass", "corridor of %1 at %2") : translatable("nopass", "block of %1 at %2"),
            eye.points.size(), place};
}

} // namespace liberty::nopass
