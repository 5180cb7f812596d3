#include "ui/pages/review/ReviewPanel.h"

#include "ui/board/Stones.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/documents/GamePane.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/play/ForecastWords.h"
#include "ui/pages/review/MistakeOverlay.h"
#include "ui/pages/review/ReviewGraph.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace liberty::ui {

ReviewPanel::ReviewPanel(Session &session, GamePane &pane, Opponent &opponent)
    : m_pane(pane),
      m_opponent(opponent),
      m_game(session, pane.document()),
      m_toggle(makeAction(&pane, tr("Re&view the game"), Qt::Key_G, [] {})),
      m_previous(makeAction(&pane, tr("Previous mista&ke"), Qt::Key_J, [this] { goToMistake(-1); })),
      m_next(makeAction(&pane, tr("Next &mistake"), Qt::Key_K, [this] { goToMistake(1); })),
      m_tryAgain(makeAction(&pane, tr("Tr&y again"), Qt::Key_Y, [this] { tryAgain(); })),
      m_sharpen(makeAction(&pane, tr("Sharpen"), {}, [this] { m_game.sharpen(); })),
      m_headline(makeLabel("reviewHeadline", 1.25, QFont::Bold)),
      m_badge(new Badge),
      m_story(makeLabel("reviewStory")),
      m_graph(new ReviewGraph(m_game)),
      m_summary(makeLabel("reviewSummary", 1, QFont::DemiBold)),
      m_table(new QTreeWidget),
      m_noMistakes(makeLabel("noMistakes")),
      m_controls(new QWidget),
      m_stored(new QCheckBox(tr("Save the analysis with the game")))
{
    const auto describe = [](QAction *action, const char *name, const QString &caption, const QString &sentence) {
        action->setObjectName(name);
        action->setIconText(caption);
        explain(action, sentence);
    };
    describe(m_toggle, "review", tr("Review"), tr("Shows the chances through the whole game, and its mistakes."));
    describe(m_previous, "previousMistake", tr("Previous"), tr("Goes to the turn of the previous mistake."));
    describe(m_next, "nextMistake", tr("Next"), tr("Goes to the turn of the next mistake."));
    describe(m_tryAgain, "tryAgain", tr("Try again"), tr("Play on from here against the program, in a variation."));
    describe(m_sharpen, "sharpen", tr("Sharpen"), tr("Thinks longer about each move."));
    m_toggle->setCheckable(true);
    m_badge->setObjectName("reviewBadge");
    m_stored->setObjectName("storeAnalysis");
    m_stored->setFocusPolicy(Qt::TabFocus);
    buildLayout();
    pane.overlayBar().addPermanent(std::make_unique<MistakeOverlay>(m_game, pane.document()));

    connect(m_toggle, &QAction::toggled, this, &ReviewPanel::setOn);
    connect(&m_game, &GameReview::changed, this, &ReviewPanel::refresh);
    connect(&opponent, &Opponent::advised, &m_game, &GameReview::note);
    connect(m_graph, &ReviewGraph::picked, &pane.document(), &Document::goToDepth);
    connect(m_stored, &QCheckBox::clicked, &m_game, &GameReview::setStored);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            m_pane.document().goToDepth(item->data(0, Qt::UserRole).toInt());
    });
    hide();
    refresh();
}

