#pragma once

#include "core/cgt/Work.h"
#include "core/proof/checker/ProofFile.h"
#include "core/rules/Game.h"

namespace liberty::proof {

struct ProverOptions {
    std::uint64_t seed = 0; ///< The solver's.
    /// See Statement. By default it grows with the board, and is 0 on the smallest.
    std::optional<int> ending;
};

struct WrittenProof {
    Statement statement;
    std::size_t claims = 0;
};

/// Solves a game, and hands the text of a proof to `write` line by line.
/// Throws InputError at once if it is not NoGo on a grid or is too large, and Interrupted.
WrittenProof prove(const Game &game, const Work &work, const ProverOptions &options,
                   const std::function<void(std::string_view)> &write);

} // namespace liberty::proof
