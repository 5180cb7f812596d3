#include "core/games/nopass/Search.h"

#include "core/games/nopass/Assumptions.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

namespace liberty::nopass {
namespace {

/// Ways to look for a proof. The first two can miss one, but none can invent one.
enum class Method {
    KeepingLife, ///< Deep at once. The hero never gives up stones that are unconditionally alive.
    Hasty,       ///< Deepening. A failure is reused in any history.
    Complete,    ///< Deepening. A failure is reused only where its assumptions hold.
};
constexpr int deepEnough = 120;
constexpr int noMove = -1;
constexpr int returnMove = Search::maxPoints;

/// Prisoners cancel in pairs: the winner can answer the return of one with the return of the other.
struct State {
    Stones stones;
    int prisoners = 0; ///< Black's less White's.

    int heldBy(Colour colour) const { return colour == Colour::Black ? prisoners : -prisoners; }
    void give(Colour colour, int count) { prisoners += colour == Colour::Black ? count : -count; }
    bool operator==(const State &) const = default;

    template <class Hash>
    friend Hash AbslHashValue(Hash hash, const State &state)
    {
        return Hash::combine(std::move(hash), state.stones, state.prisoners);
    }
};

struct QuotaSpent {};

} // namespace

/// Looks depth first for a proof that one player, the hero, wins within a number of moves.
class Search::Prover {
public:
    Prover(const Game &game, const Budget &budget)
        : m_options(game.options()),
          m_points(pointsInPlay(game.position())),
          m_graph(game.board(), m_points),
          m_meter(budget)
    {
        forget();
    }

    /// The methods take turns with growing quotas, since any of them can be the only one that ends in time.
    std::optional<Solution> solve(const Game &game, Colour mover, std::uint64_t maxNodes)
    {
        struct Plan {
            Method method;
            int depth; ///< The mover is the hero if it is odd.
            bool isOver = false;
        };
        const State root{stonesOn(game.position(), m_points),
                         game.prisonersOf(Colour::Black) - game.prisonersOf(Colour::White)};
        std::vector<Plan> plans;
        for (const Colour hero : {mover, opponent(mover)})
            if (m_graph.unconditionallyAlive(root.stones, hero) != 0)
                plans.push_back({Method::KeepingLife, deepEnough + (hero == mover ? 1 : 0)});
        plans.push_back({Method::Hasty, 0});
        plans.push_back({Method::Complete, 0});

        const auto keepsLife = [&] {
            return std::ranges::any_of(
                plans, [](const Plan &plan) { return plan.method == Method::KeepingLife && !plan.isOver; });
        };
        const std::uint64_t start = m_meter.nodes();
        for (std::uint64_t quota = 1000;; quota += quota / 2)
            for (Plan &plan : plans) {
                const std::uint64_t spent = m_meter.nodes() - start;
                if (spent >= maxNodes)
                    return std::nullopt;
                m_method = plan.method;
                const bool isSlowLane = plan.method != Method::KeepingLife && keepsLife();
                m_lastNode = m_meter.nodes() + std::min(isSlowLane ? quota / 8 : quota, maxNodes - spent);
                m_history = {};
                for (const Position &position : game.history())
                    m_history.push(stonesOn(position, m_points));
                try {
                    while (!plan.isOver) {
                        m_hero = plan.depth % 2 == 1 ? mover : opponent(mover);
                        if (const Result result = prove(root, mover, plan.depth); result.isProved)
                            return m_hero == mover ? Solution{true, pointOf(result.move)} : Solution{};
                        ++plan.depth;
                        plan.isOver = plan.method != Method::Complete && plan.depth > deepEnough;
                    }
                } catch (const QuotaSpent &) {
                    continue; // The tables keep what was finished.
                }
            }
    }

private:
    struct Result {
        bool isProved = false;
        int move = noMove; ///< Of the successful side, if it is to move.
        Assumptions assumptions;
    };

    struct Failure {
        int depth = 0;
        int move = noMove;
    };

    struct Refutation : Failure {
        Assumptions assumptions;
    };

    template <class Entry>
    using Table = absl::flat_hash_map<State, Entry>;

    /// For one hero and one mover.
    struct Tables {
        Table<Result> proofs;
        std::array<Table<Failure>, 2> failures; ///< Of the two incomplete methods.
        Table<Refutation> refutations;
    };

    struct Child {
        State state;
        int move;
        int rank = 0;
    };
    using Children = absl::InlinedVector<Child, 16>;