void ReviewPanel::buildLayout()
{
    // Room for the longest texts is kept, so that the graph stays under the pointer.
    for (QLabel *label : {m_story, m_summary}) {
        label->setMinimumHeight(2 * label->fontMetrics().lineSpacing() + 2);
        label->setAlignment(Qt::AlignTop);
    }
    m_table->setObjectName("mistakes");
    makeTable(m_table, tr("Mistakes"));
    m_table->setHeaderLabels({tr("Move"), tr("Played"), tr("Better"), tr("Chances lost")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_noMistakes->setText(tr("No mistake has been found."));
    m_noMistakes->setAlignment(Qt::AlignCenter);
    m_noMistakes->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_noMistakes);

    auto *controls = new QGridLayout(m_controls);
    controls->setContentsMargins({});
    for (int column = 0; QAction * action : {m_previous, m_next, m_tryAgain})
        controls->addWidget(makeFramedButton(action), 0, column++);
    controls->addWidget(m_stored, 1, 0, 1, 2);
    controls->addWidget(makeFramedButton(m_sharpen), 1, 2);
    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_badge);
    top->addStrut(fontMetrics().height() + 10);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_story);
    layout->addWidget(m_graph, 3);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 2);
    layout->addWidget(m_controls);
}

bool ReviewPanel::isOn() const
{
    return m_toggle->isChecked();
}

void ReviewPanel::reportTo(JobStatus &status)
{
    status.watch(m_game.job(), tr("Reviewing the moves"));
    connect(&m_game.job(), &AnyJob::failed, &status, [&status](const QString &reason) { status.setIdleText(reason); });
}

void ReviewPanel::showIfStored()
{
    m_toggle->setChecked(m_game.isStored());
}

void ReviewPanel::setProjector(bool isOn)
{
    m_controls->setVisible(!isOn);
    setFont(isOn ? QFont(font().family(), qRound(1.4 * QFont().pointSizeF())) : QFont());
    for (const auto &[label, scale] : {std::pair(m_headline, 1.25), {m_story, 1.0}, {m_summary, 1.0}})
        setFontScale(label, isOn ? 1.4 * scale : scale);
}

void ReviewPanel::setOn(bool isOn)
{
    Document &document = m_pane.document();
    if (const std::optional<review::Line> left = isOn ? std::exchange(m_lineLeft, {}) : std::nullopt;
        left && static_cast<std::size_t>(left->back().node) < document.record().size() &&
        review::lineOf(document.file(), document.record().pathTo(left->back().node)).back().key == left->back().key) {
        document.goTo(left->back().node);
        document.goToDepth(static_cast<int>(left->size()) - 2);
    }
    m_game.setOn(isOn);
    m_pane.setToolsAside(isOn);
    refresh();
    emit m_pane.overlayBar().changed(); // For the legend.
}

std::optional<review::JudgedMove> ReviewPanel::mistakeTowards(int direction) const
{
    std::vector<review::JudgedMove> mistakes = m_game.review().mistakes();
    if (direction < 0)
        std::ranges::reverse(mistakes);
    const int here = m_pane.document().record().depth(m_pane.document().current());
    const auto found = std::ranges::find_if(mistakes, [&](const review::JudgedMove &each) {
        return direction * (static_cast<int>(each.index) - here) > 0;
    });
    return found == mistakes.end() ? std::nullopt : std::optional(*found);
}

void ReviewPanel::goToMistake(int direction)
{
    if (const std::optional<review::JudgedMove> mistake = mistakeTowards(direction))
        m_pane.document().goToDepth(static_cast<int>(mistake->index));
}

void ReviewPanel::tryAgain()
{
    const review::Line &line = m_game.review().line;
    const std::size_t turn = *m_game.currentTurn();
    m_lineLeft.emplace(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(turn) + 2);
    m_opponent.start({.userColour = line[turn].mover, .level = std::max(m_opponent.level(), Level::Strong)});
}

void ReviewPanel::refresh()
{
    const std::optional<std::size_t> turn = m_game.currentTurn();
    m_previous->setEnabled(mistakeTowards(-1).has_value());
    m_next->setEnabled(mistakeTowards(1).has_value());
    m_tryAgain->setEnabled(turn && *turn + 1 < m_game.review().line.size());
    m_sharpen->setEnabled(isOn() && !m_game.job().isRunning());
    m_pane.view().update();
    if (!isOn())
        return;
    m_stored->setChecked(m_game.isStored());
    const std::optional<review::Assessment> here = turn ? m_game.review().assessments[*turn] : std::nullopt;
    m_headline->setText(!here ? tr("No verdict yet")
                        : here->forecast.isProved()
                            ? tr("%1 wins with best play").arg(translated(playerName(here->forecast.favourite())))
                            : estimateText(here->forecast, here->lead));
    m_badge->setKind(!here ? Badge::Kind::None : here->forecast.isExact() ? Badge::Kind::Exact : Badge::Kind::Estimate);
    m_story->setText(story());
    m_summary->setText(summary());
    refreshTable();
}

