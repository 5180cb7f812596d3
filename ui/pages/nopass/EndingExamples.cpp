#include "ui/pages/nopass/EndingExamples.h"

#include "core/board/BoardText.h"
#include "core/games/nopass/Practice.h"
#include "ui/pages/Page.h"

#include <QCoreApplication>
#include <QMenu>

namespace liberty::ui {
namespace {

struct EndingExamples {
    Q_DECLARE_TR_FUNCTIONS(EndingExamples)
};

} // namespace

Position firstEnding()
{
    return readPosition(".X.X.|XXXXX|OOOOO|.OO..");
}

void addEndingExamples(QMenu &menu, const std::function<void(const Game &)> &open)
{
    QMenu *group = nullptr;
    const auto add = [&](const QString &title, const Position &position, Colour toMove = Colour::Black) {
        group->addAction(title, [=] { open(Game(eyeFillingGame(), position, toMove)); });
    };
    group = menu.addMenu(EndingExamples::tr("Counting"));
    add(EndingExamples::tr("Eyes are moves"), readPosition(".X.XOOO.|XXXXOOOO|.X.XO.O."));
    add(EndingExamples::tr("The group tax"), readPosition(".OX.X.XO.|OOXXXXXOO|.OX.X.XO."));
    add(EndingExamples::tr("Invade the big eye"), firstEnding());
    add(EndingExamples::tr("Two halves make a move"), readPosition(".X.X.|XXXXX|OOOOO|..O.."));
    add(EndingExamples::tr("Won by an infinitesimal"), readPosition(".OOOX...|OO.OXXXX|...OX..."));
    add(EndingExamples::tr("Larger eyes"),
        readPosition(".X.XO.O..|XXXXOOOOO|...XO....|XXXXOOOOO|X..XOO.O.|X..XXOOOO|XXXXXO..."));

    add(EndingExamples::tr("A finished game of Go"),
        readPosition("....XXO..|....XO.O.|..XXXO...|..OXXO...|..OXOO...|.OX.XO...|.OX.XXO..|.X..XOO..|...XOO..."));

    group = menu.addMenu(EndingExamples::tr("Where the count fails"));
    add(EndingExamples::tr("A group with one eye"), readPosition("...|XXX|OOO|.O."), Colour::White);
    add(EndingExamples::tr("A false eye"), readPosition(".X.XO.|XXXOOO|XXXOO."), Colour::White);
    add(EndingExamples::tr("A seki"), readPosition(".X.O.|XXXOO"));
    add(EndingExamples::tr("The bent three in the corner"), readPosition("..X.X|.XXXX|XXOOO|OOOOO|.O..."),
        Colour::White);
    add(EndingExamples::tr("A wall in atari"), readPosition(".OX.X|OXXXX|XXOOO|OOOOO|.O.OO"), Colour::White);

    group = menu.addMenu(EndingExamples::tr("A random ending"));
    for (const int side : {7, 9, 13, 19})
        group->addAction(EndingExamples::tr("On %1 × %1").arg(side), [=] {
            std::mt19937 random(std::random_device{}());
            open(Game(eyeFillingGame(), nopass::randomEnding(Board(side, side), random)));
        });

    group = menu.addMenu(EndingExamples::tr("A whole game"));
    for (const auto &[rows, columns] : {std::pair(1, 5), {2, 3}, {3, 3}, {3, 4}, {9, 9}, {13, 13}, {19, 19}})
        add(EndingExamples::tr("On %1 × %2").arg(rows).arg(columns), Position(Board(rows, columns)));

    group = menu.addMenu(EndingExamples::tr("The relatives"));
    const auto addRelative = [&](const QString &title, const char *keyword, const char *board,
                                 const RuleOptions &options = {}) {
        group->addAction(title, [=] {
            open(Game(*allGames().withKeyword(keyword), readPositionWithRed(board), Colour::Black, options));
        });
    };
    addRelative(EndingExamples::tr("An ending with suicide"), "no-pass", ".X.X.|XXXXX|OOOOO|.OO..",
                {.allowsSuicide = true});
    addRelative(EndingExamples::tr("An ending with prisoner return"), "no-pass",
                ".X.XO.O..|XXXXOOOOO|...XO....|XXXXOOOOO", {.returnsPrisoners = true});
    addRelative(EndingExamples::tr("Prisoner return on 9 × 9"), "no-pass", "9x9",
                {.returnsPrisoners = true, .bowls = {0, 6}});
    addRelative(EndingExamples::tr("Gonnect on 9 × 9"), "gonnect", "9x9", {.allowsSwap = true});
    addRelative(EndingExamples::tr("A deadlock in Gonnect"), "gonnect", ".XXOO.|X.XO.O|XXXOOO|OOOXXX|O.OX.X|.OOXX.");
    addRelative(EndingExamples::tr("Redstone on 9 × 9"), "redstone", "9x9", {.allowsSwap = true});
}

} // namespace liberty::ui
