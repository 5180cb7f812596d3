#pragma once

#include "core/play/Player.h"

namespace liberty {

/// Another program, spoken to by the Go Text Protocol. It starts when it is first needed, and again after a failure or
/// a stop. Only a command that the user has typed may come here: never one from a record or a lesson.
class GtpPlayer : public Player {
public:
    /// `command` has the quotes of a shell. `patience` is for each reply that no clock limits. Throws InputError.
    GtpPlayer(const std::string &command, Seconds patience);
    ~GtpPlayer() override;

    /// Its own, once it has been started.
    std::string name() const override;
    /// Throws InputError if the program cannot be started, or the protocol cannot describe the board.
    void prepare(const Turn &turn, const Budget &budget) const override;
    /// The advice has a move or none, and no opinion.
    Advice choose(const Turn &turn, const Work &work) const override;

private:
    class Connection;

    /// Drops the connection if `talk` throws, since a reply may still be on its way.
    void converse(const Budget &budget, const std::function<void(Connection &)> &talk) const;

    std::vector<std::string> m_words;
    Seconds m_patience;
    mutable std::mutex m_talking;
    mutable std::unique_ptr<Connection> m_connection;
    mutable std::mutex m_naming; ///< Apart, so that nobody waits for a move to learn the name.
    mutable std::string m_name;
};

} // namespace liberty
