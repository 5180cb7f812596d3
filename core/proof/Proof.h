#pragma once

#include "core/board/Position.h"
#include "core/proof/checker/Checker.h"
#include "core/work/Budget.h"

namespace liberty::proof {

/// The checker's view of a proof, within a job's limits of time, memory and threads. Any call may throw Interrupted.
class Proof {
public:
    /// Throws InputError if the text is malformed. What it says is not checked yet.
    Proof(std::string text, const Budget &budget);
    /// The text of a file. Throws InputError.
    static std::string textOf(const std::string &path, const Budget &budget);

    const Statement &statement() const { return m_file.statement; }
    const Position &position() const { return m_position; }
    Colour first() const { return statement().isBlackFirst ? Colour::Black : Colour::White; }
    Colour winner() const { return statement().opening ? first() : opponent(first()); }
    std::size_t claimCount() const { return m_file.claims.size(); }

    /// Throws InputError with the earliest flaw, unless the proof holds.
    void check(const Budget &budget) const;

    struct Reply {
        Point point;
        LostPositions::Ground ground; ///< Why the loser is lost after it.
    };
    /// The winner's move, after any play by the loser against this proof. Nothing if the proof has none.
    std::optional<Reply> replyIn(const Position &position, const Budget &budget) const;

private:
    MemoryLease m_lease;
    std::string m_text;
    ProofFile m_file;
    Position m_position;
    LostPositions m_lost;
};

} // namespace liberty::proof
