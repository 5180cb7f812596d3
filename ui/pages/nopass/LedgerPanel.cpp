#include "ui/pages/nopass/LedgerPanel.h"

#include "core/games/nopass/Scores.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/nopass/EyeWords.h"
#include "ui/pages/nopass/LedgerViews.h"
#include "ui/pages/play/CandidatesTable.h"
#include "ui/pages/play/ForecastWords.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTabWidget>

namespace liberty::ui {
namespace {

bool favours(cgt::Outcome outcome, Colour mover)
{
    return outcome == cgt::Outcome::Next ||
           outcome == (mover == Colour::Black ? cgt::Outcome::Left : cgt::Outcome::Right);
}

} // namespace

LedgerPanel::LedgerPanel(const Ending &ending)
    : m_ending(ending),
      m_headline(makeLabel("headline", 1.5, QFont::Bold)),
      m_badge(new Badge),
      m_note(makeLabel("note")),
      m_tabs(new QTabWidget),
      m_lines(new LedgerTable(ending)),
      m_differences(new DifferenceList(ending)),
      m_total(makeLabel("count", 1.5, QFont::Bold)),
      m_sum(makeLabel("sum")),
      m_scores(makeLabel("scores")),
      m_countBadge(new Badge),
      m_counted(new QWidget),
      m_candidates(new CandidatesTable)
{
    m_badge->setObjectName("verdictBadge");
    m_countBadge->setObjectName("countBadge");
    m_tabs->setAccessibleName(tr("The count in detail"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_lines, tr("Ledger"));
    m_tabs->addTab(m_differences, tr("Why scores differ"));
    m_scores->setToolTip(toolTipText(
        tr("As in ordinary Go, without komi or prisoners. Territory is surrounded points, and dead stones once "
           "more. Area is surrounded points and live stones. The stone score is area less two for each group.")));
    m_total->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_total->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_total->setFocusPolicy(Qt::NoFocus);
    m_sum->setWordWrap(false);
    m_sum->setText(tr("Black less White"));
    for (QLabel *label : {m_total, m_sum})
        label->setToolTip(toolTipText(tr("Above 0 Black wins, and below 0 White. At 0 whoever moves loses. A count "
                                         "that is none of these, such as *, is a win for whoever moves.")));
    buildLayout();

    for (QAbstractItemView *view : tables()) {
        const auto pointAt = [this](const QModelIndex &line) { emit pointed(pointsOf(line)); };
        view->setMouseTracking(true);
        view->viewport()->installEventFilter(this);
        connect(view, &QAbstractItemView::entered, this, pointAt);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, pointAt);
        connect(view, &QAbstractItemView::viewportEntered, this, [this] { emit pointed({}); });
    }
}

void LedgerPanel::buildLayout()
{
    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_badge);
    auto *totalRow = new QHBoxLayout;
    totalRow->addWidget(m_sum);
    totalRow->addWidget(m_countBadge);
    totalRow->addWidget(m_total, 1);
    auto *counted = new QVBoxLayout(m_counted);
    counted->setContentsMargins({});
    counted->addWidget(m_tabs, 1);
    counted->addLayout(totalRow);
    counted->addWidget(m_scores);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_note);
    layout->addWidget(m_counted, 1);
    layout->addWidget(m_candidates, 1);
    layout->addStretch();
    m_candidates->hide();
}

QList<QAbstractItemView *> LedgerPanel::tables() const
{
    return {m_lines, m_differences, m_candidates};
}

void LedgerPanel::setProjector(std::optional<qreal> scale)
{
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_headline, m_total, m_lines, m_differences, m_candidates, m_sum, m_scores})
        setFontScale(widget, scale.value_or(1) * (widget != m_headline && widget != m_total ? 1 : scale ? 1.25 : 1.5));
    m_note->setVisible(!scale);
    refresh(m_revealsBestMoves);
}

bool LedgerPanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        emit pointed({});
    return false;
}

