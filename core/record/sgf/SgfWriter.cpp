#include "core/record/Sgf.h"

#include "core/record/Replayer.h"
#include "core/record/sgf/Header.h"
#include "core/record/sgf/Sheet.h"
#include "core/record/sgf/Syntax.h"

namespace liberty::record {
namespace sgf {
namespace {

/// Writes a tree while it replays it as a reader will, so that it knows what a move leaves unsaid.
class TreeWriter {
public:
    TreeWriter(const GameFile &file, std::string &out)
        : m_file(file),
          m_record(file.record),
          m_sheet(m_record.board()),
          m_replayer(m_record.board(), *file.rules),
          m_isAtUsualNode(file.current == m_record.onMainLine()),
          m_out(out)
    {
    }

    void writeRoot()
    {
        m_out += "(;" + headerOf(m_file);
        writeEdit(NodeId::Root);
        writeNotes(NodeId::Root);
        endLine();
    }

    /// Returns the number of nodes in the text.
    std::size_t writeGame(Meter &meter)
    {
        struct Fork {
            NodeId node;
            Replayer::Moment moment;
            std::size_t nextChild = 0;
        };
        std::vector<Fork> forks;
        writeRoot();
        for (NodeId node = NodeId::Root;; writeNode(node)) {
            meter.tick();
            const Record::Children &children = m_record.children(node);
            if (children.size() == 1) {
                node = children.front();
                continue;
            }
            if (children.empty()) {
                m_out += ')';
                for (; !forks.empty() && forks.back().nextChild == m_record.children(forks.back().node).size();
                     forks.pop_back())
                    m_out += ')';
            } else {
                forks.push_back({node, m_replayer.now()});
            }
            endLine();
            if (forks.empty())
                return m_nodes;
            m_out += '(';
            m_replayer.rewind(forks.back().moment);
            node = m_record.children(forks.back().node)[forks.back().nextChild++];
        }
    }

private:
    void writeNode(NodeId node)
    {
        constexpr std::size_t lineLength = 72;
        if (m_out.size() - m_lineStart > lineLength)
            endLine();
        m_out += ';';
        ++m_nodes;
        const Step &step = m_record.step(node);
        if (!step.move) {
            writeEdit(node);
            return writeNotes(node);
        }
        m_out.append(step.move->colour == Colour::Black ? "B[" : "W[");
        m_out.append(step.move->point ? m_sheet.nameOf(*step.move->point) : "").append("]");
        if (step.move->kind != Move::Kind::Plain)
            m_out += fmt::format("{}[{}]", kindProperty, kindNames[static_cast<std::size_t>(step.move->kind)]);
        writeNotes(node);
        writeRestOfMove(step);
    }

    /// A domino's second stone, say. SGF allows no stones in a move's own node, so they get the next one.
    void writeRestOfMove(const Step &step)
    {
        const Replayer::Moment before = m_replayer.now();
        m_replayer.play(*step.move);
        const Replayer::Moment played = m_replayer.now();
        m_replayer.apply(m_replayer.changesBackTo(before));
        m_replayer.apply(step.changes);
        const Changes rest = m_replayer.changesSince(played);
        if (rest.empty() && step.toMove != step.move->colour)
            return;
        m_out.append(";").append(joinProperty).append("[]");
        ++m_nodes;
        writeStones(rest, m_replayer.changesBackTo(played));
        writeTurn(step.toMove);
    }

    void writeEdit(NodeId node)
    {
        const Step &step = m_record.step(node);
        const Replayer::Moment before = m_replayer.now();
        m_replayer.apply(step.changes);
        writeStones(m_replayer.changesSince(before), m_replayer.changesBackTo(before));

        const Colour inherited = node == NodeId::Root ? Colour::Black : m_record.step(m_record.parent(node)).toMove;
        const Record::Children &children = m_record.children(node);
        const std::optional<Move> next = children.empty() ? std::nullopt : m_record.step(children.front()).move;
        if (!step.changes.empty() || step.toMove != inherited || (next && step.toMove != next->colour))
            writeTurn(step.toMove);
    }

    /// `before` has the same points as `changes`, with what stood there.
    void writeStones(const Changes &changes, const Changes &before)
    {
        const auto writeList = [&](std::string_view name, const auto &isListed) {
            for (std::size_t index = 0; index < changes.size(); ++index)
                if (isListed(changes[index].cell, before[index].cell))
                    m_out.append(std::exchange(name, "")).append("[" + m_sheet.nameOf(changes[index].point) + "]");
        };
        writeList("AB", [](Cell cell, Cell) { return cell == Cell::Black; });
        writeList("AW", [](Cell cell, Cell) { return cell == Cell::White; });
        writeList("AE", [](Cell cell, Cell old) { return cell == Cell::Empty || (!isStone(cell) && isStone(old)); });
        writeList(holeProperty, [](Cell cell, Cell) { return cell == Cell::Hole; });
        writeList(redProperty, [](Cell cell, Cell) { return cell == Cell::Red; });
    }

    void writeTurn(Colour toMove) { m_out += toMove == Colour::Black ? "PL[B]" : "PL[W]"; }

    void writeNotes(NodeId node)
    {
        const Notes &notes = m_record.notes(node);
        m_out += notes.properties;
        if (node == m_file.current && !m_isAtUsualNode)
            m_out.append(hereProperty).append("[]");
        if (!notes.comment.empty())
            m_out.append("C[").append(escaped(notes.comment)).append("]");
    }

    void endLine()
    {
        if (m_out.size() > m_lineStart)
            m_out += '\n';
        m_lineStart = m_out.size();
    }

    const GameFile &m_file;
    const Record &m_record;
    Sheet m_sheet;
    Replayer m_replayer;
    bool m_isAtUsualNode;
    std::string &m_out;
    std::size_t m_lineStart = 0;
    std::size_t m_nodes = 1;
};

} // namespace
} // namespace sgf

std::string toSgf(const GameFile &file, const Budget &budget)
{
    Meter meter(budget);
    std::string text = file.collection.before;
    const std::size_t nodes = sgf::TreeWriter(file, text).writeGame(meter);
    text += file.collection.after;
    if (text.size() > maxFileBytes || nodes > maxFileNodes)
        throw InputError(translatable("record", "The file would be past the limit of %1 MB and %2 million nodes."),
                         maxFileBytes >> 20, maxFileNodes / 1'000'000);
    return text;
}

std::string sgfRootOf(const GameFile &file)
{
    std::string text;
    sgf::TreeWriter(file, text).writeRoot();
    return text;
}

} // namespace liberty::record
