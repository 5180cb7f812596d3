#include "core/proof/Proof.h"

#include "core/board/BoardText.h"
#include "core/record/TextFile.h"

#include <algorithm>
#include <mutex>

namespace liberty::proof {
namespace {

/// An EndingSearch that draws on a budget.
class MeteredSearch {
public:
    MeteredSearch(const Budget &budget, std::size_t slots)
        : m_lease(budget.memory()), m_meter(budget), m_search(draw(slots), [this] { m_meter.tick(); })
    {
    }

    EndingSearch &search() { return m_search; }

private:
    std::size_t draw(std::size_t slots)
    {
        const MemoryAccount &memory = m_lease.account();
        const std::size_t share = (memory.cap() - memory.used()) / 2 / m_meter.budget().threadLimit();
        slots = std::max<std::size_t>(1, std::min(slots, share / EndingSearch::bytesPerSlot));
        m_lease.draw(slots * EndingSearch::bytesPerSlot);
        return slots;
    }

    MemoryLease m_lease;
    Meter m_meter;
    EndingSearch m_search;
};

constexpr std::size_t fewestSlots = 1 << 10;
constexpr std::size_t mostSlots = 1 << 22;

std::string paidFor(std::string text, MemoryLease &lease)
{
    const auto lines = std::ranges::count_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    lease.draw(text.size() + 2 * sizeof(ProofFile::Line) * lines);
    return text;
}

Position positionOf(const Statement &statement)
{
    const Layout layout(statement.board);
    const Graph onlyIfLegal(statement.board, layout, statement.firstStone());
    return readPosition(statement.board.text());
}

} // namespace

Proof::Proof(std::string text, const Budget &budget)
    : m_lease(budget.memory()),
      m_text(paidFor(std::move(text), m_lease)),
      m_file(ProofFile::read(m_text)),
      m_position(positionOf(statement())),
      m_lost(statement().ending)
{
    for (std::size_t index = 0; index < claimCount(); ++index) {
        budget.check();
        budget.setSteps(index, claimCount());
        atLine(m_file.claims[index].number, [&] {
            const Claim claim(m_file.claims[index].text);
            const Layout layout(claim.board);
            m_lease.draw(m_lost.add(Graph(claim.board, layout, statement().losersStone())));
        });
    }
}

std::string Proof::textOf(const std::string &path, const Budget &budget)
{
    return record::readTextFile(path, 65536 * megabyte, budget);
}

void Proof::check(const Budget &budget) const
{
    checkStatement(statement(), m_lost, MeteredSearch(budget, fewestSlots).search());

    // Neighbouring lines have like endings, so a thread takes them in runs.
    constexpr std::size_t run = 256;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = claimCount();
    std::mutex mutex;
    std::optional<Message> flaw;
    budget.setSteps(0, claimCount());
    runInParallel(budget, [&] {
        MeteredSearch metered(budget, std::clamp(32 * claimCount(), fewestSlots, mostSlots));
        for (std::size_t start = 0; (start = next.fetch_add(run)) < end;)
            for (std::size_t index = start; index < std::min(start + run, end.load()); ++index) {
                budget.check();
                const ProofFile::Line &line = m_file.claims[index];
                try {
                    atLine(line.number,
                           [&] { checkClaim(Claim(line.text), statement().losersStone(), m_lost, metered.search()); });
                } catch (const InputError &error) {
                    const std::scoped_lock lock(mutex);
                    if (index < end) {
                        end = index;
                        flaw = error.message();
                    }
                }
                ++budget.progress().stepsDone;
            }
    });
    if (flaw)
        throw InputError(*flaw);
}

std::optional<Proof::Reply> Proof::replyIn(const Position &position, const Budget &budget) const
{
    using Ground = LostPositions::Ground;
    const Diagram board(toText(position));
    const Layout layout(board);
    const Graph graph(board, layout, winner() == Colour::Black ? 'X' : 'O');
    std::vector<std::pair<Reply, Graph>> open;
    for (Set moves = graph.mover.legal; moves != 0; moves &= moves - 1) {
        const int point = std::countr_zero(moves);
        const Graph next = graph.after(point);
        const Reply reply{{layout.cells[point]}, m_lost.groundFor(next)};
        if (reply.ground == Ground::Count || reply.ground == Ground::Claim)
            return reply;
        open.emplace_back(reply, next);
    }
    // A lemma promises a win without naming its moves, so a position that has no ground may have to be searched too.
    std::ranges::sort(open, {}, [](const auto &each) {
        return std::tuple(each.first.ground == Ground::None, -promiseOf(each.second), each.first.point);
    });
    MeteredSearch metered(budget, 16 * fewestSlots);
    for (const auto &[reply, next] : open)
        if (!metered.search().moverWins(next))
            return reply;
    return std::nullopt;
}

} // namespace liberty::proof
