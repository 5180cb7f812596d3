#include "core/games/nopass/Sweep.h"

#include "core/games/nopass/Count.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/games/nopass/Search.h"
#include "core/games/nopass/SettledBoards.h"

namespace liberty::nopass {
namespace {

void examine(Sweep::Entry &entry, std::uint64_t searchNodes, const Work &work, const RuleOptions &options)
{
    work.budget.check();
    const Game game(noPassRules(), entry.position, Colour::Black, options);
    const Count ledger = count(game, {.moves = {}}, work);
    if (ledger.interruption)
        throw Interrupted(*ledger.interruption);
    entry.count = ledger.total->value();
    const cgt::Outcome outcome = entry.count->outcome();
    entry.byCount = {outcome == cgt::Outcome::Left || outcome == cgt::Outcome::Next,
                     outcome == cgt::Outcome::Right || outcome == cgt::Outcome::Next};
    Search search(game, work.budget);
    for (const Colour first : bothColours)
        if (const std::optional<Solution> solution = search.solve(game, first, searchNodes))
            entry.bySearch[first] = solution->wins;
}

} // namespace

bool Sweep::Entry::differs() const
{
    return bySearch.black == !byCount.black || bySearch.white == !byCount.white;
}

Sweep sweep(const Position &empty, std::uint64_t searchNodes, const Work &work, const RuleOptions &options)
{
    Sweep result;
    MemoryLease lease(work.budget.memory());
    result.interruption = attempt([&] {
        forEachSettledBoard(empty, work.budget, [&](const Position &position) {
            lease.draw(2 * sizeof(Sweep::Entry) + position.board().pointCount());
            result.boards.push_back({position});
        });
        result.isListComplete = true;
        work.budget.setSteps(0, result.boards.size());
        std::atomic<std::size_t> next = 0;
        runInParallel(work.budget, [&] {
            for (std::size_t index = next++; index < result.boards.size(); index = next++) {
                examine(result.boards[index], searchNodes, work, options);
                ++work.budget.progress().stepsDone;
            }
        });
    });
    return result;
}

} // namespace liberty::nopass
