#include "ui/pages/longgame/tiny/RecordsPanel.h"

#include "core/longgame/tiny/LegalPositions.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/longgame/tiny/Figures.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace liberty::ui {
namespace {

/// Fewer games than 10 to this power are counted without being asked for, since that takes a blink.
constexpr double log10GamesCountedUnasked = 7;

QLayout *buttonRow(std::initializer_list<QAction *> actions)
{
    auto *row = new QHBoxLayout;
    for (QAction *action : actions)
        row->addWidget(makeFramedButton(action));
    row->addStretch();
    return row;
}

} // namespace

RecordsPanel::RecordsPanel(QWidget *owner, HandGame &hand, Session &session)
    : m_hand(hand),
      m_own(new Figure("ownGame", tr("The game on the board"))),
      m_used(new QProgressBar),
      m_longest(new Figure("longest", tr("The longest game"))),
      m_games(new Figure("games", tr("The number of games"))),
      m_status(new JobStatus(owner)),
      m_search(session, std::bind_front(&RecordsPanel::take, this)),
      m_count(session, std::bind_front(&RecordsPanel::take, this))
{
    const auto command = [&](const char *name, const QString &text, const QKeySequence &key, const QString &tip,
                             std::function<void()> trigger) {
        QAction *action = makeAction(owner, text, key, std::move(trigger));
        action->setObjectName(name);
        explain(action, tip);
        return action;
    };
    m_show = command("showLongest", tr("S&how it"), Qt::CTRL | Qt::Key_L,
                     tr("Puts the longest game found on the board."), [this] {
                         const tiny::Turns &turns = m_findings.longest->turns;
                         m_hand.open(m_hand.rules(), turns, static_cast<int>(turns.size()));
                     });
    m_searchOn = command("searchOn", tr("S&earch on"), {},
                         tr("Searches for a longer game, or for the proof that there is none, until you stop it."),
                         [this] { searchOn(); });
    m_countLongest = command("countLongest", tr("Count su&ch games"), {}, tr("Counts the longest games, one by one."),
                             [this] { countLongest(); });
    m_countAll = command("countAll", tr("Count e&xactly"), {},
                         tr("Counts all games. Past 2x2 this will not end, and gives only a lower bound when stopped."),
                         [this] { countAll(); });
    buildLayout();
    m_status->watch(m_count);
    m_status->watch(m_search, tr("Searching"), JobStatus::Unit::Moves);
    for (const AnyJob *job : {&m_search, &m_count}) {
        connect(job, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
        connect(job, &AnyJob::runningChanged, this, &RecordsPanel::showFindings);
    }
}

void RecordsPanel::buildLayout()
{
    m_used->setObjectName("positionsUsed");
    m_used->setAccessibleName(tr("Positions used"));
    m_used->setFormat(tr("%v of %m positions used"));
    m_used->setToolTip(toolTipText(tr("Of the legal positions, in which every chain has a liberty.")));
    auto *figures = new QWidget;
    auto *column = new QVBoxLayout(figures);
    column->setContentsMargins(14, 12, 14, 0);
    column->addWidget(m_own);
    column->addWidget(m_used);
    column->addSpacing(16);
    column->addWidget(m_longest);
    column->addLayout(buttonRow({m_show, m_searchOn, m_countLongest}));
    column->addSpacing(16);
    column->addWidget(m_games);
    column->addLayout(buttonRow({m_countAll}));
    column->addStretch();
    m_status->setContentsMargins(14, 0, 14, 6);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeScrolling(figures), 1);
    layout->addWidget(m_status);
}

void RecordsPanel::begin()
{
    connect(&m_hand, &HandGame::settingChanged, this, &RecordsPanel::survey);
    connect(&m_hand, &HandGame::changed, this, &RecordsPanel::showOwnGame);
    survey();
}

QList<QAction *> RecordsPanel::menuActions() const
{
    return {m_show, m_searchOn, m_countLongest, m_countAll, m_status->stopAction()};
}

void RecordsPanel::start(Job<Findings> &job, Inquiry inquiry)
{
    m_status->setIdleText({});
    job.start([board = m_hand.board(), rules = m_hand.rules(), inquiry = std::move(inquiry)](const Work &work,
                                                                                             const auto &publish) {
        return inquiry(tiny::GameGraph(board, rules, work.budget), work.budget, publish);
    });
}

void RecordsPanel::survey()
{
    m_findings = {};
    m_status->setActivity(m_count, tr("Sampling"));

    m_positions = static_cast<int>(tiny::countLegalPositions(m_hand.board()).get_si());
    start(m_count, [](const tiny::GameGraph &graph, const Budget &budget, const auto &publish) -> Findings {
        const auto report = [&](const tiny::GameEstimate &soFar) { publish({.estimate = soFar}); };
        const tiny::GameEstimate estimate = estimateGames(graph, budget, usualSamples(graph), 1, report);
        if (estimate.interruption || estimate.log10Games >= log10GamesCountedUnasked)
            return {.estimate = estimate};
        return {.estimate = estimate, .games = countGames(graph, budget)};
    });
    start(m_search, [](const tiny::GameGraph &graph, const Budget &budget, const auto &publish) -> Findings {
        const auto report = [&](const tiny::LongestGame &longest) { publish({.longest = longest}); };
        return {.longest = findLongestGame(graph, budget, {}, report)};
    });
}

