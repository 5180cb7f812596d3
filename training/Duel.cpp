#include "training/SelfPlay.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/network/LearnedEvaluator.h"
#include "core/rules/Game.h"
#include "core/rules/SearchGraph.h"

namespace liberty::training {
namespace {

Colour winnerOf(Game game, const ByColour<const Parameters *> &players, int playouts)
{
    const auto memory = std::make_shared<MemoryAccount>();
    ByColour<SearchGraph> graphs{SearchGraph(memory), SearchGraph(memory)};
    while (!game.winner()) {
        const Colour mover = game.toMove();
        const auto evaluator = nogo::network::makeEvaluator(Survey(noGoRules(), game.position()), 0, *players[mover]);
        graphs[mover].setRoot(*evaluator, mover);
        for (int playout = 0; playout < playouts; ++playout)
            graphs[mover].grow(*evaluator);
        const SearchGraph::Branch best = std::ranges::max(
            graphs[mover].branches(), {}, [](const auto &branch) { return std::pair(branch.visits, branch.share); });
        game.play({mover, Point{best.move}});
    }
    return *game.winner();
}

} // namespace

int duel(const Parameters &first, const Parameters &second, int games, int playouts)
{
    constexpr int openingMoves = 4;
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        std::mt19937_64 random(number / 2);
        Game game(noGoRules(), Position(Board(9, 9)));
        while (game.moveNumber() < openingMoves) {
            const Moves moves = game.legalMoves(game.toMove());
            game.play(moves[random() % moves.size()]);
        }
        const Colour colour = bothColours[number % 2];
        ByColour<const Parameters *> players{&second, &second};
        players[colour] = &first;
        wins += winnerOf(game, players, playouts) == colour ? 1 : 0;
    }
    return wins;
}

} // namespace liberty::training
