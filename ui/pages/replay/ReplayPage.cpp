#include "ui/pages/replay/ReplayPage.h"

#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/documents/CommentBox.h"
#include "ui/documents/GamePane.h"
#include "ui/documents/GameTreeView.h"
#include "ui/documents/RulesBox.h"
#include "ui/pages/replay/GameInfoPanel.h"

#include <QBoxLayout>

namespace liberty::ui {
namespace {

QString describeNode(const Document &document)
{
    const record::Record &record = document.record();
    const record::NodeId node = document.current();
    const record::Step &step = record.step(node);
    if (!step.move)
        return (node == record::NodeId::Root ? ReplayPage::tr("The start. %1 is to move.")
                : step.changes.empty()       ? ReplayPage::tr("%1 is to move.")
                                             : ReplayPage::tr("Stones are set up. %1 is to move."))
            .arg(translated(playerName(step.toMove)));
    const QString number = QLocale().toString(record.moveNumber(node));
    const QString player = translated(playerName(step.move->colour));
    if (step.move->kind != Move::Kind::Plain)
        return ReplayPage::tr("Move %1: %2").arg(number, translated(document.game().describe(*step.move)));
    if (!step.move->point)
        return ReplayPage::tr("Move %1: %2 passes.").arg(number, player);
    const QString point = toQString(document.game().nameOf(*step.move));
    if (!isStone(document.position()[*step.move->point]))
        return ReplayPage::tr("Move %1: %2 at %3, a suicide.").arg(number, player, point);
    const auto removed = std::ranges::count(step.changes, Cell::Empty, &Change::cell);
    return removed == 0 ? ReplayPage::tr("Move %1: %2 at %3.").arg(number, player, point)
                        : ReplayPage::tr("Move %1: %2 at %3, capturing %4.").arg(number, player, point).arg(removed);
}

} // namespace

ReplayPage::ReplayPage(Session &, Document &document)
    : GamePage(new GamePane(document, GamePane::Use::Replay)),
      m_side(new QWidget),
      m_info(new GameInfoPanel),
      m_move(makeLabel("move", 1.1, QFont::DemiBold)),
      m_caption(makeLabel("caption", 1.6))
{
    const auto addTaker = [this](const char *id, const QString &name, Qt::Key key, const Rules &game) {
        m_takers += makeAction(this, name.arg(translated(game.name())), key, [this, &game] { takeTo(game); });
        m_takers.back()->setObjectName(id);
        explain(m_takers.back(), tr("Gives the record these rules, and keeps all its moves. Undo takes that back."));
    };
    addTaker("toNoGo", tr("A&nalyse as %1"), Qt::Key_N, defaultGame());
    addTaker("toNoPass", tr("&Count as %1"), Qt::Key_P, eyeFillingGame());
    buildLayout();
    m_info->describe(document.file(), *document.origin().games);
    refresh();
    for (const auto signal : {&Document::changed, &Document::commentChanged})
        connect(&document, signal, this, &ReplayPage::refresh);
    connect(&m_pane->view(), &BoardView::pressed, this, &ReplayPage::goToStone);
}

void ReplayPage::buildLayout()
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : std::as_const(m_takers))
        buttons->addWidget(makeFramedButton(action));
    m_pane->tree().makeTall();
    auto *side = new QVBoxLayout(m_side);
    side->setContentsMargins(14, 12, 14, 10);
    side->setSpacing(8);
    side->addWidget(new RulesBox(*document()), 0, Qt::AlignLeft);
    side->addWidget(m_info);
    side->addLayout(buttons);
    side->addSpacing(6);
    side->addWidget(m_move);
    side->addWidget(&m_pane->commentBox(), 2);
    side->addWidget(&m_pane->tree(), 1);
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setMargin(8);
    m_caption->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    m_parts.splitter = makeSplitter(m_pane, m_side);
    layout->addWidget(m_parts.splitter, 1);
    layout->addWidget(m_caption);
    setFocusProxy(m_pane);
}

QString ReplayPage::help() const
{
    return tr(
        "<h2>Replay</h2>"
        "<p>A record of ordinary Go opens here, at its last move. Step through it with the arrow keys, click a "
        "node of the tree, or click a stone to go back to the move that played it. A dot on a node marks a "
        "comment.</p>"
        "<p>The two buttons take the whole record to <b>NoGo</b> or <b>No-pass Go</b>, where it can be edited "
        "and analysed. Programs that play NoGo do not say so in their files, so their games open here too.</p>"
        "<p>Comments can be edited. Saving keeps the variations, the markup, properties that Liberty Lab does not "
        "know, and the other games of the file.</p>");
}

QList<QAction *> ReplayPage::actionsFor(Menu menu) const
{
    return menu == Menu::File ? m_takers : m_pane->actionsFor(menu);
}

void ReplayPage::setProjector(bool isOn)
{
    m_side->setVisible(!isOn);
    m_caption->setVisible(isOn);
    m_pane->setProjector(isOn);
}

void ReplayPage::refresh()
{
    const Document &document = m_pane->document();
    for (QAction *action : std::as_const(m_takers))
        action->setEnabled(document.record().board().isGrid());
    m_move->setText(describeNode(document));
    constexpr std::size_t captionBytes = 1000;
    constexpr int captionLength = 200;
    const QString comment =
        toQString(document.record().notes(document.current()).comment.substr(0, captionBytes)).simplified();
    m_caption->setText(m_move->text() + ' ' +
                       (comment.size() > captionLength ? comment.left(captionLength) + u'…' : comment));
}

void ReplayPage::goToStone(Point point)
{
    Document &document = m_pane->document();
    const record::Record &record = document.record();
    if (!isStone(document.position()[point]))
        return m_pane->view().setNotice(
            Notice{tr("This is a replay. To play on, take the record to NoGo or No-pass Go."), point});
    record::NodeId node = document.current();
    while (std::ranges::count(record.step(node).changes, point, &Change::point) == 0)
        node = record.parent(node);
    document.goTo(node);
}

void ReplayPage::takeTo(const Rules &rules)
{
    if (document()->record().height() > Document::longestLine)
        openPosition(rules, document()->position(), document()->toMove());
    else
        document()->setRules(rules);
}

} // namespace liberty::ui
