#include "ui/pages/sheets/SideBySidePage.h"

#include "ui/board/BoardFigure.h"
#include "ui/board/BoardView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/sheets/BoardCard.h"
#include "ui/pages/sheets/VerdictPanel.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace liberty::ui {

namespace {

constexpr Seconds usualTimeToCompare{20};

} // namespace

/// The cards, which are exported as one figure.
class SideBySidePage::Row : public FigureSource {
public:
    explicit Row(const SideBySidePage &page) : m_page(page) {}

    QString figureName() const override { return m_page.title(); }

    void paintFigure(QPainter &painter, const QPalette &palette) const override
    {
        constexpr qreal gap = 40;
        QPointF corner;
        qreal left = 0;
        for (const BoardCard *card : m_page.m_cards) {
            if (card->isHidden())
                continue;
            painter.save();
            painter.translate(left, 0);
            const QRectF caption = paintBoardFigure(painter, card->game().position(), {}).caption;
            painter.setPen(palette.color(QPalette::Text));
            const QString text = tr("%1: %2").arg(translated(card->game().rules().name()), card->caption());
            painter.drawText(caption.bottomLeft(), text);
            left += std::max<qreal>(caption.width(), painter.fontMetrics().horizontalAdvance(text)) + gap;
            corner = {caption.left(), std::max(corner.y(), caption.bottom() + gap / 2)};
            painter.restore();
        }
        painter.setPen(palette.color(QPalette::Text));
        for (const QString &sentence : m_page.m_verdict->sentences())
            painter.drawText(corner += QPointF(0, 1.3 * painter.fontMetrics().height()), sentence);
    }

private:
    const SideBySidePage &m_page;
};

SideBySidePage::SideBySidePage(Session &session, SheetDocument &document)
    : Page(&document),
      m_document(document),
      m_play(session),
      m_playTools(new QWidget),
      m_pairBox(new QWidget),
      m_first(new QComboBox),
      m_second(new QComboBox),
      m_role(new QComboBox),
      m_story(makeLabel("story", 1.2, QFont::DemiBold)),
      m_verdict(new VerdictPanel),
      m_status(new JobStatus(this)),
      m_analysis(session, std::bind_front(&SideBySidePage::showComparison, this))
{
    makeActions();
    auto *row = new Row(*this);
    makeCards(row);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(row);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_verdict, 3);
    foot->addWidget(m_status, 1, Qt::AlignBottom);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 10);
    layout->addWidget(m_tools = makeTools());
    layout->addWidget(scroller, 1);
    layout->addWidget(m_story);
    layout->addLayout(foot);
    setFocusProxy(m_cards.front());
    m_parts.figures = {row};
    m_parts.values = m_verdict->valueLabels();
    for (const BoardCard *card : std::as_const(m_cards))
        m_parts.values.append(card->valueLabel());

    m_status->watch(m_play.job(), tr("Choosing a move"));
    m_status->watch(m_analysis, tr("Working out the values"));
    for (const AnyJob *job : std::initializer_list<const AnyJob *>{&m_play.job(), &m_analysis})
        connect(job, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason, true); });
    connect(m_status, &JobStatus::continueRequested, this, [this] {
        if (m_play.isOn())
            m_play.goOn();
        analyse({});
    });
    connect(&document, &SheetDocument::changed, this, &SideBySidePage::followDocument);
    connect(&m_play, &SumPlay::changed, this, &SideBySidePage::refresh);
    followDocument();
}

calc::Sheet SideBySidePage::sample()
{
    return {sheetKind, {{"nogo(......)"}, {"domineering(..|..)"}}};
}

void SideBySidePage::makeActions()
{
    auto *menu = new QMenu(tr("&Add a board"), this);
    menu->setObjectName("addBoard");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    m_add = menu->menuAction();
    m_playSum = makeAction(this, tr("Play the &sum"), Qt::CTRL | Qt::Key_R, [this] { startPlay(false); });
    m_playDifference = makeAction(this, tr("Play the &difference"), Qt::CTRL | Qt::Key_D, [this] { startPlay(true); });
    m_takeBack = makeAction(this, tr("&Take back"), Qt::CTRL | Qt::Key_Backspace, [this] { m_play.takeBack(); });
    m_endPlay = makeAction(this, tr("&End the game"), Qt::CTRL | Qt::Key_E, [this] { m_play.end(); });
    m_playSum->setObjectName("playSum");
    m_playDifference->setObjectName("playDifference");
    m_takeBack->setObjectName("takeBack");
    m_endPlay->setObjectName("endPlay");
    explain(m_playSum, tr("Play all boards at once against the program. A turn is one move on any of them."));
    explain(m_playDifference, tr("Play the first board together with the second, whose players are exchanged."));
    explain(m_endPlay, tr("Brings back the boards as they were."));
}

