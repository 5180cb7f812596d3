#include "tests/core/proof/Proofs.h"

#include "tests/support/NoGoOracle.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

/// As version 1 first wrote it, and as the manual shows it. It must hold for ever.
constexpr std::string_view storedProof = R"(liberty-proof 1
game nogo
board .......
first black
result win
move 3
ending 0
O..X.X. 4 4 - -
.O.X.X. 4 4 - -
...X... 5 5 4 2 1 1
end 3
)";

/// A proof in pieces. It is put together with a true count, so that a damaged one must fail on its logic.
struct Pieces {
    std::string top;
    std::vector<std::vector<std::string>> claims;

    explicit Pieces(std::string_view text)
    {
        const std::vector<std::string> lines = absl::StrSplit(std::string(text), '\n', absl::SkipEmpty());
        top = absl::StrJoin(lines.begin(), lines.begin() + 7, "\n") + '\n';
        for (std::size_t index = 7; index + 1 < lines.size(); ++index)
            claims.emplace_back(absl::StrSplit(lines[index], ' '));
    }

    std::string text() const
    {
        std::string whole = top;
        for (const std::vector<std::string> &words : claims)
            whole += absl::StrJoin(words, " ") + '\n';
        return whole + fmt::format("end {}\n", claims.size());
    }
};

bool fails(const std::string &text, std::string_view reason = {})
{
    const std::string flaw = flawIn(text);
    return flaw != "no error" && flaw.find(reason) != std::string::npos;
}

TEST(DamagedProofs, AStoredProofHoldsHoweverItIsSaved)
{
    for (const char *lineEnd : {"\n", "\r\n", "\r", " \n\n"})
        EXPECT_EQ(
            flawIn("\xEF\xBB\xBF" + absl::StrReplaceAll(std::string(storedProof), {{"\n", lineEnd}, {" ", " \t"}})),
            "no error");
}

TEST(DamagedProofs, EachFaultOfTheTopIsNamed)
{
    for (const auto &[from, to, reason] : {
             std::tuple("liberty-proof 1", "liberty-proof 2", "version 2"),
             {"liberty-proof", "(;GM[1]", "no proof"},
             {"game nogo", "game col", "Line 2"},
             {"game nogo\n", "", "Line 2"},
             {"board .......", "board ....|...", "Line 3"},
             {"board .......", "board ........", "Nothing shows"},
             {"board .......", "board XO.....", "no liberty"},
             {"board .......", "board ...X...", "illegal"},
             {"first black", "first red", "Line 4"},
             {"first black", "first white", "Nothing shows"},
             {"result win", "result loss", "Line 5"},
             {"result win\nmove 3", "result loss\nmove -", "Nothing shows"},
             {"move 3", "move 0", "Nothing shows"},
             {"move 3", "move 7", "from 0 to 6"},
             {"move 3", "move 99999999999999999999", "from 0 to 6"},
             {"ending 0", "ending 17", "from 0 to 16"},
             {"ending 0", "ending -1", "from 0 to 16"},
             {"\nend ", "\nend 1", "must be “end"},
         }) {
        const std::string damaged = absl::StrReplaceAll(std::string(storedProof), {{from, to}});
        EXPECT_TRUE(fails(damaged, reason)) << to << ": " << flawIn(damaged);
    }
    EXPECT_TRUE(fails(absl::StrReplaceAll(std::string(storedProof), {{"board .", "board " + std::string(59, '.')}}),
                      "at most 64"));
}

TEST(DamagedProofs, NoBeginningOfAProofHolds)
{
    for (std::size_t length = 0; length + 1 < storedProof.size(); ++length)
        EXPECT_TRUE(fails(std::string(storedProof.substr(0, length)))) << length;
}

TEST(DamagedProofs, NoLineCanBeLeftOut)
{
    const Pieces whole(proofOf(readPosition("3x3")));
    ASSERT_GT(whole.claims.size(), 5);
    for (int index = 0; index < std::ssize(whole.claims); ++index) {
        Pieces damaged = whole;
        damaged.claims.erase(damaged.claims.begin() + index);
        EXPECT_TRUE(fails(damaged.text(), "Nothing shows")) << index;
    }
}

