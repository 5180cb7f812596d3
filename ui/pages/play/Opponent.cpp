#include "ui/pages/play/Opponent.h"

#include "core/record/GameDetails.h"
#include "core/record/Sgf.h"
#include "ui/common/Settings.h"
#include "ui/common/Text.h"
#include "ui/documents/GamePane.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/Page.h"
#include "ui/pages/play/ForecastWords.h"

#include <QRandomGenerator>

namespace liberty::ui {

QString Opponent::usersName()
{
    const QString name = Settings().value("play/name").toString().simplified();
    return name.isEmpty() ? tr("Player") : name;
}

void Opponent::setUsersName(const QString &name)
{
    Settings().setValue("play/name", name == tr("Player") ? QString() : name);
}

Opponent::Opponent(Session &session, GamePane &pane, Level level)
    : m_pane(pane),
      m_document(pane.document()),
      m_match(m_document.game()),
      m_clocks(m_match),
      m_level(level),
      m_moveJob(session, std::bind_front(&Opponent::makeMove, this)),
      m_hintJob(session, std::bind_front(&Opponent::showHint, this)),
      m_ponderJob(session, [](std::monostate) {})
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Opponent::think);
    connect(this, &Opponent::changed, this, &Opponent::runClock);
    connect(&m_clocks, &ClockKeeper::ticked, this, &Opponent::clockTicked);
    connect(&m_clocks, &ClockKeeper::ranOut, this,
            [this](Colour colour) { end({opponent(colour), Result::Cause::Time}); });
    connect(&m_moveJob, &AnyJob::failed, this,
            [this](const QString &reason) { m_pane.view().setNotice(Notice{reason}); });
    connect(&m_moveJob, &AnyJob::runningChanged, this, &Opponent::changed);
    connect(&m_hintJob, &AnyJob::runningChanged, this, &Opponent::changed);
    connect(&m_document, &Document::changed, this, &Opponent::followPosition);
    connect(&pane, &GamePane::moveEntered, this, &Opponent::takeEntry);
    connect(&pane, &GamePane::played, this, &Opponent::resume);
}

void Opponent::reportTo(JobStatus &status)
{
    status.watch(m_moveJob, tr("Choosing a move"), JobStatus::Unit::Playouts);
    status.watch(m_hintJob, tr("Looking for a hint"), JobStatus::Unit::Playouts);
    status.watch(m_ponderJob, tr("Thinking on your time"), JobStatus::Unit::Playouts);
    for (const AnyJob *job : std::initializer_list<const AnyJob *>{&m_moveJob, &m_hintJob})
        connect(job, &AnyJob::failed, &status, [&status](const QString &reason) { status.setIdleText(reason); });
}

Opponent::Phase Opponent::phase() const
{
    const Game &game = m_match.game();
    if (!m_isOn)
        return Phase::Off;
    if (game.rules().faultIn(game.position()))
        return Phase::Unplayable;
    if (result())
        return Phase::Over;
    if (!isProgramsTurn())
        return Phase::UsersTurn;
    if (m_lastResort)
        return Phase::Resigned;
    return m_moveJob.isRunning() || m_pause.isActive() ? Phase::Thinking : Phase::Paused;
}

std::optional<Result> Opponent::result() const
{
    const std::optional<Result> onTheBoard = Result::of(m_match.game());
    return onTheBoard ? onTheBoard : m_earlyEnd;
}

QString Opponent::nameOf(Colour colour) const
{
    if (!isProgram(colour))
        return usersName();
    const std::shared_ptr<const Player> &outside = m_match.players()[colour];
    return outside ? toQString(outside->name()) : tr("Liberty Lab (%1)").arg(levelName(m_level));
}

void Opponent::start(const Terms &terms)
{
    emit aboutToStart();
    m_isOn = true;
    m_playsBoth = !terms.userColour;
    m_userColour = terms.userColour.value_or(m_userColour);
    m_level = terms.level;
    m_clocks.run({});
    m_match.players() = terms.outside;
    m_match.setClocks(terms.clock);
    m_pane.editBar().setTool(EditBar::Tool::Play);
    if (terms.side)
        m_document.startOver({record::Record(startingPosition(m_document.rules(), Board(*terms.side, *terms.side))),
                              &m_document.rules(), record::NodeId::Root, m_document.file().options});
    followPosition();
    resume();
}