/// The rows are changed in place, so that none vanishes under a click.
void ReviewPanel::refreshTable()
{
    const QSignalBlocker quiet(m_table);
    const std::vector<review::JudgedMove> mistakes = m_game.review().mistakes();
    while (m_table->topLevelItemCount() > std::ssize(mistakes))
        delete m_table->takeTopLevelItem(m_table->topLevelItemCount() - 1);
    QTreeWidgetItem *current = nullptr;
    for (int row = 0; const review::JudgedMove &mistake : mistakes) {
        QTreeWidgetItem *item =
            row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
        item->setData(0, Qt::UserRole, static_cast<int>(mistake.index));
        item->setText(0, QString::number(mistake.number));
        item->setIcon(1, stoneIcon(mistake.move.colour));
        item->setText(1, translated(playerName(mistake.move.colour)) + ' ' + nameOf(mistake.move));
        item->setText(2, nameOf(mistake.before.best));
        item->setText(3, mistake.throwsWinAway() ? tr("all (proved)")
                                                 : tr("about %1%").arg(std::min(qRound(100 * mistake.loss()), 99)));
        current = mistake.index == m_game.currentTurn() ? item : current;
        ++row;
    }
    m_table->setCurrentItem(current);
    m_table->viewport()->update();
    m_noMistakes->setVisible(mistakes.empty());
}

QString ReviewPanel::story() const
{
    if (m_game.review().line.size() < 2)
        return tr("There are no moves to review. Play some, or open a game.");
    const std::optional<review::JudgedMove> next = m_game.nextMove();
    if (!next)
        return m_game.currentTurn() == m_game.review().line.size() - 1
                   ? tr("The line ends here. Click the graph, or choose a mistake.")
                   : QString();
    const QString player = translated(playerName(next->move.colour));
    QString played = tr("Move %1: %2 played %3.").arg(next->number).arg(player, nameOf(next->move));
    if (next->throwsWinAway())
        return tr("%1 That threw the win away: %2 is proved to win.").arg(played, nameOf(next->before.best));
    if (next->isMistake)
        return tr("%1 The estimated chances fell from %2% to %3%, and %4 looks better.")
            .arg(played)
            .arg(percentFor(next->before.forecast, next->move.colour))
            .arg(percentFor(next->after.forecast, next->move.colour))
            .arg(nameOf(next->before.best));
    return played;
}

QString ReviewPanel::summary() const
{
    const review::Review &review = m_game.review();
    if (const std::optional<review::JudgedMove> losing = review.losingMove())
        return tr("%1 lost the game at move %2, %3. That is proved.")
            .arg(translated(playerName(losing->move.colour)))
            .arg(losing->number)
            .arg(nameOf(losing->move));
    const std::optional<std::size_t> first = review.decidedFrom();
    if (!first)
        return tr("No winner is proved at the end of this line.");
    const QString loser = translated(playerName(opponent(review.assessments[*first]->forecast.favourite())));
    return *first == 0 ? tr("%1 was provably lost from the start.").arg(loser)
                       : tr("%1 was provably lost after move %2, and perhaps earlier.")
                             .arg(loser)
                             .arg(review.line[*first].moveNumber);
}

QString ReviewPanel::nameOf(const std::optional<Move> &move) const
{
    return move ? toQString(m_pane.document().game().nameOf(*move)) : QString();
}

} // namespace liberty::ui
