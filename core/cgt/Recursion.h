#pragma once

#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

/// What a rule says of a game, where `rule(game, self)` may ask `self` about other games. Each is worked out once.
template <class Result, class Rule>
Result recurse(Arithmetic &arithmetic, Game start, const Rule &rule)
{
    struct Memo {
        Arithmetic &arithmetic;
        const Rule &rule;
        MemoryLease lease;
        absl::flat_hash_map<Game, Result> known;

        Result operator()(Game game)
        {
            if (const auto found = known.find(game); found != known.end())
                return found->second;
            arithmetic.meter().tick();
            const Result result = rule(game, *this);
            lease.makeRoom(known);
            known.emplace(game, result);
            return result;
        }
    };
    return Memo{arithmetic, rule, MemoryLease(arithmetic.budget().memory())}(start);
}

} // namespace liberty::cgt
