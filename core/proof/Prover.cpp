#include "core/proof/Prover.h"

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/Solver.h"
#include "core/proof/checker/Checker.h"

namespace liberty::proof {
namespace {

using nogo::solver::Line;
using Ground = LostPositions::Ground;

/// Walks the loser's moves, and asks the solver for a reply only where the lines so far offer none.
class StrategyWriter {
public:
    StrategyWriter(const Statement &statement, nogo::Solver &solver, const Budget &budget,
                   std::function<void(std::string_view)> write)
        : m_statement(statement),
          m_layout(statement.board),
          m_solver(solver),
          m_budget(budget),
          m_write(std::move(write)),
          m_lost(statement.ending),
          m_lease(budget.memory())
    {
    }

    /// Returns the number of claims.
    std::size_t writeAll(Colour first)
    {
        Graph graph(m_statement.board, m_layout, m_statement.firstStone());
        Line line{{}, first};
        if (m_statement.opening) {
            graph = graph.after(m_layout.points[*m_statement.opening]);
            line = line.after({*m_statement.opening});
        }
        if (m_lost.groundFor(graph) == Ground::None)
            writeClaim(graph, line);
        return m_claims;
    }

private:
    struct Candidate {
        int point;
        Graph graph;
        Ground ground;
        int promise;
    };

    Point onBoard(int point) const { return {m_layout.cells[point]}; }

    void writeClaim(const Graph &graph, const Line &line)
    {
        m_budget.check();
        Diagram board = m_statement.board;
        for (const Stone move : line.moves)
            board.cells[move.point.index] = move.colour == Colour::Black ? 'X' : 'O';
        const Challenge challenge(graph);
        std::string text = board.text();
        for (int point = 0; point < std::ssize(m_layout.cells); ++point) {
            if (challenge.moves & only(point)) {
                if (line.moves.size() < 2)
                    m_budget.setSteps(std::popcount(challenge.moves & (only(point) - 1)),
                                      std::popcount(challenge.moves));
                const int reply = answer(graph.after(point), line.after(onBoard(point)), challenge.size);
                text += ' ' + std::to_string(m_layout.cells[reply]);
            } else if (board.cells[m_layout.cells[point]] == '.') {
                text += " -";
            }
        }
        m_write(text + '\n');
        m_lease.draw(m_lost.add(graph));
        ++m_claims;
    }

    /// Returns the winner's reply, once the proof covers it.
    int answer(const Graph &graph, const Line &line, int limit)
    {
        std::vector<Candidate> candidates;
        candidates.reserve(std::popcount(graph.mover.legal));
        for (Set moves = graph.mover.legal; moves != 0; moves &= moves - 1) {
            const int point = std::countr_zero(moves);
            const Graph next = graph.after(point);
            const Ground ground = m_lost.groundFor(next, limit);
            if (ground == Ground::Count || ground == Ground::Claim)
                return point;
            candidates.push_back({point, next, ground, promiseOf(next)});
        }
        for (const Candidate *candidate : inOrder(candidates, line)) {
            if (candidate->ground == Ground::None && Challenge(candidate->graph).size >= limit)
                continue;
            const Line next = line.after(onBoard(candidate->point));
            if (*m_solver.moverWins(next, nogo::solver::PositionSearch::Deadline::max()))
                continue;
            if (candidate->ground == Ground::None)
                writeClaim(candidate->graph, next);
            return candidate->point;
        }
        throw std::logic_error("The solver has no winning move in a position that it had found to be won.");
    }

    /// A reply that needs no further line comes first.
    std::vector<const Candidate *> inOrder(const std::vector<Candidate> &candidates, const Line &line)
    {
        std::vector<const Candidate *> order;
        order.reserve(candidates.size());
        for (const Candidate &candidate : candidates)
            order.push_back(&candidate);
        // Our own order takes more moves from the loser, which keeps the proof small. Near the start of a board of
        // two dimensions the solver's is better, since a wrong try there costs a long search.
        constexpr std::size_t manyMoves = 18;
        const bool isStrip = m_statement.board.rows == 1 || m_statement.board.columns == 1;
        const Points advised = candidates.size() >= manyMoves && !isStrip ? m_solver.orderedMoves(line) : Points();
        std::ranges::sort(order, {}, [&](const Candidate *each) {
            return std::tuple(each->ground != Ground::Ending, std::ranges::find(advised, onBoard(each->point)),
                              -each->promise, each->point);
        });
        return order;
    }

    const Statement &m_statement;
    Layout m_layout;
    nogo::Solver &m_solver;
    Budget m_budget;
    std::function<void(std::string_view)> m_write;
    LostPositions m_lost;
    MemoryLease m_lease;
    std::size_t m_claims = 0;
};

/// A larger ending makes a shorter file, and a longer check.
int usualEnding(const Statement &statement)
{
    const Layout layout(statement.board);
    return std::clamp(Graph(statement.board, layout, statement.firstStone()).size() - 12, 0, 12);
}

} // namespace

WrittenProof prove(const Game &game, const Work &work, const ProverOptions &options,
                   const std::function<void(std::string_view)> &write)
{
    if (&game.rules() != &noGoRules() || !game.board().isGrid())
        throw InputError(translatable("proof", "Proofs are for NoGo on a grid: the checker knows no other rule."));
    Statement statement{Diagram(toText(game.position())), game.toMove() == Colour::Black};
    statement.ending = options.ending.value_or(usualEnding(statement));

    const Survey survey(noGoRules(), game.position());
    cgt::Arithmetic arithmetic(work);
    nogo::Solver solver(survey, arithmetic, {.seed = options.seed});
    if (const std::optional<Point> opening = solver.winningMove(game.toMove()))
        statement.opening = opening->index;

    write(fmt::format("{} {}\ngame nogo\nboard {}\nfirst {}\nresult {}\nmove {}\nending {}\n", formatName,
                      formatVersion, statement.board.text(), keywordOf(game.toMove()),
                      statement.opening ? "win" : "loss", statement.opening ? std::to_string(*statement.opening) : "-",
                      statement.ending));
    const std::size_t claims = StrategyWriter(statement, solver, work.budget, write).writeAll(game.toMove());
    write(fmt::format("end {}\n", claims));
    return {std::move(statement), claims};
}

} // namespace liberty::proof
