#include "core/games/nopass/Bounds.h"

namespace liberty::nopass {

std::optional<cgt::Outcome> Interval::outcome() const
{
    return store->outcome(lower) == store->outcome(upper) ? std::optional(store->outcome(lower)) : std::nullopt;
}

Interval Interval::negated() const
{
    return {negative(*store, *this), store};
}

std::pair<cgt::Dyadic, cgt::Dyadic> Interval::roundedStops() const
{
    const cgt::Dyadic grain = cgt::Dyadic::fraction(1, 4);
    return {store->rightStop(lower).floorTo(grain), -(-store->leftStop(upper)).floorTo(grain)};
}

std::string Interval::Limit::toString() const
{
    return (number == 0 ? (isOver ? "" : "-") : number.toString() + (isOver ? "+" : "-")) + "over";
}

std::string Interval::Limit::toText(cgt::Notation notation) const
{
    return (number == 0 ? "" : cgt::toText(number, notation) + " + ") + (isOver ? "over" : "under");
}

std::optional<Interval::Limit> Interval::limit() const
{
    for (const bool isOver : {true, false}) {
        const Bounds bounds = isOver ? Bounds(*this) : negative(*store, *this);
        const cgt::Dyadic number = store->rightStop(bounds.lower);
        const bool isJustAbove =
            store->cuts(bounds.lower).right == cgt::Cut::above(number) && store->leftStop(bounds.lower) == number;
        const cgt::Dyadic gap = store->leftStop(bounds.upper) - number;
        if (isRough && isJustAbove && number.exponent() <= 4 && gap > 0 && gap <= cgt::Dyadic::fraction(1, 8))
            return Limit{isOver ? number : -number, isOver};
    }
    return std::nullopt;
}

Interval intervalOf(const cgt::Arithmetic &arithmetic, Bounds bounds)
{
    return {bounds, arithmetic.valueOf(bounds.lower).store};
}

Bounds negative(const cgt::GameStore &store, Bounds bounds)
{
    return {store.negative(bounds.upper), store.negative(bounds.lower), bounds.isRough};
}

Bounds sum(cgt::Arithmetic &arithmetic, Bounds a, Bounds b)
{
    const cgt::Game lower = arithmetic.sum(a.lower, b.lower);
    if (a.isExact() && b.isExact())
        return Bounds::exactly(lower);
    return {lower, arithmetic.sum(a.upper, b.upper), a.isRough || b.isRough};
}

bool isBetter(cgt::Arithmetic &arithmetic, Bounds a, Bounds b)
{
    return (a.lower != b.lower || a.upper != b.upper) && arithmetic.lessOrEqual(b.lower, a.lower) &&
           arithmetic.lessOrEqual(b.upper, a.upper);
}

} // namespace liberty::nopass