    std::optional<Point> pointOf(int move) const
    {
        return move == returnMove ? std::nullopt : std::optional(m_points[move]);
    }

    template <class Entry>
    static const Entry *find(const Table<Entry> &table, const State &state)
    {
        const auto found = table.find(state);
        return found == table.end() ? nullptr : &found->second;
    }

    template <class Entry>
    void keep(Table<Entry> &table, const State &state, const Entry &entry)
    {
        if (m_lease->bytes() > m_lease->account().cap() / 3)
            forget();
        m_lease->makeRoom(table);
        table.insert_or_assign(state, entry);
    }

    void forget()
    {
        m_tables = {};
        m_lease.emplace(m_meter.budget().memory());
    }

    /// Calls `visit` with each placement that only superko could forbid, and the stones after it.
    template <class Visitor>
    void forEachMove(Stones stones, Colour mover, const Visitor &visit) const
    {
        const Colour enemy = opponent(mover);
        const Mask empty = m_graph.all() & ~stones.both();
        Mask captures = 0;
        m_graph.forEachPart(stones[enemy], [&](Mask chain) {
            if (const Mask liberties = m_graph.around(chain) & empty; liberties == lowestOf(liberties))
                captures |= liberties;
        });
        Mask playable = captures | (m_graph.around(empty) & empty);
        m_graph.forEachPart(m_graph.joinedTo(m_graph.around(empty & ~playable), stones[mover]), [&](Mask chain) {
            if (const Mask liberties = m_graph.around(chain) & empty; liberties != lowestOf(liberties))
                playable |= liberties;
        });
        for (const int point : BitsOf(playable)) {
            Stones after = stones;
            after[mover] |= bitAt(point);
            if ((captures & bitAt(point)) != 0)
                after[enemy] &= ~m_graph.smothered(after, enemy);
            visit(point, after);
        }
        if (!m_options.allowsSuicide)
            return;
        for (const int point : BitsOf(empty & ~playable & m_graph.around(stones[mover]))) {
            Stones after = stones;
            after[mover] &= ~m_graph.joinedTo(m_graph.neighbours(point), stones[mover]);
            visit(point, after);
        }
    }

    State afterPlacement(State state, Colour mover, Stones after) const
    {
        // Whether the enemy's stones went or the mover's own, the bowls make up for what the board has lost.
        const auto leadOf = [&](Stones stones) {
            return std::popcount(stones[mover]) - std::popcount(stones[opponent(mover)]);
        };
        if (m_options.returnsPrisoners)
            state.give(mover, leadOf(after) - leadOf(state.stones) - 1);
        state.stones = after;
        return state;
    }

    /// Whether the mover wins by handing back prisoners alone. Each stone that the enemy can take gives two more moves.
    bool outlasts(const State &state, Colour mover) const
    {
        const int empty = std::popcount(m_graph.all() & ~state.stones.both());
        if (state.heldBy(mover) <= empty)
            return false;
        // Suicide could spoil an eye that Benson's test relies on.
        const Mask safe = m_options.allowsSuicide ? 0 : m_graph.unconditionallyAlive(state.stones, mover);
        return state.heldBy(mover) > empty + 2 * std::popcount(state.stones[mover] & ~safe);
    }

    /// The stored move, then moves that have been proved to win, then those that leave the fewest replies.
    /// With life on the board, ground made safe counts too: it ends the play in a captured area far sooner.
    void order(Children &children, Colour mover, int storedMove) const
    {
        const Colour enemy = opponent(mover);
        constexpr int tier = 1000;
        for (Child &child : children) {
            if (child.move == storedMove) {
                child.rank = -2 * tier;
            } else if (m_tables[mover][enemy].proofs.contains(child.state)) {
                child.rank = -tier;
            } else if (m_tables[enemy][enemy].proofs.contains(child.state)) {
                child.rank = tier;
            } else {
                child.rank = std::max(child.state.heldBy(enemy), 0) - std::max(child.state.heldBy(mover), 0);
                forEachMove(child.state.stones, enemy,
                            [&](int, Stones reply) { child.rank += m_history.contains(reply) ? 0 : 1; });
                if (m_method == Method::KeepingLife) {
                    const Mask alive = m_graph.unconditionallyAlive(child.state.stones, mover);
                    child.rank -= 2 * std::popcount(alive | m_graph.around(alive));
                }
            }
        }
        std::ranges::sort(children, {}, [](const Child &child) { return std::pair(child.rank, child.move); });
    }

