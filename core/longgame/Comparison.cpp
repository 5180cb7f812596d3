#include "core/longgame/Comparison.h"

#include <algorithm>

namespace liberty::longgame {
namespace {

Phrase verdictFor(Part::Role role)
{
    switch (role) {
    case Part::Role::Control: return translatable("longgame", "The control tells them apart, at %1.");
    case Part::Role::Frozen: return translatable("longgame", "A frozen part tells them apart, at %1.");
    case Part::Role::Changing: break;
    }
    return translatable("longgame", "Only the part that is being filled tells them apart, at %1.");
}

Message someNamesOf(const Board &board, const Points &points)
{
    constexpr std::size_t mostNamed = 5;
    if (points.size() <= mostNamed)
        return Message(Phrase{"", "%1"}, board.namesOf(points));
    return Message(translatable("longgame", "%1 and %2 more points"),
                   board.namesOf(std::span(points).first(mostNamed - 2)), points.size() - mostNamed + 2);
}

} // namespace

Comparison compare(const Moment &moment, const Moment &other)
{
    Points differing;
    for (const Change change : changesBetween(other.position, moment.position))
        differing.push_back(change.point);
    if (differing.empty())
        return {.verdict =
                    moment.move == other.move
                        ? translatable("longgame", "This is the same moment. Go to any other.")
                        : translatable("longgame", "Only a pass lies between them, and a pass changes no point.")};
    const Board &board = moment.position.board();
    for (const Part &part : moment.anatomy.parts) {
        Points proof;
        std::ranges::set_intersection(differing, part.points, std::back_inserter(proof));
        if (!proof.empty())
            return {differing, proof, Message(verdictFor(part.role), someNamesOf(board, proof))};
    }
    return {differing, differing,
            Message(translatable("longgame", "They differ at %1."), someNamesOf(board, differing))};
}

} // namespace liberty::longgame