TEST(DamagedProofs, EveryMissingIllegalOrLosingReplyIsFound)
{
    NoGoOracle oracle;
    for (const int ending : {0, 4}) {
        const Pieces whole(proofOf(readPosition("3x3"), Colour::Black, ending));
        int losingReplies = 0;
        for (std::size_t index = 0; index < whole.claims.size(); ++index) {
            const Position position = readPosition(whole.claims[index].front());
            std::size_t word = 0;
            for (const Point move : position.board().points()) {
                if (position[move] != Cell::Empty)
                    continue;
                Pieces damaged = whole;
                std::string &reply = damaged.claims[index][++word];
                const bool isDash = reply == "-";
                reply = isDash ? "0" : "-";
                EXPECT_TRUE(fails(damaged.text(), isDash ? "takes no reply" : "has no reply"));
                const Position after = position.with({Colour::White, move});
                for (const Point other : isDash ? std::span<const Point>() : position.board().points()) {
                    reply = std::to_string(other.index);
                    if (!NoGoOracle::isLegal(after, {Colour::Black, other})) {
                        EXPECT_TRUE(fails(damaged.text(), "illegal"));
                    } else if (oracle.winsMovingFirst(after.with({Colour::Black, other}), Colour::White)) {
                        EXPECT_TRUE(fails(damaged.text(), "Nothing shows"));
                        ++losingReplies;
                    }
                }
            }
        }
        EXPECT_GT(losingReplies, 5);
    }
}

TEST(DamagedProofs, ALineThatIsFalseFailsEvenIfNothingRestsOnIt)
{
    Pieces damaged(storedProof);
    damaged.claims.push_back({"..", "1", "0"});
    EXPECT_TRUE(fails(damaged.text(), "illegal"));
    damaged.claims.back() = {"..", "1"};
    EXPECT_TRUE(fails(damaged.text(), "one reply or dash for each"));
}

TEST(DamagedProofs, TheEndingIsSearchedAndNotBelieved)
{
    const auto lossOn = [](std::string_view board, int ending) {
        return fmt::format("liberty-proof 1\ngame nogo\nboard {}\nfirst black\nresult loss\nmove -\nending {}\nend 0",
                           board, ending);
    };
    EXPECT_EQ(flawIn(lossOn("....", 4)), "no error");
    EXPECT_TRUE(fails(lossOn("....", 3), "Nothing shows"));
    EXPECT_TRUE(fails(lossOn(".....", 16), "Nothing shows"));
}

TEST(DamagedProofs, NoClaimRestsOnOneOfItsOwnSize)
{
    const Position position = readPosition("1x4");
    const proof::Diagram board(toText(position));
    const proof::Layout layout(board);
    const proof::Graph graph(board, layout, 'X');
    proof::LostPositions lost(0);
    lost.add(graph);
    EXPECT_EQ(lost.groundFor(graph, 5), proof::LostPositions::Ground::Claim);
    EXPECT_EQ(lost.groundFor(graph, 4), proof::LostPositions::Ground::None);
}

TEST(DamagedProofs, WhateverSurvivesRandomDamageIsTrue)
{
    std::mt19937 random(4);
    NoGoOracle oracle;
    const std::string whole = proofOf(readPosition("2x4"), Colour::White, 2);
    constexpr std::string_view letters = "XO.#|- 01234567\n";
    int rejected = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        std::string text = whole;
        text[random() % text.size()] = letters[random() % letters.size()];
        if (fails(text)) {
            ++rejected;
            continue;
        }
        const proof::Proof proof(text, {});
        EXPECT_EQ(oracle.winsMovingFirst(proof.position(), proof.first()), proof.winner() == proof.first()) << text;
        for (const std::vector<std::string> &claim : Pieces(text).claims)
            EXPECT_FALSE(oracle.winsMovingFirst(readPosition(claim.front()), opponent(proof.winner()))) << text;
    }
    EXPECT_GT(rejected, 1200);
}

} // namespace
} // namespace liberty::test
