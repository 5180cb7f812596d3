#include "core/rules/Evaluator.h"

namespace liberty {

ByPoint<float> Evaluator::ownership(const Board &board, Colour mover)
{
    const int games = trialGamesOn(board);
    ByPoint<float> owners(board.pointCount());
    for (int game = 0; game < games; ++game) {
        restart();
        Played played = nonePlayed();
        finish(mover, played);
        for (const Colour colour : bothColours)
            for (int move = 0; move < moveCount(); ++move)
                if (played[colour][move] != 0)
                    for (const std::optional<Point> point : {moveOf(colour, move).point, moveOf(colour, move).second})
                        if (point)
                            owners[*point] += (colour == Colour::Black ? 1.0F : -1.0F) / static_cast<float>(games);
    }
    for (const Point point : board.points()) // Where stones move, a game may visit a point often.
        owners[point] = std::clamp(owners[point], -1.0F, 1.0F);
    return owners;
}

} // namespace liberty