void LedgerPanel::refresh(bool revealsBestMoves)
{
    m_revealsBestMoves = revealsBestMoves;
    const bool listsMoves = !m_ending.isCounted && revealsBestMoves && !m_ending.isOver && !m_ending.fault;
    m_candidates->setAnswer(listsMoves ? &m_ending.answer : nullptr);
    m_counted->setVisible(m_ending.isCounted);
    m_candidates->setVisible(listsMoves);
    refreshVerdict();
    m_note->setText(note());
    m_note->setToolTip(m_ending.count.isExact() || !m_ending.isCounted ? QString() : toolTipText(doubtsText()));
    m_lines->refresh();
    m_differences->refresh();
    refreshTotal();
}

void LedgerPanel::refreshTotal()
{
    const nopass::Count &count = m_ending.count;
    const bool isKnown = count.total && !m_ending.isOpenGame() && !m_ending.revealed;
    m_total->setText(m_ending.fault || count.groups.empty() ? tr("none")
                     : m_ending.revealed                    ? tr("?")
                     : isKnown                              ? intervalText(*count.total, 32)
                     : count.lead          ? aboutText({*count.lead, m_ending.isOpenGame() ? 0 : count.margin()})
                              : m_ending.isCounting ? tr("…")
                                           : tr("not known"));
    offerValue(*m_total, isKnown ? count.total->value() : std::nullopt);
    m_countBadge->setKind(!count.lead                      ? Badge::Kind::None
                          : count.isExact() && count.total ? Badge::Kind::Exact
                                                           : Badge::Kind::Estimate);
    m_scores->setText(m_ending.fault || count.groups.empty() ? QString() : scoresText());
    m_lines->setAccessibleDescription(
        (m_countBadge->kind() == Badge::Kind::Exact ? tr("%1: %2 (exact)") : tr("%1: %2 (estimate)"))
            .arg(m_sum->text(), m_total->text()) +
        '\n' + m_scores->text());
}

QString LedgerPanel::scoresText() const
{
    const auto text = [](int score) {
        return score == 0 ? QString("0") : (score > 0 ? tr("B+%1") : tr("W+%1")).arg(std::abs(score));
    };
    const nopass::Scores scores(m_ending.count.territory);
    return tr("Territory %1 · Area %2 · Stones %3")
               .arg(text(scores.territory()), text(scores.area()), text(scores.stone())) +
           (returnsPrisoners(m_ending.count.variant) && !m_ending.revealed ? '\n' + territoryLessTaxText() : QString());
}

QString LedgerPanel::territoryLessTaxText() const
{
    const nopass::Scores scores(m_ending.count.territory);
    const int prisoners = m_ending.count.prisoners.black - m_ending.count.prisoners.white;
    const int tax = nopass::groupTax * (scores.sides.black.groups - scores.sides.white.groups);
    return tr("For Black, territory %1 and prisoners %2, less tax %3, make %4.")
        .arg(numberText(scores.territory()), numberText(prisoners), numberText(tax),
             numberText(scores.territory() + prisoners - tax));
}

/// The count moves less from one turn to the next than a search does, so it gives the verdict where it is not close.
bool LedgerPanel::isClearByTheCount() const
{
    constexpr double clearLead = 1.75;
    return m_ending.count.lead && !m_ending.isOpenGame() && !m_ending.isTeachingBoard() &&
           std::abs(*m_ending.count.lead) >= clearLead;
}