void SideBySidePage::makeCards(Row *row)
{
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(18);
    for (std::size_t index = 0; index < calc::Sheet::maxBoards; ++index) {
        auto *card = new BoardCard(static_cast<int>(index) + 1);
        m_cards.append(card);
        layout->addWidget(card, 1);
        connect(card, &BoardCard::edited, this, std::bind_front(&SideBySidePage::setBoard, this, index));
        connect(card, &BoardCard::removed, this,
                [this, index] { m_document.removeLine(index, tr("removal of a board")); });
        connect(card, &BoardCard::opened, this, [this, card] { openPosition(card->game()); });
        connect(card, &BoardCard::moveEntered, this, [this, card, index](const Move &move) {
            try {
                m_play.play({index, move});
            } catch (const InputError &error) {
                const std::optional<Refusal> refusal = card->game().refusal(move);
                card->view().setNotice(
                    Notice{translated(error.message()), move.point, refusal ? refusal->stones : Points()});
            }
        });
    }
}

QWidget *SideBySidePage::makeTools()
{
    m_first->setObjectName("firstBoard");
    m_first->setAccessibleName(tr("The first board of the difference"));
    m_second->setObjectName("secondBoard");
    m_second->setAccessibleName(tr("The second board of the difference"));
    auto *pairRow = new QHBoxLayout(m_pairBox);
    pairRow->setContentsMargins({});
    pairRow->addWidget(new QLabel(tr("Compare")));
    for (QComboBox *box : {m_first, m_second}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        pairRow->addWidget(box);
        connect(box, &QComboBox::activated, this, &SideBySidePage::refresh);
    }
    m_role->setObjectName("role");
    m_role->setAccessibleName(tr("Your part in the game"));
    m_role->addItems({tr("as Black, first"), tr("as Black, second"), tr("as White, first"), tr("as White, second")});

    auto *tools = new QWidget;
    auto *layout = new WrapLayout(tools);
    QToolButton *add = makeButton(m_add, Qt::ToolButtonTextOnly);
    add->setPopupMode(QToolButton::InstantPopup);
    layout->addWidget(add);
    layout->addWidget(m_pairBox);
    layout->addStretch();
    for (QAction *action : {m_playSum, m_playDifference})
        layout->addWidget(makeButton(action, Qt::ToolButtonTextOnly));
    layout->addWidget(m_role);
    layout->addSpacing(8);
    auto *inPlay = new QHBoxLayout(m_playTools);
    inPlay->setContentsMargins({});
    for (QAction *action : {m_takeBack, m_endPlay})
        inPlay->addWidget(makeButton(action, Qt::ToolButtonTextOnly));
    layout->addWidget(m_playTools);
    return tools;
}

void SideBySidePage::fillAddMenu(QMenu &menu)
{
    const auto offer = [&](const QString &text, const Game &game) {
        menu.addAction(text, this, [this, game] { setBoard(m_document.sheet().lines.size(), game); });
    };
    menu.clear();
    offer(tr("An empty board"), Game(defaultGame(), Position(Board(2, 3))));
    if (const std::vector<Game> boards = savedBoards(); !boards.empty())
        offer(tr("A copy of the last board"), boards.back());
    menu.addSeparator();
    for (const OpenGame &open : openGames())
        offer(QString(open.title).replace('&', "&&"), open.game);
}

QString SideBySidePage::help() const
{
    return tr(
        "<h2>Side by side</h2>"
        "<p>Each board has its own game. A click puts or takes a black stone, and a right click a white one. Type a "
        "size or rows above a board to replace it. <b>Add a board</b> also takes the position of any open tab.</p>"
        "<p>In the <b>sum</b> a turn is one move on any board, and whoever has no move loses. In the "
        "<b>difference</b> the players of the second board are exchanged. Two boards are equal if whoever starts "
        "their difference loses: start it yourself, and the program will show why.</p>");
}

QList<QAction *> SideBySidePage::actionsFor(Menu menu) const
{
    if (menu == Menu::Edit)
        return {m_add};
    if (menu == Menu::Go)
        return {m_playSum, m_playDifference, m_takeBack, m_endPlay, m_status->stopAction()};
    return {};
}

