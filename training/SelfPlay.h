#pragma once

#include "core/board/Position.h"
#include "core/cgt/Work.h"
#include "core/games/nogo/network/Parameters.h"

#include <random>

namespace liberty::training {

using nogo::network::Parameters;

/// A position, and what the network should say of it, from the side of the player to move.
struct Sample {
    Position position;
    Colour mover = Colour::Black;
    ByPoint<float> policy;
    float chance = 0;
    float lead = 0;
    std::shared_ptr<const Position> end; ///< When the winner has used up the spare moves.
};

/// One game of the network against itself, on a board of at most so many points.
std::vector<Sample> playGame(const Parameters &parameters, int maxPoints, std::mt19937_64 &random, const Work &work);

/// In the form that samples.py reads.
void writeSamples(const std::vector<Sample> &samples, std::ostream &out);

/// How many games of 9x9 the first network wins. Each random opening is played with both colours.
int duel(const Parameters &first, const Parameters &second, int games, int playouts);

} // namespace liberty::training
