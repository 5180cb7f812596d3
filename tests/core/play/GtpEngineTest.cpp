#include "core/play/GtpEngine.h"
#include "core/games/nogo/NoGoRules.h"

#include <gtest/gtest.h>

#include <random>

namespace liberty::test {
namespace {

class Gtp : public testing::Test, public GtpEngine::Host {
protected:
    Advice think(const Match &match) override
    {
        allowance = match.clock(match.game().toMove()).allowance(91);
        return match.consult(EnginePlayer({.time = Seconds(1e6), .playouts = 8, .solverReach = 12}), work);
    }

    Game load(const std::string &, const Rules &, int) override { throw InputError(Phrase{"", "No file."}); }

    /// The responses to several lines.
    std::string send(std::initializer_list<std::string_view> lines)
    {
        std::string responses;
        for (const std::string_view line : lines)
            responses += engine.respond(line);
        return responses;
    }

    Work work = Work::fresh();
    std::optional<Seconds> allowance;
    GtpEngine engine{"1.2", noGoRules(), *this};
};

TEST_F(Gtp, AnswersTheRequiredCommands)
{
    EXPECT_EQ(send({"protocol_version", "7 name", "version"}), "= 2\n\n=7 Liberty Lab\n\n= 1.2\n\n");
    const std::string listed = engine.respond("list_commands");
    for (const std::string name : {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
                                   "boardsize", "clear_board", "komi", "play", "genmove"}) {
        EXPECT_EQ(engine.respond("known_command " + name), "= true\n\n");
        EXPECT_NE(listed.find(name + '\n'), std::string::npos);
    }
    EXPECT_EQ(send({"known_command fly", "3 fly", "4", "komi -6.5"}),
              "= false\n\n?3 unknown command\n\n?4 unknown command\n\n= \n\n");
    EXPECT_FALSE(engine.hasQuit());
    EXPECT_EQ(engine.respond("quit"), "= \n\n");
    EXPECT_TRUE(engine.hasQuit());
}

TEST_F(Gtp, SharesOutTheTimeOfItsClock)
{
    const auto allowed = [&](std::initializer_list<std::string_view> lines) {
        EXPECT_EQ(send(lines).find('?'), std::string::npos);
        engine.respond("reg_genmove b");
        return allowance.value_or(Seconds(-1)).count();
    };
    EXPECT_EQ(allowed({}), -1);
    EXPECT_DOUBLE_EQ(allowed({"time_settings 91 0 0"}), 0.8);
    EXPECT_DOUBLE_EQ(allowed({"time_left w 1 0"}), 0.8);
    EXPECT_DOUBLE_EQ(allowed({"time_settings 0 30 10"}), 2.4);
    EXPECT_DOUBLE_EQ(allowed({"time_left b 4 2"}), 1.6);
    EXPECT_DOUBLE_EQ(allowed({"clear_board"}), 2.4);
    EXPECT_EQ(allowed({"time_settings 0 1 0"}), -1);
    EXPECT_EQ(send({"time_left b -1 0", "time_settings 1 2"}), "? syntax error\n\n? syntax error\n\n");
}

TEST(Clock, RunsIntoOvertimeAndStartsEachPeriodAfresh)
{
    Clock clock({Seconds(1), Seconds(10), 2});
    clock.chargeMove(Seconds(6));
    EXPECT_DOUBLE_EQ(clock.allowance(50)->count(), 4);
    clock.chargeMove(Seconds(4.5));
    EXPECT_DOUBLE_EQ(clock.allowance(50)->count(), 4);
    clock.chargeMove(Seconds(1));
    EXPECT_DOUBLE_EQ(clock.allowance(50)->count(), 7.2);
}

TEST(Clock, NoGoSavesItsTimeForTheMovesThatDecideAndNeverRunsOut)
{
    std::mt19937 random(2);
    Clock clock({Seconds(100), Seconds()});
    std::vector<Seconds> allowances;
    for (Game game(noGoRules(), Position(Board(9, 9))); !game.winner();) {
        if (game.toMove() == Colour::Black) {
            allowances.push_back(*clock.allowance(game.rules().movesLeft(game)));
            clock.chargeMove(allowances.back());
        }
        const Moves moves = game.legalMoves(game.toMove());
        game.play(moves[random() % moves.size()]);
    }
    EXPECT_GT(allowances.at(22), 4 * allowances.front());
    EXPECT_FALSE(clock.hasRunOut());
}

TEST_F(Gtp, TellsGoGuiTheRules)
{
    send({"boardsize 2", "play w A1", "play w B2"});
    EXPECT_EQ(send({"gogui-rules_game_id", "gogui-rules_board_size", "gogui-rules_side_to_move",
                    "gogui-rules_legal_moves", "gogui-rules_final_result", "final_score", "loadsgf a.sgf"}),
              "= NoGo\n\n= 2\n\n= black\n\n= \n\n= white\n\n= W+0.5\n\n? cannot load file\n\n");
    EXPECT_EQ(send({"undo", "gogui-rules_legal_moves", "gogui-rules_final_result"}),
              "= \n\n= A2 B2 B1\n\n= unknown\n\n");
}

TEST_F(Gtp, DropsCommentsAndControlCharacters)
{
    EXPECT_EQ(send({"", " \t\r", "# name"}), "");
    EXPECT_EQ(engine.respond("\t12\tna\x01me\x7f # who?\r"), "=12 Liberty Lab\n\n");
}

TEST_F(Gtp, RefusesPassesAndIllegalMoves)
{
    EXPECT_EQ(send({"boardsize 3", "play B a2", "play WHITE A1", "play w C2", "play W b3"}),
              "= \n\n= \n\n= \n\n= \n\n= \n\n");
    const std::string before = engine.respond("showboard");
    // A pass, a taken point, a capture, and three points off the board.
    for (const char *line : {"play b PASS", "play w A2", "play b B1", "play b D1", "play b A4", "play b A0"})
        EXPECT_EQ(engine.respond(line), "? illegal move\n\n") << line;
    for (const char *line : {"play", "play b", "play red A1", "play b I1", "play b 11", "play b A", "play b A1 A2",
                             "play b A99999999999999999999", "genmove", "genmove x", "boardsize 3.5", "komi nan"})
        EXPECT_EQ(engine.respond(line), "? syntax error\n\n") << line;
    for (const char *line : {"boardsize 0", "boardsize 20", "rectangular_boardsize 3 25"})
        EXPECT_EQ(engine.respond(line), "? unacceptable size\n\n") << line;
    EXPECT_EQ(engine.respond("showboard"), before);
    EXPECT_EQ(send({"play w B2", "play b C3"}), "= \n\n? illegal move\n\n"); // A suicide.
}

TEST_F(Gtp, PlaysUndoesAndResigns)
{
    send({"rectangular_boardsize 3 1"});
    EXPECT_EQ(send({"undo", "reg_genmove b", "genmove b", "liberty-verdict", "genmove w"}),
              "? cannot undo\n\n= B1\n\n= B1\n\n= black proved\n\n= resign\n\n");
    EXPECT_EQ(send({"undo", "play w B1", "clear_board", "undo"}), "= \n\n= \n\n= \n\n? cannot undo\n\n");
    EXPECT_TRUE(engine.respond("liberty-verdict").starts_with('?'));
    send({"boardsize 19", "play b T19", "genmove w"});
    EXPECT_NE(engine.respond("liberty-verdict").find(" estimated 0."), std::string::npos);
    EXPECT_EQ(engine.respond("play w t19"), "? illegal move\n\n");
}

TEST_F(Gtp, EveryLineOfNoiseGetsOneWellFormedResponseOrNone)
{
    const std::vector<std::string> pieces{"play",
                                          "genmove",
                                          "boardsize",
                                          "undo",
                                          "komi",
                                          "showboard",
                                          "b",
                                          "w",
                                          "A1",
                                          "B2",
                                          "pass",
                                          "3",
                                          "-1",
                                          "+",
                                          "#",
                                          "{}",
                                          "\xff\n",
                                          "1e999",
                                          std::string(1, '\0'),
                                          "known_command"};
    std::mt19937 random(6);
    int successes = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string line;
        for (auto count = random() % 4; count > 0; --count)
            line += pieces[random() % pieces.size()] + (random() % 8 == 0 ? "" : " ");
        const std::string response = engine.respond(line);
        if (response.empty())
            continue;
        ASSERT_TRUE(response.front() == '=' || response.front() == '?') << line;
        ASSERT_EQ(response.find("\n\n"), response.size() - 2) << line;
        successes += response.front() == '=' ? 1 : 0;
    }
    EXPECT_GT(successes, 50);
}

} // namespace
} // namespace liberty::test
