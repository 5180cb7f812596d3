#pragma once

#include "core/board/BoardText.h"
#include "core/placement/Ruleset.h"
#include "tests/support/NoGoOracle.h"

namespace liberty::test {

/// The placement games straight from their rules, on whole boards: no parts, and no simplification.
class PlacementOracle {
public:
    explicit PlacementOracle(Ruleset ruleset) : m_ruleset(ruleset) {}

    bool isLegal(const Position &position) const
    {
        if (m_ruleset == Ruleset::NoGo)
            return NoGoOracle::everyChainBreathes(position);
        for (const Point a : position.board().points())
            for (const Point b : position.board().neighbours(a))
                if (isStone(position[a]) && isStone(position[b]) &&
                    m_ruleset == (position[a] == position[b] ? Ruleset::Col : Ruleset::Snort))
                    return false;
        return true;
    }

    std::vector<Position> options(const Position &position, Colour mover) const
    {
        std::vector<Position> found;
        for (const Point a : position.board().points()) {
            if (position[a] != Cell::Empty)
                continue;
            const Position next = position.with({mover, a});
            if (m_ruleset == Ruleset::Cram) {
                for (const Point b : position.board().neighbours(a))
                    if (a < b && position[b] == Cell::Empty)
                        found.push_back(next.with({mover, b}));
            } else if (isLegal(next)) {
                found.push_back(next);
            }
        }
        return found;
    }

    PlainGames::Id tree(const Position &position, PlainGames &games)
    {
        const std::string key = toText(position);
        if (const auto known = m_trees.find(key); known != m_trees.end())
            return known->second;
        PlainGames::Form form;
        for (const Colour colour : bothColours)
            for (const Position &next : options(position, colour))
                (colour == Colour::Black ? form.left : form.right).push_back(tree(next, games));
        return m_trees[key] = games.make(form);
    }

private:
    Ruleset m_ruleset;
    std::map<std::string, PlainGames::Id> m_trees;
};

} // namespace liberty::test
