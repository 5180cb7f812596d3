#include "ui/documents/GamePane.h"

#include "core/board/BoardText.h"
#include "ui/board/Legend.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/documents/CommentBox.h"
#include "ui/documents/MoveEntry.h"
#include "ui/documents/NavigationBar.h"
#include "ui/documents/NodeOverlay.h"
#include "ui/documents/StandingOverlay.h"
#include "ui/documents/TurnBar.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace liberty::ui {

GamePane::GamePane(Document &document, Use use)
    : m_document(document),
      m_view(new BoardView(this)),
      m_overlayBar(new OverlayBar(this)),
      m_legend(new Legend),
      m_foul(makeLabel("foul", 1, QFont::DemiBold)),
      m_turnBar(new TurnBar(this)),
      m_navigation(new NavigationBar(this, m_document)),
      m_comment(new CommentBox(m_document))
{
    setFocusProxy(m_view);
    m_foul->setAlignment(Qt::AlignCenter);

    auto *bottom = new WrapLayout;

    bottom->addWidget(m_navigation, 1);
    bottom->addSpacing(0);
    bottom->addWidget(m_overlayBar);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 2);
    layout->setSpacing(3);
    if (use == Use::Editing)
        layout->addWidget(makeTools());
    layout->addWidget(m_view, 1);
    layout->addWidget(m_turnBar);
    m_turnBar->setTakesMoves(use == Use::Editing);
    connect(m_turnBar, &TurnBar::entered, this, &GamePane::moveEntered);
    layout->addWidget(m_foul);
    layout->addWidget(m_legend);
    layout->addWidget(m_comment);
    layout->addLayout(bottom);
    makeEditActions();

    connect(&m_document, &Document::changed, this, &GamePane::followDocument);
    connect(&m_document, &Document::propertiesChanged, m_view, qOverload<>(&QWidget::update));
    connect(&m_navigation->stepper(), &Stepper::refused, this,
            [this](const QString &reason) { m_view->setNotice(Notice{reason}); });
    connect(m_overlayBar, &OverlayBar::changed, this, [this] {
        m_view->setOverlays(m_overlayBar->active());
        m_legend->setOverlays(m_overlayBar->active());
    });
    connect(m_comment, &CommentBox::typingFinished, this, [this] {
        m_view->setFocus();
        showCommentsIfAny();
    });
    for (const auto signal : {&Document::changed, &Document::commentChanged})
        connect(&m_document, signal, this, &GamePane::showCommentsIfAny);
    m_overlayBar->addPermanent(std::make_unique<StandingOverlay>([this] { return &m_document.game(); }));
    m_overlayBar->addPermanent(std::make_unique<NodeOverlay>(m_document.file()));
    followDocument();
    showCommentsIfAny();
}

QWidget *GamePane::makeTools()
{
    m_editBar = new EditBar(this, m_document, *m_view);
    if (m_document.record().size() > 1)
        m_editBar->setTool(EditBar::Tool::Play);
    auto entry = std::make_unique<MoveEntry>(*m_view);
    m_entry = entry.get();
    m_overlayBar->addPermanent(std::move(entry));
    connect(m_editBar, &EditBar::pointChosen, this, [this](Stone stone, bool wantsRed) {
        if (!showFault())
            m_entry->press(m_document.game(), stone, wantsRed || m_turnBar->wantsRed());
    });
    connect(m_entry, &MoveEntry::entered, this, &GamePane::moveEntered);
    m_examples = new QMenu(tr("&Examples"), this);
    m_examples->setToolTipsVisible(true);
    QToolButton *examples = makeButton(m_examples->menuAction(), Qt::ToolButtonTextOnly);
    examples->setPopupMode(QToolButton::InstantPopup);
    m_comment->setFixedHeight(2 * fontMetrics().lineSpacing() + 12);
    m_tools = new QWidget;
    auto *tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(3);
    tools->addWidget(m_editBar, 1);
    tools->addWidget(examples, 0, Qt::AlignTop);
    return m_tools;
}

