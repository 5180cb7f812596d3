#include "ui/pages/Page.h"

#include "core/calc/Positions.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/documents/GamePane.h"

#include <QMenu>

namespace liberty::ui {

const Rules &eyeFillingGame()
{
    return **std::ranges::find_if(allGames(), &Rules::fillsEyes);
}

Game asTerm(const Game &game)
{
    const Rules &rules = game.rules().allowsPass() ? eyeFillingGame() : game.rules();
    return {rules, game.position(), Colour::Black, rules.honoured(game.optionsFromHere())};
}

Position startingPosition(const Rules &rules, const Board &board)
{
    Position position(board);
    if (rules.entry() == Rules::Entry::Step)
        for (const Point point : board.points())
            position.set(point,
                         stoneOf(bothColours[(board.coordinateOf(point).row + board.coordinateOf(point).column) % 2]));
    return position;
}

QString Page::title() const
{
    const Board &board = document()->record().board();
    return tr("%1 %2×%3").arg(translated(document()->rules().name())).arg(board.rows()).arg(board.columns());
}

void Page::openPosition(const Rules &rules, const Position &position, Colour toMove, const RuleOptions &options)
{
    emit openRequested({record::Record(rules.hasRedStones() ? position : position.withRedAsHoles(), toMove), &rules,
                        record::NodeId::Root, rules.honoured(options)});
}

void Page::openPosition(const Game &game)
{
    openPosition(game.rules(), game.position(), game.toMove(), game.optionsFromHere());
}

QAction *Page::makeSendMenu()
{
    auto *menu = new QMenu(tr("Send &to"), this);
    menu->setObjectName("sendMenu");
    explain(menu->menuAction(),
            tr("Opens this position in a new tab: under other rules, in a worksheet or side by side."));
    for (const Rules *rules : playableGames())
        menu->addAction(translated(rules->name()), this,
                        [this, rules] { openPosition(*rules, m_parts.board->position(), m_parts.board->toMove()); });
    if (!document())
        return menu->menuAction();
    const auto spelled = [this] { return calc::spell(asTerm(document()->game())); };
    menu->addSeparator();
    menu->addAction(tr("A worksheet"), this,
                    [this, spelled] { emit sheetRequested({.lines = {{"G := " + spelled()}}}); });
    menu->addAction(tr("Side by side with a copy"), this, [this, spelled] {
        emit sheetRequested({calc::Sheet::Kind::Comparison, {{spelled()}, {spelled()}}});
    });
    return menu->menuAction();
}

GamePage::GamePage(GamePane *pane) : Page(&pane->document()), m_pane(pane), m_send(makeSendMenu())
{
    m_parts.board = &pane->view();
    m_parts.overlays = &pane->overlayBar();
}

std::optional<ReplayFrames> GamePage::replay() const
{
    return m_pane->replay();
}

std::optional<record::GameFile> GamePage::blank() const
{
    return record::GameFile{record::Record(startingPosition(document()->rules(), document()->record().board())),
                            &document()->rules(), record::NodeId::Root, document()->file().options};
}

} // namespace liberty::ui
