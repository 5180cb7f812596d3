#pragma once

#include "core/calc/Sum.h"
#include "ui/jobs/Job.h"

namespace liberty::ui {

/// A game on several boards at once, between the user and the program.
class SumPlay : public QObject {
    Q_OBJECT

public:
    explicit SumPlay(Session &session);

    bool isOn() const { return !m_states.empty(); }
    const calc::Sum &sum() const { return m_states.back(); }
    /// The user's colour, if a move of it is awaited.
    std::optional<Colour> awaited() const;
    /// What has happened, and whose turn it is.
    QString story() const;
    AnyJob &job() { return m_job; }

    void start(calc::Sum sum, Colour user);
    void end();
    /// Throws InputError with the refusal.
    void play(const calc::Sum::Turn &turn);
    bool canTakeBack() const;
    /// To the user's last turn.
    void takeBack();
    /// Lets the program think, if it is its turn.
    void goOn();

signals:
    void changed();

private:
    void takeChoice(const calc::Sum::Choice &choice);

    std::vector<calc::Sum> m_states;
    Colour m_user = Colour::Black;
    QString m_lastReply;
    Job<calc::Sum::Choice> m_job;
};

} // namespace liberty::ui