void LedgerPanel::refreshVerdict()
{
    const nopass::Count &count = m_ending.count;
    const auto say = [this](const QString &text, Badge::Kind kind = Badge::Kind::None) {
        m_headline->setText(text);
        m_badge->setKind(kind);
    };
    const std::optional<cgt::Outcome> outcome = count.total ? count.total->outcome() : std::nullopt;
    const QString mover = colourText(m_ending.toMove);
    const Answer &answer = m_ending.answer;
    if (m_ending.fault)
        say(tr("Not a legal position"));
    else if (m_ending.revealed)
        say(tr("Who is ahead?"));
    else if (m_ending.isOver)
        say(tr("%1 has won").arg(colourText(*m_ending.game.winner())), Badge::Kind::Exact);
    else if (m_ending.isDrawn())
        say(estimateText(Drawn()), Badge::Kind::Exact);
    else if (outcome && count.isExact())
        say(translated(describe(*outcome)), Badge::Kind::Exact);
    else if (const std::optional<bool> wins = answer.winsMovingFirst[m_ending.toMove]; wins)
        say((*wins ? tr("%1, to move, wins") : tr("%1, to move, loses")).arg(mover), Badge::Kind::Exact);
    else if (isClearByTheCount())
        say(tr("%1 leads by about %2")
                .arg(colourText(*count.lead > 0 ? Colour::Black : Colour::White),
                     toQString(nopass::EyeEstimate{std::abs(*count.lead), count.margin()}.valueText())),
            Badge::Kind::Estimate);
    else if (m_ending.restsOnTrialGames())
        say(estimateText(answer.advice->forecast, answer.advice->lead), Badge::Kind::Estimate);
    else if (outcome && !m_ending.isOpenGame())
        say(tr("By the count, %1 is ahead")
                .arg(colourText(favours(*outcome, m_ending.toMove) ? m_ending.toMove : opponent(m_ending.toMove))),
            Badge::Kind::Estimate);
    else if (count.lead)
        say(std::abs(*count.lead) < 1
                ? tr("By the count, the game is close")
                : tr("By the count, %1 is ahead").arg(colourText(*count.lead > 0 ? Colour::Black : Colour::White)),
            Badge::Kind::Estimate);
    else
        say(m_ending.isCounting ? tr("Counting…") : tr("The winner is not known"));
}

QString LedgerPanel::note() const
{
    const nopass::Count &count = m_ending.count;
    if (m_ending.fault && m_ending.fault->cause != Refusal::Cause::Capture)
        return translated(m_ending.fault->explanation);
    if (m_ending.fault)
        return tr("%1 The count waits until every chain has one.").arg(translated(m_ending.fault->explanation));
    if (m_ending.revealed)
        return tr("V shows the next value, and Shift+V all of them.");
    QStringList lines;
    if (m_ending.isDrawn()) {
        lines.append(groundsText(Drawn()));
    } else if (m_ending.isSolved() && !m_ending.isOver) {
        const std::optional<cgt::Outcome> outcome = count.total ? count.total->outcome() : std::nullopt;
        lines.append(outcome && favours(*outcome, m_ending.toMove) != m_ending.answer.winsMovingFirst[m_ending.toMove]
                         ? tr("Search has proved this. The count names the wrong winner here.")
                         : tr("Search has proved this."));
    } else if (m_ending.restsOnTrialGames() && !isClearByTheCount()) {
        lines.append(groundsText(m_ending.answer.advice->forecast));
    }
    const Rules &rules = m_ending.game.rules();
    if (m_ending.isCounted && !rules.isCounted(Position(m_ending.game.board())))
        lines.append(tr("Both connections are blocked, so eye filling will decide."));
    if (m_ending.game.victor())
        lines.append(translated(rules.rule()));
    else if (!m_ending.isCounted)
        lines.append(translated(rules.rule()) + ' ' +
                     (rules.fillsEyes() ? tr("Once both connections are blocked, the ledger appears here.")
                                        : tr("Whoever cannot move loses too.")));
    else if (count.groups.empty())
        lines.append(tr("There is nothing to count yet. Put down stones, or choose an example."));
    else if (count.isExact())
        lines.append(tr("The board is settled: every group has two safe eyes. A player who would have to fill one of "
                        "them is taken to resign."));
    else if (m_ending.isTeachingBoard())
        lines.append(tr("The count is only an estimate:") + '\n' + doubtsText());
    else if (m_ending.isOpenGame())
        lines.append(tr("The borders are not closed, so the count is a guess."));
    else
        lines.append(tr("The count is an estimate. Correct life and death with the Dead tool."));
    return lines.join('\n');
}

QString LedgerPanel::doubtsText() const
{
    QStringList lines;
    for (const nopass::Doubt doubt : m_ending.count.doubts)
        lines.append(tr("• %1").arg(translated(explanationOf(doubt))));
    return lines.join('\n');
}

} // namespace liberty::ui