void RecordsPanel::searchOn()
{
    const tiny::SearchEffort effort{.isLimited = false, .seed = ++m_searches};
    start(m_search, [effort](const tiny::GameGraph &graph, const Budget &budget, const auto &publish) -> Findings {
        const auto report = [&](const tiny::LongestGame &longest) { publish({.longest = longest}); };
        return {.longest = findLongestGame(graph, budget, effort, report)};
    });
}

void RecordsPanel::countLongest()
{
    start(m_search, [length = m_findings.longest->length](const auto &graph, const Budget &budget, const auto &) {
        return Findings{.longestGames = countGamesOfLength(graph, length, budget)};
    });
    m_status->setActivity(m_search, tr("Counting the longest games"));
}

void RecordsPanel::countAll()
{
    m_status->setActivity(m_count, tr("Counting"));
    start(m_count, [](const auto &graph, const Budget &budget, const auto &) {
        return Findings{.games = countGames(graph, budget)};
    });
}

void RecordsPanel::take(const Findings &news)
{
    std::optional<Interrupted> interruption;
    if (news.longest) {
        const tiny::LongestGame before = m_findings.longest.value_or(*news.longest);
        m_findings.longest = before.length > news.longest->length ? before : news.longest;
        m_findings.longest->upperBound = std::min(before.upperBound, news.longest->upperBound);
        interruption = news.longest->interruption;
    }
    if (news.longestGames)
        m_findings.longestGames = news.longestGames;
    if (news.estimate && news.estimate->samples > 0)
        m_findings.estimate = news.estimate;
    if (news.games) {
        m_findings.games = news.games;
        interruption = news.games->interruption;
    }
    if (interruption)
        m_status->setIdleText(translated(interruption->message()));
    showFindings();
}

QString RecordsPanel::lengthText(int length) const
{
    if (!m_hand.rules().countsPasses())
        return length == 1 ? tr("1 stone") : tr("%L1 stones").arg(length);
    return length == 1 ? tr("1 move") : tr("%L1 moves").arg(length);
}

QString RecordsPanel::verdict() const
{
    if (!m_findings.longest)
        return {};
    const int lead = m_hand.game().length() - m_findings.longest->length;
    const bool isProved = m_findings.longest->isProved();
    if (lead > 0)
        return tr("That beats the longest game that the search has found!");
    if (lead == 0)
        return isProved ? tr("No game is longer.") : tr("That equals the longest game found.");
    return (isProved ? tr("%1 short of the longest game.") : tr("%1 short of the longest game found."))
        .arg(lengthText(-lead));
}

void RecordsPanel::showOwnGame()
{
    const tiny::TinyGame &game = m_hand.game();
    QString turn = tr("%1 to move.").arg(translated(playerName(game.toMove())));
    if (game.isOver())
        turn = game.rules().allowsPass ? tr("Both players have passed.")
                                       : tr("%1 cannot move, and loses.").arg(translated(playerName(game.toMove())));
    else if (!game.turns().empty() && !game.turns().back())
        turn = tr("%1 to move, after a pass.").arg(translated(playerName(game.toMove())));
    m_own->set(lengthText(game.length()), Badge::Kind::None, turn + '\n' + verdict());
    m_used->setMaximum(m_positions);
    m_used->setValue(game.positionsUsed());
}

void RecordsPanel::showFindings()
{
    const auto &[longest, longestGames, estimate, games] = m_findings;
    const bool isProved = longest && longest->isProved();
    QStringList remarks;
    if (longest && !isProved)
        remarks.append(tr("A lower bound. No game has more than %1.").arg(lengthText(longest->upperBound)));
    if (m_hand.rules().countsPasses())
        remarks.append(tr("Passes count, the closing two included."));
    else if (isProved && longest->length + 1 == m_positions)
        remarks.append(tr("It visits every legal position."));
    else if (isProved)
        remarks.append(tr("It visits %L1 of the %L2 legal positions.").arg(longest->length + 1).arg(m_positions));
    if (longestGames)
        remarks.append(tr("Games of this length: %1.").arg(countText(*longestGames)));
    if (!longest)
        m_longest->set(m_search.isRunning() ? tr("Searching…") : tr("Unknown"));
    else if (isProved)
        m_longest->set(lengthText(longest->length), Badge::Kind::Exact, remarks.join(' '));
    else
        m_longest->set(tr("At least %1").arg(lengthText(longest->length)), Badge::Kind::Estimate, remarks.join(' '));

    const bool isCounted = games && !games->interruption;
    const QString soFar =
        games && games->games > 1 ? tr("Counted before the stop: %1.").arg(briefText(games->games, 15, 2)) : QString();
    if (isCounted)
        m_games->set(countText(games->games), Badge::Kind::Exact,
                     m_hand.rules().allowsPass ? tr("The game of two passes is one of them.")
                                               : tr("Each goes on until a player cannot move."));
    else if (estimate)
        m_games->set(tr("About %1").arg(powerText(estimate->log10Games, 1)), Badge::Kind::Estimate,
                     tr("From %L1 random games. On larger boards such a sample runs far too low. %2")
                         .arg(estimate->samples)
                         .arg(soFar)
                         .trimmed());
    else
        m_games->set(m_count.isRunning() ? tr("Sampling…") : tr("Unknown"), Badge::Kind::None, soFar);

    m_show->setEnabled(longest.has_value());
    m_searchOn->setEnabled(!isProved && !m_search.isRunning());
    m_countLongest->setEnabled(isProved && !longestGames && !m_search.isRunning());
    m_countAll->setEnabled(!isCounted && !m_count.isRunning());
    if (!m_search.isRunning())
        m_status->setActivity(m_search, tr("Searching"));
    showOwnGame();
}

} // namespace liberty::ui
