#pragma once

#include "core/cgt/Thermograph.h"
#include "core/nogo/solver/Key.h"
#include "core/nogo/solver/Strip.h"
#include "core/work/ZeroedPages.h"

#include <absl/container/node_hash_map.h>

namespace liberty::nogo::solver {

/// One term of a sum of strips, with the mover as Left: a long strip, or a canonical game whose mean is 0, or nothing.
struct Term {
    Strip strip;
    cgt::Game game;
    float temperature; ///< Exact for a game.
    /// The key of a sum is the sum of its terms' keys.
    Key key;
    Key keyOfNegative;
    float guessedMean; ///< Of a long strip, for ordering moves.

    bool isNothing() const { return strip.length == 0 && game == cgt::Game::Zero; }
    Term operator-() const
    {
        return {strip.swapped(), cgt::negativeOf(game), temperature, keyOfNegative, key, -guessedMean};
    }
};

/// A term plus a number. The numbers here have few binary digits, so a double holds them and their sums exactly.
struct Summand {
    Term term;
    double number;
};

/// Turns strips into terms, and values the short ones on the way. For one thread.
class StripTerms {
public:
    /// Strips of up to `valuedLength` points become games.
    StripTerms(const Work &work, int valuedLength, std::uint64_t seed);

    Summand of(const Strip &strip);
    /// The strip itself, however short.
    Term unvalued(const Strip &strip);
    const std::vector<Summand> &leftOptions(cgt::Game game);

private:
    struct Remembered {
        Strip strip;
        Summand summand;
    };

    Summand ofGame(cgt::Game game);
    cgt::Game valueOf(const Strip &anyStrip);
    cgt::GameList movesIn(const Strip &strip);
    float guessMean(const Strip &strip);
    Key keyOf(const Strip &strip) const;

    cgt::Arithmetic m_arithmetic;
    cgt::Thermography m_thermography{m_arithmetic};
    int m_valuedLength;
    Key m_salt;
    MemoryLease m_lease;
    /// The strips met lately, each in the one place that its hash allows.
    std::size_t m_recentCount;
    ZeroedPages m_recent;
    absl::node_hash_map<cgt::Game, std::vector<Summand>> m_options;
};

} // namespace liberty::nogo::solver