    /// The history ends with the state's stones.
    Result prove(const State &state, Colour mover, int depth)
    {
        m_meter.tick();
        if (m_meter.nodes() > m_lastNode)
            throw QuotaSpent();
        if (outlasts(state, mover))
            return {mover == m_hero, returnMove, {}};
        Tables &tables = m_tables[m_hero][mover];
        int storedMove = noMove;
        for (const Colour winner : bothColours)
            if (const Result *proof = find(m_tables[winner][mover].proofs, state)) {
                if (proof->assumptions.holdIn(m_history))
                    return {winner == m_hero, proof->move, proof->assumptions};
                storedMove = std::max(storedMove, proof->move);
            }
        const bool isComplete = m_method == Method::Complete;
        const Refutation *refutation = isComplete ? find(tables.refutations, state) : nullptr;
        if (const Failure *failure = isComplete ? refutation : find(failuresOf(tables), state)) {
            if (depth <= failure->depth && (!refutation || refutation->assumptions.holdIn(m_history)))
                return {false, failure->move, refutation ? refutation->assumptions : Assumptions()};
            if (storedMove == noMove)
                storedMove = failure->move;
        }

        const Result result = expand(state, mover, depth, storedMove);
        if (result.isProved)
            keep(tables.proofs, state, result);
        else if (depth > 0 && isComplete)
            keep(tables.refutations, state, {{depth, result.move}, result.assumptions});
        else if (depth > 0)
            keep(failuresOf(tables), state, {depth, result.move});
        return result;
    }

    Table<Failure> &failuresOf(Tables &tables) const { return tables.failures[m_method == Method::Hasty ? 1 : 0]; }

    Result expand(const State &state, Colour mover, int depth, int storedMove)
    {
        const Stones stones = state.stones;
        const bool isHeroToMove = mover == m_hero;
        Result ifAllFail{.isProved = !isHeroToMove};
        Children children;
        forEachMove(stones, mover, [&](int point, Stones after) {
            if (m_history.contains(after))
                ifAllFail.assumptions.needPresent(after);
            else
                children.push_back({afterPlacement(state, mover, after), point});
        });
        if (state.heldBy(mover) > 0) {
            children.push_back({state, returnMove});
            children.back().state.give(mover, -1);
        }
        if (depth == 0 && !children.empty()) {
            Result unproved;
            if (!isHeroToMove && children.back().move != returnMove)
                unproved.assumptions.needAbsent(children.front().state.stones);
            return unproved;
        }
        if (children.size() > 1)
            order(children, mover, storedMove);
        const Mask alive =
            isHeroToMove && m_method == Method::KeepingLife ? m_graph.unconditionallyAlive(stones, mover) : 0;
        for (const Child &child : children) {
            if (alive != 0 && (alive & ~m_graph.unconditionallyAlive(child.state.stones, mover)) != 0)
                continue;
            const bool places = child.move != returnMove;
            if (places)
                m_history.push(child.state.stones);
            const Result reply = prove(child.state, opponent(mover), depth - 1);
            if (places)
                m_history.pop();
            if (reply.isProved == isHeroToMove) {
                Result success{isHeroToMove, child.move};
                success.assumptions.inherit(reply.assumptions, stones);
                if (places)
                    success.assumptions.needAbsent(child.state.stones);
                return success;
            }
            ifAllFail.assumptions.inherit(reply.assumptions, stones);
        }
        return ifAllFail;
    }

    RuleOptions m_options;
    Points m_points;
    MaskGraph m_graph;
    Meter m_meter;
    std::optional<MemoryLease> m_lease;
    ByColour<ByColour<Tables>> m_tables; ///< By hero, and then by mover.

    Method m_method = Method::Complete;
    Colour m_hero = Colour::Black;
    std::uint64_t m_lastNode = 0;
    History m_history;
};

Search::Search(const Game &game, const Budget &budget)
{
    if (const std::size_t points = pointsInPlay(game.position()).size(); points > maxPoints)
        throw Interrupted(Interruption::TooLarge,
                          {translatable("nopass", "The board is too large to search: it has %1 points, and the limit "
                                                  "is %2."),
                           points, maxPoints});
    m_prover = std::make_unique<Prover>(game, budget);
}

Search::~Search() = default;

std::optional<Solution> Search::solve(const Game &game, Colour mover, std::uint64_t maxNodes)
{
    return m_prover->solve(game, mover, maxNodes);
}

} // namespace liberty::nopass