void Opponent::startGame(int side)
{
    start({m_playsBoth ? std::nullopt : std::optional(m_userColour), m_level, m_match.players(),
           m_match.clock(Colour::Black).settings(), side});
}

void Opponent::setOn(bool isOn)
{
    m_isOn = isOn;
    m_playsBoth = false;
    if (!isOn) {
        m_clocks.run({});
        m_match.players() = {};
        m_match.setClocks({});
        m_search = std::make_shared<KeptSearch>();
    }
    followPosition();
}

void Opponent::setUserColour(Colour colour)
{
    if (!m_playsBoth && colour != m_userColour)
        std::swap(m_match.players().black, m_match.players().white);
    m_userColour = colour;
    m_playsBoth = false;
    followPosition();
    resume();
}

void Opponent::playBothSides()
{
    m_isOn = m_playsBoth = true;
    followPosition();
    resume();
}

void Opponent::setLevel(Level level)
{
    m_level = level;
    emit changed();
}

void Opponent::takeEntry(const Move &move)
{
    const Phase now = phase();
    if (m_earlyEnd)
        return m_pane.view().setNotice(Notice{translated(m_earlyEnd->explanation()), move.point});
    if (now != Phase::Thinking && now != Phase::Paused && now != Phase::Resigned)
        return m_pane.tryPlay(move);
    if (now == Phase::Paused)
        resume();
    m_pane.view().setNotice(Notice{tr("It is the program's turn."), move.point});
}

void Opponent::resume()
{
    // Where stones are captured or two programs play, a reply in the same instant would hide what a move did.
    constexpr int pauseMs = 400;
    if (phase() == Phase::Resigned)
        return m_document.play(Move(*m_lastResort));
    if (phase() == Phase::Over)
        return recordDetails(result());
    if (phase() != Phase::Paused)
        return;
    if (m_document.rules().asShort() && !m_playsBoth)
        return think();
    m_pause.start(pauseMs);
    emit changed();
}

EnginePlayer Opponent::engineAt(Level level) const
{
    Effort effort = effortFor(level);
    effort.seed = QRandomGenerator::global()->generate64();
    effort.kept = m_search;
    return EnginePlayer(effort);
}

void Opponent::findHint()
{
    if (phase() != Phase::UsersTurn)
        return;
    m_ponderJob.cancel();
    m_hintJob.start([match = m_match, engine = engineAt(std::max(m_level, Level::Strong))](
                        const Work &work, const auto &) { return match.consult(engine, work); });
}

void Opponent::think()
{
    const std::shared_ptr<const Player> &outside = m_match.players()[m_match.game().toMove()];
    m_moveJob.start([match = m_match, player = outside ? outside : std::make_shared<EnginePlayer>(engineAt(m_level))](
                        const Work &work, const auto &) -> Reply {
        try {
            return {match.consult(*player, work)};
        } catch (const Forfeit &forfeit) {
            return {.forfeit = forfeit.message()};
        }
    });
}

void Opponent::ponder()
{
    if (phase() != Phase::UsersTurn || m_level < Level::Strong || m_match.players()[opponent(m_userColour)] ||
        !m_pane.isVisible())
        return;
    m_ponderJob.start([game = m_match.game(), engine = engineAt(m_level)](const Work &work, const auto &) {
        engine.ponder(game, work);
        return std::monostate();
    });
}

void Opponent::makeMove(const Reply &reply)
{
    const Advice &advice = reply.advice;
    const Colour mover = m_match.game().toMove();
    const bool isOurs = !m_match.players()[mover];
    if (clockOf(mover).hasRunOut())
        return end({opponent(mover), Result::Cause::Time});
    if (!advice.move && !isOurs)
        return end(
            {opponent(mover), reply.forfeit ? Result::Cause::Forfeit : Result::Cause::Resignation, reply.forfeit});
    if (isOurs) {
        m_match.note(advice);
        emit advised(advice);
    }
    if (!advice.move) {
        m_lastResort = advice.candidates.front().move;
        recordDetails(Result{opponent(mover), Result::Cause::Resignation});
    } else if (m_document.record().children(m_document.current()).empty()) {
        m_document.undoStack().beginMacro(
            Document::tr("move at %1").arg(toQString(m_match.game().nameOf(*advice.move))));
        m_document.play(*advice.move);
        recordDetails(result());
        m_document.undoStack().endMacro();
    } else {
        m_document.play(*advice.move);
    }
    if (isOurs)
        m_forecast = advice.forecast;
    emit changed();
    if (m_playsBoth && advice.move)
        resume();
    ponder();
}

