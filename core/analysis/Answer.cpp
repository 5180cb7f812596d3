#include "core/analysis/Answer.h"

namespace liberty {

std::optional<cgt::Outcome> Answer::outcome() const
{
    if (!winsMovingFirst.black || !winsMovingFirst.white)
        return std::nullopt;
    return cgt::outcomeOf(*winsMovingFirst.black, *winsMovingFirst.white);
}

std::optional<Forecast> Answer::forecast() const
{
    const Colour mover = question->game.toMove();
    if (const std::optional<bool> wins = winsMovingFirst[mover])
        return Proved{*wins ? mover : opponent(mover)};
    if (drawsMovingFirst[mover])
        return Drawn();
    return advice ? std::optional(advice->forecast) : std::nullopt;
}

std::optional<double> Answer::lead() const
{
    if (summary)
        return (question->game.toMove() == Colour::Black ? summary->leftStop : summary->rightStop).toDouble();
    if (!advice)
        return std::nullopt;
    if (forecast()->isDrawn())
        return 0;
    const Colour favourite = forecast()->favourite();
    return favourite == advice->forecast.favourite() ? advice->lead : favourite == Colour::Black ? 0.5 : -0.5;
}

void Answer::copyValues(cgt::Copier &copier)
{
    const auto copy = [&](std::optional<cgt::Value> &value) {
        if (value)
            value = copier(*value);
    };
    std::ranges::for_each(parts, copy);
    if (summary)
        summary->value = copier(summary->value);
    if (gist) {
        gist->reduced = copier(gist->reduced);
        copy(gist->weight);
    }
    for (MoveReport &move : moves)
        copy(move.value);
    for (RegionSum *sum : {&bare, &walled}) {
        std::ranges::for_each(sum->regions, copy);
        copy(sum->sum);
        copy(sum->difference);
    }
    if (count)
        count->copyValues(copier);
}

} // namespace liberty
