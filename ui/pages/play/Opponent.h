#pragma once

#include "core/analysis/Answer.h"
#include "ui/jobs/Job.h"
#include "ui/pages/play/ClockKeeper.h"

namespace liberty::ui {

class Document;
class GamePane;
class JobStatus;

/// Takes the moves that are entered on a pane and, while it is on, answers them. The program moves only in answer to
/// the user or to itself, so that stepping back, undoing and editing never set it off.
class Opponent : public QObject {
    Q_OBJECT
public:
    enum class Phase { Off, Unplayable, UsersTurn, Thinking, Paused, Resigned, Over };
    struct Terms {
        std::optional<Colour> userColour; ///< Without one, the user watches.
        Level level = Level::Strong;
        Match::Players outside; ///< Other engines, in place of ours.
        Clock::Settings clock;
        std::optional<int> side; ///< Of a new board, in place of the position on show.
    };
    static constexpr std::array usualSides{5, 7, 9, 13, 19};

    /// For the records of games. It is kept in the settings.
    static QString usersName();
    static void setUsersName(const QString &name);

    /// Whoever else follows the document must connect to it later, to find this object up to date.
    Opponent(Session &session, GamePane &pane, Level level);

    bool isOn() const { return m_isOn; }
    Phase phase() const;
    Colour userColour() const { return m_userColour; }
    bool isProgramsTurn() const { return isProgram(m_match.game().toMove()); }
    bool playsBoth() const { return m_playsBoth; }
    Level level() const { return m_level; }
    /// Of whoever holds that colour.
    QString nameOf(Colour colour) const;
    Clock clockOf(Colour colour) const { return m_clocks.clockOf(colour); }
    /// While the phase is Over.
    std::optional<Result> result() const;
    /// Of the position on the board, if it has been thought about.
    const std::optional<Forecast> &forecast() const { return m_forecast; }
    /// It has a candidate.
    const std::optional<Advice> &hint() const { return m_hint; }
    bool isFindingHint() const { return m_hintJob.isRunning(); }
    bool canTakeBack() const;
    void reportTo(JobStatus &status);

    void start(const Terms &terms);
    /// The same terms, on a new square board.
    void startGame(int side);
    /// The user keeps their colour, whoever is to move. Turning it off lets go of other engines and the clocks.
    void setOn(bool isOn);
    void setUserColour(Colour colour);
    /// Until it is turned on or off again.
    void playBothSides();
    void setLevel(Level level);
    /// Starts the program's move, if it is its turn. Where it has resigned, it plays on.
    void resume();
    void findHint();
    /// Steps back to before the user's last move. The line stays in the game tree.
    void takeBack();
    /// Takes over what an analysis of the position on the board has proved.
    void learn(const Answer &answer);

signals:
    void changed();
    /// The page should show a game.
    void aboutToStart();
    void clockTicked();
    /// Our engine has thought about the position on the board.
    void advised(const liberty::Advice &advice);

private:
    struct Reply {
        Advice advice;
        std::optional<Message> forfeit;
    };

    bool isProgram(Colour colour) const { return m_isOn && (m_playsBoth || colour != m_userColour); }
    EnginePlayer engineAt(Level level) const;
    void followPosition();
    void runClock();
    void takeEntry(const Move &move);
    void think();
    void ponder();
    void makeMove(const Reply &reply);
    void end(const Result &result);
    /// Writes the players, the date and the result, unless the record is somebody else's or this is a variation.
    void recordDetails(const std::optional<Result> &result);
    void showHint(const Advice &advice);
    /// The number of steps from the start to the user's last move, if only moves have followed it.
    std::optional<int> depthOfUsersLastMove() const;

    GamePane &m_pane;
    Document &m_document;
    Match m_match; ///< Its players are the outside engines alone.
    ClockKeeper m_clocks;
    std::shared_ptr<KeptSearch> m_search = std::make_shared<KeptSearch>();
    std::optional<Result> m_earlyEnd;
    ByColour<std::string> m_namesWritten;
    bool m_isOn = false;
    bool m_playsBoth = false;
    Colour m_userColour = Colour::Black;
    Level m_level;
    std::optional<Forecast> m_forecast;
    std::optional<Advice> m_hint;
    /// What the program would play, where it has resigned.
    std::optional<Move> m_lastResort;
    QTimer m_pause;
    Job<Reply> m_moveJob;
    Job<Advice> m_hintJob;
    Job<std::monostate> m_ponderJob;
};

} // namespace liberty::ui
