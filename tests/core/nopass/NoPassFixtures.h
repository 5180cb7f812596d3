#pragma once

#include "core/board/BoardText.h"
#include "core/games/nopass/EyeValuer.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/games/nopass/Search.h"
#include "tests/core/nopass/NoPassOracle.h"
#include "tests/support/Games.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

namespace liberty::test {

/// No-pass Go after moves at those points, Black first.
inline Game gameAfter(std::string_view start, const std::vector<std::string> &points = {}, RuleOptions options = {})
{
    Game game(noPassRules(), readPosition(start), Colour::Black, options);
    for (const std::string &point : points)
        game.play({game.toMove(), game.board().pointNamed(point)});
    return game;
}

inline void expectEyeRows(int fewestPoints, int mostPoints)
{
    Games games;
    nopass::EyeValuer valuer(games.arithmetic);
    int checked = 0;
    for (const Row &row : readTable("no-pass-eyes.tsv")) {
        const int points = std::stoi(row.at("points"));
        if (points < fewestPoints || points > mostPoints)
            continue;
        const nopass::Eye eye = nopass::readEye(row.at("shape"));
        const nopass::Bounds bounds = valuer.value(eye);
        EXPECT_EQ(eye.points.size(), points) << row.at("shape");
        EXPECT_EQ(games.text(bounds.lower), games.canonical(row.at("lower"))) << row.at("shape");
        EXPECT_EQ(games.text(bounds.upper), games.canonical(row.at("upper"))) << row.at("shape");
        EXPECT_FALSE(bounds.isRough) << row.at("shape");
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

inline void expectSearchRow(const Row &row)
{
    const Game game = gameAfter(row.at("board"));
    nopass::Search search(game, {});
    EXPECT_EQ(search.solve(game, Colour::Black)->wins, row.at("black_first") == "win") << row.at("board");
    EXPECT_EQ(search.solve(game, Colour::White)->wins, row.at("white_first") == "win") << row.at("board");
}

/// The rows whose search takes seconds.
inline bool isHeavySearchRow(const Row &row)
{
    return row.at("note").starts_with("empty") && std::ranges::count(row.at("board"), '.') > 8;
}

} // namespace liberty::test
