#include "tests/bench/GnuGo.h"

#include "core/play/GtpChannel.h"
#include "core/rules/GoRules.h"

#include <QStandardPaths>

#include <sstream>

namespace liberty::test {
namespace {

GnuGoGame gnuGoGame(int side, int seed)
{
    const QString program = QStandardPaths::findExecutable("gnugo");
    GtpChannel engine({program.isEmpty() ? "/usr/games/gnugo" : program.toStdString(), "--mode", "gtp", "--level", "1",
                       "--chinese-rules", "--never-resign", "--seed", std::to_string(seed)},
                      "GNU Go", Seconds(120));
    const auto ask = [&](const std::string &command) { return engine.demand(command, {}); };
    ask(fmt::format("boardsize {}", side));
    ask("komi 0");
    const Board board(side, side);
    GnuGoGame game{{}, Position(board)};
    for (int passes = 0;
         passes < 2 && game.moves.size() < 2 * board.points().size();) { // It can repeat a cycle for ever.
        const Colour mover = bothColours[game.moves.size() % 2];
        const Move move = goRules().moveNamed(mover, ask(fmt::format("genmove {}", keywordOf(mover))), board).value();
        passes = move.point ? 0 : passes + 1;
        if (move.point)
            game.ending.apply(goRules().effectOf(game.ending, move));
        game.moves.push_back(move);
    }
    const std::string score = ask("final_score");
    game.areaMargin = score.size() < 3 ? 0 : (score[0] == 'B' ? 1 : -1) * std::stod(score.substr(2));
    std::istringstream names(ask("final_status_list dead"));
    for (std::string name; names >> name;)
        game.dead.push_back(board.pointNamed(name).value());
    std::ranges::sort(game.dead);
    return game;
}

} // namespace

std::vector<GnuGoGame> gnuGoGames(int side, int count)
{
    std::vector<GnuGoGame> games;
    for (int seed = 7000; std::ssize(games) < count; ++seed)
        if (GnuGoGame game = gnuGoGame(side, seed); std::ranges::count(games, game.ending, &GnuGoGame::ending) == 0)
            games.push_back(std::move(game));
    return games;
}

} // namespace liberty::test
