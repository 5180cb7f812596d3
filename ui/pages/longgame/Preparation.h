#pragma once

#include "core/longgame/files/LongGameFiles.h"
#include "ui/jobs/Job.h"

namespace liberty::ui {

class Playhead;

/// Opens games on a Playhead. While one is being prepared, the Playhead holds a stand-in that has no moves.
class Preparation : public QObject {
    Q_OBJECT
public:
    /// The Playhead holds startOf(file). Nothing runs before resume().
    Preparation(Session &session, Playhead &playhead, const record::GameFile &file);

    /// What a Playhead can begin with at once. The file must hold a construction.
    static std::pair<longgame::LongGame, longgame::Integer> startOf(const record::GameFile &file);

    /// The file must hold a construction.
    void open(const record::GameFile &file);
    /// Starts the work, if a stand-in is on show.
    void resume();
    bool isPending() const { return m_file.has_value(); }
    AnyJob &job() { return m_job; }

signals:
    /// The prepared game does not have the file's position at the file's move.
    void mismatched(const liberty::record::GameFile &file);

private:
    void keepIfPending(const record::GameFile &file, const longgame::LongGame &game);
    void finish(const longgame::LongGame &game);

    Playhead &m_playhead;
    std::optional<record::GameFile> m_file;
    Job<longgame::LongGame> m_job;
};

} // namespace liberty::ui
