#include "core/longgame/tiny/LegalPositions.h"

#include "core/longgame/tiny/BorderCounts.h"
#include "core/longgame/tiny/GameGraph.h"

#include <cassert>

namespace liberty::longgame::tiny {

void countLegalPositionsByColumn(int height, int length, const Budget &budget,
                                 const std::function<void(int, const mpz_class &)> &report)
{
    if (height > BorderState::maxHeight)
        throw Interrupted(Interruption::TooLarge,
                          {translatable("tiny", "This count is out of reach: the shorter side has %1 points, and past "
                                                "%2 the border states fit in no memory."),
                           height, BorderState::maxHeight});
    BorderCounts counts(height, budget);
    const int points = height * length;
    for (int point = 0; point < points; ++point) {
        budget.setSteps(point, points);
        counts.addPoint();
        if ((point + 1) % height == 0)
            report((point + 1) / height, counts.finished());
    }
}

mpz_class countLegalPositions(int rows, int columns, const Budget &budget)
{
    mpz_class last;
    countLegalPositionsByColumn(std::min(rows, columns), std::max(rows, columns), budget,
                                [&](int, const mpz_class &count) { last = count; });
    return last;
}

mpz_class countLegalPositions(const Board &board, const Budget &budget)
{
    if (board.isGrid())
        return countLegalPositions(board.rows(), board.columns(), budget);
    assert(isCompleteGraph(board));
    mpz_class arrangements;
    mpz_ui_pow_ui(arrangements.get_mpz_t(), 3, board.pointCount());
    return arrangements - (mpz_class(1) << board.pointCount()); // Only the full boards lack a liberty.
}

} // namespace liberty::longgame::tiny