void Opponent::end(const Result &result)
{
    m_earlyEnd = result;
    m_pause.stop();
    for (AnyJob *job : std::initializer_list<AnyJob *>{&m_moveJob, &m_hintJob, &m_ponderJob})
        job->cancel();
    recordDetails(result);
    m_pane.view().setNotice(Notice{translated(result.explanation())});
    emit changed();
}

void Opponent::recordDetails(const std::optional<Result> &result)
{
    const record::Record &record = m_document.record();
    const ByColour<std::string> found{gameInfo(record, "PB"), gameInfo(record, "PW")};
    const ByColour<std::string> names{nameOf(Colour::Black).toStdString(), nameOf(Colour::White).toStdString()};
    const bool isBlank =
        found == ByColour<std::string>() && gameInfo(record, "DT").empty() && gameInfo(record, "RE").empty();
    const bool isOurs = isBlank || found == names || (found == m_namesWritten && !found.black.empty());
    if (!isOurs || m_document.current() != record.onMainLine())
        return;
    std::string details = record.notes(record::NodeId::Root).properties;
    if (found != names)
        details = record::withPlayers(details, names);
    if (const std::string code = result ? result->code() : ""; code != gameInfo(record, "RE"))
        details = record::withResult(details, code);
    m_namesWritten = names;
    m_document.setDetails(details, tr("result"));
}

/// Not while the user looks at an earlier move.
void Opponent::runClock()
{
    const bool isAtEnd = m_document.record().children(m_document.current()).empty();
    const bool runs = m_moveJob.isRunning() && !m_earlyEnd && isProgramsTurn();
    const Colour mover = m_match.game().toMove();
    m_clocks.run(runs || (m_match.clock(mover).isRunning() && isAtEnd && phase() == Phase::UsersTurn)
                     ? std::optional(mover)
                     : std::nullopt);
}

void Opponent::showHint(const Advice &advice)
{
    m_match.note(advice);
    emit advised(advice);
    m_hint = advice;
    if (!m_forecast || !m_forecast->isProved())
        m_forecast = advice.forecast;
    emit changed();
}

std::optional<int> Opponent::depthOfUsersLastMove() const
{
    const record::Record &record = m_document.record();
    for (record::NodeId node = m_document.current(); record.step(node).move; node = record.parent(node))
        if (record.step(node).move->colour == m_userColour)
            return record.depth(node);
    return std::nullopt;
}

bool Opponent::canTakeBack() const
{
    return m_isOn && depthOfUsersLastMove();
}

void Opponent::takeBack()
{
    if (const std::optional<int> depth = depthOfUsersLastMove())
        m_document.goToDepth(*depth - 1);
}

void Opponent::followPosition()
{
    const Game &game = m_document.game();
    if (game.lastMove() && game.moveNumber() == m_match.game().moveNumber() + 1)
        m_clocks.press(game.lastMove()->colour);
    m_clocks.run({});
    if (&m_match.game().rules() == &game.rules() && m_match.game().options() == game.options())
        m_match.game() = game;
    else
        m_match = Match(game);
    if (m_earlyEnd && m_earlyEnd->cause == Result::Cause::Time &&
        m_match.clock(opponent(*m_earlyEnd->winner)).hasRunOut())
        m_match.setClocks({}); // Or the game could never be taken up again.
    m_earlyEnd.reset();
    m_forecast.reset();
    m_hint.reset();
    m_lastResort.reset();
    m_pause.stop();
    m_moveJob.cancel();
    m_hintJob.cancel();
    m_ponderJob.cancel();
    emit changed();
}

void Opponent::learn(const Answer &answer)
{
    const Colour mover = m_match.game().toMove();
    const std::optional<bool> wins = answer.winsMovingFirst[mover];
    if (!m_isOn || !wins || (m_forecast && m_forecast->isProved()))
        return;
    m_forecast = Proved{*wins ? mover : opponent(mover)};
    if (!*wins || answer.winningMove[mover])
        m_match.note({.forecast = *m_forecast, .move = answer.winningMove[mover]});
    emit changed();
}

} // namespace liberty::ui