void SideBySidePage::setProjector(bool isOn)
{
    m_tools->setVisible(!isOn);
    for (BoardCard *card : std::as_const(m_cards))
        card->setProjector(isOn);
}

void SideBySidePage::showEvent(QShowEvent *)
{
    if (m_isAnalysisDue)
        analyse(usualTimeToCompare);
}

std::vector<Game> SideBySidePage::savedBoards() const
{
    std::vector<Game> boards;
    for (const calc::Line &line : m_document.sheet().lines)
        boards.push_back(calc::readSpelled(line.text));
    return boards;
}

std::vector<Game> SideBySidePage::shownBoards() const
{
    return m_play.isOn() ? m_play.sum().boards() : savedBoards();
}

std::optional<calc::BoardPair> SideBySidePage::pair() const
{
    if (m_first->count() < 2)
        return std::nullopt;
    return calc::BoardPair(m_first->currentIndex(), m_second->currentIndex());
}

void SideBySidePage::setBoard(std::size_t index, const Game &game)
{
    m_document.setLine(index, {calc::spell(game)}, tr("change of a board"));
}

void SideBySidePage::startPlay(bool isDifference)
{
    std::vector<Game> boards = savedBoards();
    m_titlesInPlay.clear();
    if (isDifference) {
        const auto [first, second] = *pair();
        boards = {boards[first], calc::negativeOf(boards[second])};
        m_titlesInPlay = {tr("Board %1").arg(1), tr("Board %1, players exchanged").arg(2)};
    }
    while (m_titlesInPlay.size() < std::ssize(boards))
        m_titlesInPlay.append(tr("Board %1").arg(m_titlesInPlay.size() + 1));
    const Colour user = bothColours[m_role->currentIndex() / 2];
    m_play.start({std::move(boards), m_role->currentIndex() % 2 == 0 ? user : opponent(user)}, user);
    setFocus();
}

void SideBySidePage::followDocument()
{
    const int count = static_cast<int>(m_document.sheet().lines.size());
    if (count != m_first->count())
        for (QComboBox *box : {m_first, m_second}) {
            box->clear();
            for (int number = 1; number <= count; ++number)
                box->addItem(tr("board %1").arg(number));
            box->setCurrentIndex(box == m_first ? 0 : count - 1);
        }
    m_play.end();
}

void SideBySidePage::refresh()
{
    const std::vector<Game> boards = shownBoards();
    const bool isPlaying = m_play.isOn();
    for (int index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < std::ssize(boards));
        if (index < std::ssize(boards) && isPlaying)
            m_cards[index]->play(boards[index], m_titlesInPlay[index], m_play.awaited());
        else if (index < std::ssize(boards))
            m_cards[index]->edit(boards[index], boards.size() > 1);
    }
    const bool canPlay = !boards.empty() && std::ranges::none_of(savedBoards(), [](const Game &game) {
        return game.rules().faultIn(game.position()).has_value();
    });
    m_add->setEnabled(!isPlaying && boards.size() < calc::Sheet::maxBoards);
    m_pairBox->setVisible(!isPlaying && boards.size() > 2);
    m_playSum->setEnabled(canPlay);
    m_playDifference->setEnabled(canPlay && pair());
    m_takeBack->setEnabled(m_play.canTakeBack());
    m_endPlay->setEnabled(isPlaying);
    m_playTools->setVisible(isPlaying);
    m_story->setText(isPlaying ? m_play.story() : QString());
    m_story->setVisible(isPlaying);
    showComparison({std::vector<calc::Comparison::Entry>(boards.size())});
    analyse(usualTimeToCompare);
}

void SideBySidePage::analyse(std::optional<Seconds> timeLimit)
{
    m_status->setIdleText({});
    m_isAnalysisDue = !isVisible();
    if (m_isAnalysisDue || m_play.job().isRunning()) // The program wants every core.
        return m_analysis.cancel();
    m_analysis.start(
        [boards = shownBoards(), chosen = m_play.isOn() ? std::nullopt : pair()](
            const Work &work, const auto &publish) { return calc::compare(boards, chosen, work, publish); },
        timeLimit);
}

void SideBySidePage::showComparison(const calc::Comparison &comparison)
{
    for (int index = 0; index < std::ssize(comparison.boards); ++index)
        m_cards[index]->showEntry(comparison.boards[index]);
    m_verdict->showComparison(comparison, m_play.isOn() ? std::nullopt : pair());
    if (const std::optional<Interrupted> &end = comparison.interruption)
        m_status->setIdleText(translated(end->message()), end->cause() != Interruption::OutOfMemory);
}

} // namespace liberty::ui