void GamePane::makeEditActions()
{
    m_editActions = {makeAction(this, tr("&Copy the position"), Qt::CTRL | Qt::Key_C, [this] { copy(); }),
                     makeAction(this, tr("Write a c&omment"), Qt::Key_C,
                                [this] {
                                    m_comment->show();
                                    m_comment->setFocus();
                                    m_comment->moveCursor(QTextCursor::End);
                                }),
                     makeSeparator(this)};
    if (!m_editBar)
        return;
    m_editActions +=
        {makeAction(this, tr("Ro&tate clockwise"), Qt::CTRL | Qt::Key_R,
                    [this] { transform(quarterTurnClockwise, tr("rotation")); }),
         makeAction(this, tr("&Mirror left and right"), Qt::CTRL | Qt::Key_M,
                    [this] { transform(mirrorLeftRight, tr("mirroring")); }),
         makeAction(this, tr("Mirror top and &bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                    [this] { transform(mirrorTopBottom, tr("mirroring")); }),
         makeAction(this, tr("&Swap colours"), Qt::CTRL | Qt::Key_I, [this] { swapColours(); }), makeSeparator(this)};
    m_editActions += m_editBar->menuActions();
}

QList<QAction *> GamePane::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return m_examples ? QList{m_examples->menuAction()} : QList<QAction *>();
    case Menu::Edit: return m_editActions;
    case Menu::View: return m_overlayBar->toggles() + m_view->zoomActions();
    case Menu::Go: break;
    }
    return m_navigation->menuActions() +
           (m_editBar && !m_document.rules().asShort() ? m_turnBar->menuActions() : QList<QAction *>());
}

void GamePane::followDocument()
{
    m_view->setPosition(m_document.position(), m_document.toMove());
    if (m_entry)
        m_entry->drop();
    m_turnBar->setGame(m_document.game());
    if (std::exchange(m_rulesOfLegend, &m_document.rules()) != &m_document.rules())
        m_legend->setOverlays(m_overlayBar->active());
    showFoul();
}

/// All along the line, so that the board keeps its size from move to move.
void GamePane::showFoul()
{
    const std::vector<record::Foul> &fouls = m_document.fouls();
    m_foul->setVisible(!fouls.empty());
    if (fouls.empty())
        return;
    const auto here = std::ranges::find(fouls, m_document.current(), &record::Foul::node);
    m_foul->setText("▲ " + translated((here == fouls.end() ? fouls.front() : *here).explanation));
}

void GamePane::tryPlay(const Move &move)
{
    if (showFault())
        return;
    if (!m_document.game().isLegal(move))
        return showRefusal(move);
    m_document.play(move);
    emit played();
}

void GamePane::showRefusal(const Move &move, const QString &lead)
{
    const Refusal refusal = m_document.game().refusal(move).value();
    QStringList sentences{lead, translated(refusal.explanation)};
    if (lead.isEmpty() && !m_document.game().victor() && m_document.game().legalMoves(move.colour).empty())
        sentences.append(tr("%1 has no move left, and loses.").arg(translated(playerName(move.colour))));
    m_view->setNotice(Notice{sentences.join(' ').trimmed(), move.point, refusal.stones});
}

bool GamePane::showFault()
{
    const std::optional<Refusal> fault = m_document.rules().faultIn(m_document.position());
    if (fault)
        m_view->setNotice(Notice{translated(fault->explanation),
                                 fault->stones.empty() ? std::nullopt : std::optional(fault->stones.front()),
                                 fault->stones});
    return fault.has_value();
}

ReplayFrames GamePane::replay() const
{
    return m_navigation->replay();
}

GameTreeView &GamePane::tree()
{
    return m_navigation->tree();
}

/// On every node or on none, so that the board keeps its size from move to move.
void GamePane::showCommentsIfAny()
{
    if (m_editBar)
        m_comment->setVisible(m_document.record().hasComments() || m_comment->hasFocus());
}

void GamePane::addAboveBoard(QWidget *widget)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(layout()->indexOf(m_view), widget);
}

void GamePane::setToolsAside(bool areAside)
{
    m_areToolsAside = areAside;
    m_tools->setHidden(areAside || m_navigation->isHidden());
    if (areAside)
        m_editBar->setTool(EditBar::Tool::Play);
}

void GamePane::setProjector(bool isOn)
{
    m_overlayBar->setHidden(isOn);
    m_navigation->setHidden(isOn);
    if (m_tools)
        m_tools->setHidden(isOn || m_areToolsAside);
    m_legend->setProjector(isOn);
    m_view->setFocus();
}

void GamePane::transform(const Symmetry &symmetry, const QString &description)
{
    m_document.replace(m_document.record().transformed(symmetry), description);
}

void GamePane::swapColours()
{
    record::GameFile swapped{m_document.record().withColoursSwapped(), &m_document.rules(), m_document.current(),
                             m_document.file().options};
    std::swap(swapped.options.bowls.black, swapped.options.bowls.white);
    m_document.replace(std::move(swapped), tr("swap of colours"));
}

void GamePane::copy()
{
    QGuiApplication::clipboard()->setText(toQString(toText(m_document.position())));
}

} // namespace liberty::ui
