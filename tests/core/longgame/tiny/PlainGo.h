#pragma once

#include "core/longgame/tiny/TinyGame.h"

#include <algorithm>
#include <map>

namespace liberty::test {

/// Go by the letter of the rules, on strings, move by move. It shares only the board's adjacency with the product.
class PlainGo {
public:
    using Turn = longgame::tiny::Turn;
    using TinyRules = longgame::tiny::TinyRules;

    PlainGo(Board board, TinyRules rules)
        : m_board(std::move(board)), m_rules(rules), m_history{std::string(m_board.pointCount(), '.')}
    {
    }

    /// Tries all 3^points arrangements.
    long countLegalPositions(std::string start = {}) const
    {
        if (std::ssize(start) == m_board.pointCount())
            return cleared(cleared(start, 'X'), 'O') == start;
        start += '.';
        long count = 0;
        for (const char cell : {'.', 'X', 'O'}) {
            start.back() = cell;
            count += countLegalPositions(start);
        }
        return count;
    }

    /// Plays the turn if it is legal.
    bool play(Turn turn)
    {
        if (!turn && !m_rules.allowsPass)
            return false;
        std::string next = m_history.back();
        if (turn) {
            const bool isBlack = m_history.size() % 2 == 1;
            if (next[turn->index] != '.')
                return false;
            next[turn->index] = isBlack ? 'X' : 'O';
            next = cleared(cleared(next, isBlack ? 'O' : 'X'), isBlack ? 'X' : 'O');
            if (next[turn->index] == '.' && !m_rules.allowsSuicide)
                return false;
            for (std::size_t move = 0; move < m_history.size(); ++move)
                if (m_history[move] == next && (isPositional() || move % 2 == m_history.size() % 2))
                    return false;
        }
        m_history.push_back(next);
        return true;
    }

    /// The positions so far, one for each turn after the empty board.
    const std::vector<std::string> &history() const { return m_history; }

    /// How many games there are of each length.
    std::map<int, long> gamesByLength()
    {
        std::map<int, long> games;
        playOn(games, 0, 0);
        return games;
    }

private:
    bool isPositional() const { return m_rules.ko == Superko::Positional; }

    void playOn(std::map<int, long> &games, int stones, int passes)
    {
        if (passes == 2) {
            ++games[isPositional() ? stones : static_cast<int>(m_history.size()) - 1];
            return;
        }
        bool isStuck = true;
        for (int index = -1; index < m_board.pointCount(); ++index)
            if (play(index < 0 ? Turn() : Point{index})) {
                playOn(games, stones + (index >= 0), index < 0 ? passes + 1 : 0);
                m_history.pop_back();
                isStuck = false;
            }
        if (isStuck)
            ++games[stones];
    }

    /// Without the stones of that colour from which no empty point can be reached.
    std::string cleared(std::string cells, char colour) const
    {
        std::ranges::replace(cells, colour, '?');
        for (int round = 0; round < m_board.pointCount(); ++round)
            for (const Point point : m_board.points())
                for (const Point next : m_board.neighbours(point))
                    if (cells[point.index] == '?' && (cells[next.index] == '.' || cells[next.index] == colour))
                        cells[point.index] = colour;
        std::ranges::replace(cells, '?', '.');
        return cells;
    }

    Board m_board;
    TinyRules m_rules;
    std::vector<std::string> m_history;
};

} // namespace liberty::test
