#pragma once

#include "tests/support/PlainGames.h"

#include <algorithm>
#include <functional>

namespace liberty::test {

/// The operators straight from their definitions, on the trees of canonical forms.
class PlainOperators {
public:
    using Id = PlainGames::Id;
    using Ids = std::vector<Id>;

    explicit PlainOperators(PlainGames &games) : m_games(games) {}

    bool isNumber(Id game)
    {
        const PlainGames::Form &form = m_games.form(game);
        for (const Id left : form.left)
            for (const Id right : form.right)
                if (m_games.lessOrEqual(right, left))
                    return false;
        return std::ranges::all_of(optionsOf(game), [this](Id option) { return isNumber(option); });
    }

    bool isInteger(Id game) const { return m_games.form(game).left.empty() || m_games.form(game).right.empty(); }

    bool isAllSmall(Id game) const
    {
        return m_games.form(game).left.empty() == m_games.form(game).right.empty() &&
               std::ranges::all_of(optionsOf(game), [this](Id option) { return isAllSmall(option); });
    }

    int birthday(Id game) const
    {
        int day = 0;
        for (const Id option : optionsOf(game))
            day = std::max(day, birthday(option) + 1);
        return day;
    }

    Ids incentives(Id game)
    {
        Ids gains;
        for (const Id left : m_games.form(game).left)
            gains.push_back(m_games.sum(left, m_games.negative(game)));
        for (const Id right : m_games.form(game).right)
            gains.push_back(m_games.sum(game, m_games.negative(right)));
        return gains;
    }

    Id multiple(int count, Id game)
    {
        if (count < 0)
            return m_games.negative(multiple(-count, game));
        return count == 0 ? m_games.make({}) : m_games.sum(multiple(count - 1, game), game);
    }

    Id heated(Id game, Id by)
    {
        return isNumber(game) ? game : spread(game, {by}, [&](Id option) { return heated(option, by); });
    }

    /// Overheating, and with other amounts the Norton product.
    Id scaled(Id game, Id unit, const Ids &amounts)
    {
        if (isInteger(game))
            return multiple(m_games.form(game).left.empty() ? -birthday(game) : birthday(game), unit);
        return spread(game, amounts, [&](Id option) { return scaled(option, unit, amounts); });
    }

    Id ordinalSum(Id base, Id branch)
    {
        PlainGames::Form form = m_games.form(base);
        for (const Id left : m_games.form(branch).left)
            form.left.push_back(ordinalSum(base, left));
        for (const Id right : m_games.form(branch).right)
            form.right.push_back(ordinalSum(base, right));
        return m_games.make(form);
    }

private:
    Ids optionsOf(Id game) const
    {
        Ids options = m_games.form(game).left;
        options.insert(options.end(), m_games.form(game).right.begin(), m_games.form(game).right.end());
        return options;
    }

    Id spread(Id game, const Ids &amounts, const std::function<Id(Id)> &inner)
    {
        PlainGames::Form form;
        for (const Id amount : amounts) {
            for (const Id left : m_games.form(game).left)
                form.left.push_back(m_games.sum(inner(left), amount));
            for (const Id right : m_games.form(game).right)
                form.right.push_back(m_games.sum(inner(right), m_games.negative(amount)));
        }
        return m_games.make(form);
    }

    PlainGames &m_games;
};

} // namespace liberty::test
