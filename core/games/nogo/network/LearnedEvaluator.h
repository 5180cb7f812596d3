#pragma once

#include "core/games/nogo/network/Parameters.h"
#include "core/rules/Evaluator.h"
#include "core/rules/Survey.h"

namespace liberty::nogo::network {

/// For a legal position. Its intuition is the network, and it plays trial games too. The parameters must outlive it.
std::unique_ptr<Evaluator> makeEvaluator(const Survey &survey, std::uint64_t seed,
                                         const Parameters &parameters = Parameters::shipped());

/// Adds the position to a batch, as the evaluator would.
void encode(const Survey &survey, Colour mover, Batch &batch);

} // namespace liberty::nogo::network
