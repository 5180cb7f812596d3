#pragma once

#include "core/board/Board.h"
#include "core/work/Budget.h"

#include <gmpxx.h>

#include <functional>

namespace liberty::longgame::tiny {

/// L(rows, columns): the positions in which every chain has a liberty. Throws Interrupted, at once if the shorter
/// side is past BorderState::maxHeight.
mpz_class countLegalPositions(int rows, int columns, const Budget &budget = {});

/// Of a grid or a complete graph.
mpz_class countLegalPositions(const Board &board, const Budget &budget = {});

/// Calls `report` with L(height, n) for n = 1 to `length`, each as soon as it is known. The time grows about
/// fourfold with each row of the height. Throws Interrupted.
void countLegalPositionsByColumn(int height, int length, const Budget &budget,
                                 const std::function<void(int columns, const mpz_class &count)> &report);

} // namespace liberty::longgame::tiny
