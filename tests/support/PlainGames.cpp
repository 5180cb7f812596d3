#include "tests/support/PlainGames.h"

namespace liberty::test {

PlainGames::Id PlainGames::make(Form form)
{
    for (std::vector<Id> *side : {&form.left, &form.right}) {
        std::ranges::sort(*side);
        side->erase(std::ranges::unique(*side).begin(), side->end());
    }
    const auto [entry, isNew] = m_ids.emplace(std::move(form), m_forms.size());
    if (isNew)
        m_forms.push_back(&entry->first);
    return entry->second;
}

PlainGames::Id PlainGames::negative(Id game)
{
    if (m_negatives.contains(game))
        return m_negatives[game];
    Form result{form(game).right, form(game).left};
    for (std::vector<Id> *side : {&result.left, &result.right})
        for (Id &option : *side)
            option = negative(option);
    return m_negatives[game] = make(result);
}

PlainGames::Id PlainGames::sum(Id g, Id h)
{
    if (m_sums.contains({g, h}))
        return m_sums[{g, h}];
    Form result;
    for (const auto side : {&Form::left, &Form::right}) {
        for (const Id option : form(g).*side)
            (result.*side).push_back(sum(option, h));
        for (const Id option : form(h).*side)
            (result.*side).push_back(sum(g, option));
    }
    return m_sums[{g, h}] = make(result);
}

bool PlainGames::lessOrEqual(Id g, Id h)
{
    if (const auto known = m_order.find({g, h}); known != m_order.end())
        return known->second;
    return m_order[{g, h}] = std::ranges::none_of(form(g).left, [&](Id option) { return lessOrEqual(h, option); }) &&
                             std::ranges::none_of(form(h).right, [&](Id option) { return lessOrEqual(option, g); });
}

bool PlainGames::isCanonical(Id game)
{
    for (const Id view : {game, negative(game)})
        for (const Id option : form(view).left) {
            const auto dominates = [&](Id other) { return other != option && lessOrEqual(option, other); };
            const auto reverses = [&](Id reply) { return lessOrEqual(reply, view); };
            if (std::ranges::any_of(form(view).left, dominates) || std::ranges::any_of(form(option).right, reverses) ||
                !isCanonical(option))
                return false;
        }
    return true;
}

PlainGames::Id PlainGames::number(cgt::Dyadic value)
{
    Form result;
    if (const auto option = value.leftOption())
        result.left.push_back(number(*option));
    if (const auto option = value.rightOption())
        result.right.push_back(number(*option));
    return make(result);
}

PlainGames::Id PlainGames::copyOf(const cgt::GameStore &store, cgt::Game game)
{
    if (m_copies.contains(game))
        return m_copies[game];
    Form result;
    for (const cgt::Game option : store.left(game))
        result.left.push_back(copyOf(store, option));
    for (const cgt::Game option : store.right(game))
        result.right.push_back(copyOf(store, option));
    return m_copies[game] = store.isNumber(game) ? number(store.leftStop(game)) : make(result);
}

} // namespace liberty::test
