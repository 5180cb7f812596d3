#pragma once

#include "core/record/Record.h"
#include "core/rules/Rules.h"

namespace liberty::record {

/// One position that follows a walk through a game tree, and can go back to any earlier moment of the walk.
/// A step costs what it changes, not the size of the board.
class Replayer {
public:
    enum class Moment : std::size_t {};

    Replayer(const Board &board, const Rules &rules) : m_position(board), m_rules(rules) {}

    const Position &position() const { return m_position; }
    Moment now() const { return Moment{m_journal.size()}; }
    void rewind(Moment moment);
    /// In reading order, and without what has changed back.
    Changes changesSince(Moment moment) const;
    /// The changes that would bring that moment's position back.
    Changes changesBackTo(Moment moment) const;

    void set(Point point, Cell cell);
    void apply(const Changes &changes);
    /// As SGF has it, a move is never illegal: it replaces a stone that is in its way, and a suicide is carried out.
    /// Only its first point counts.
    void play(const Move &move) { apply(m_rules.effectOf(m_position, {move.colour, move.point, {}, move.kind})); }

private:
    Position m_position;
    const Rules &m_rules;
    std::vector<Change> m_journal; ///< What stood there before.
};

} // namespace liberty::record
