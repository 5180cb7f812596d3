#pragma once

#include "tests/support/Games.h"
#include "tests/support/PlainGames.h"

#include <random>

namespace liberty::test {

/// Random forms, each built twice: by the product, and as a plain tree.
class RandomGames : public Games {
public:
    struct Twin {
        cgt::Game game;
        PlainGames::Id plain;
    };

    PlainGames plain;

    Twin next(int depth = 3)
    {
        if (depth == 0 || m_random() % 6 == 0) {
            const auto numerator = m_random() % 2 == 0 ? 0 : static_cast<int>(m_random() % 13) - 6;
            const auto number = cgt::Dyadic::fraction(numerator, static_cast<int>(m_random() % 3));
            return {arithmetic.number(number), plain.number(number)};
        }
        std::array<cgt::GameList, 2> options;
        PlainGames::Form form;
        for (const int side : {0, 1})
            for (auto count = (m_random() % 8 + 2) / 3; count > 0; --count) {
                const Twin option = next(depth - 1);
                options[side].push_back(option.game);
                (side == 0 ? form.left : form.right).push_back(option.plain);
            }
        return {arithmetic.make(options[0], options[1]), plain.make(form)};
    }

    PlainGames::Id copyOf(cgt::Game game) { return plain.copyOf(arithmetic.store(), game); }

private:
    std::mt19937 m_random{2024};
};

} // namespace liberty::test
