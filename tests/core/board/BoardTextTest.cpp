#include "core/board/BoardText.h"
#include "tests/support/Games.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(BoardText, ReadsBoardsAsPeopleTypeThem)
{
    for (const char *text : {".X.|O.#", ".x./o.#", ".B.\nw.#\n", " . X . \r\n\r\n O . # \r\n", "\ufeff.X.\rO.#",
                             ".\tX\t.\nO\t.\t#", "|.X.|\n|O.#|", "My position, no. 2\n\n.X.\nO.#",
                             "Problem 1\n.X.\nO.#", "  A B C\n2 . X . 2\n1 O . # 1\n  a b c", "Example\n.X.|O.#",
                             "2x3\n.X.\nO.#", "  1 2 3\n1 . X .\n2 O . #", ".\u00a0X\u00a0.|O.#"})
        EXPECT_EQ(toText(readPosition(text)), ".X.|O.#") << text;
}

TEST(BoardText, ReadsSizes)
{
    for (const char *text : {"2x3", "2X3", " 2 x 3\n", "2×3"})
        EXPECT_EQ(toText(readPosition(text)), "...|...") << text;
    EXPECT_EQ(readPosition("..").board(), Board(1, 2));
}

TEST(BoardText, ReadsBackWhatItWrites)
{
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        const Position position = randomPosition(random, 6, 6, 8);
        EXPECT_EQ(readPosition(toText(position)), position) << toText(position);
        EXPECT_EQ(readPosition(toDrawing(position)), position) << toText(position);
    }
    for (const Board &board : {Board(52, 52), Board(1, 256), Board(256, 1)})
        EXPECT_EQ(readPosition(toDrawing(Position(board))), Position(board));
}

TEST(BoardText, NamesTheCauseAndThePlace)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"...|..", "row 2 from the top (column 5) has length 2, but the first has length 3"},
        {"..Z.", "'Z' at column 3"},
        {"...\n.é.", "'é' at line 2, column 2"},
        {"..?\n...", "'?' at line 1, column 3"},
        {"ZZZ\n...", "'Z' at line 1, column 1"},
        {"XXOQ\nXX..", "'Q' at line 1, column 4"},
        {"0X.\n0..", "'0' at line 1, column 1"},
        {"0X.", "'0' at column 1"},
        {std::string("..\0", 3), "0x00 at column 3"},
        {"53x53", "outside the limits"},
        {"0x4", "outside the limits"},
        {"99999999999x1", "past the limit"},
        {std::string(257, '.'), "outside the limits"},
        {std::string(2'000'000, '.'), "over 1 MB"},
        {" \n", "no board"}};
    for (const auto &item : cases) {
        const std::string message = errorOf([&] { readPosition(item.first); });
        EXPECT_NE(message.find(item.second), std::string::npos) << message;
    }
}

} // namespace
} // namespace liberty::test
