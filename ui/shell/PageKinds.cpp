#include "ui/shell/PageKinds.h"

#include "ui/pages/lessons/LessonsPage.h"
#include "ui/pages/longgame/ConstructionsPage.h"
#include "ui/pages/longgame/tiny/LegalPositionsPage.h"
#include "ui/pages/longgame/tiny/TinyBoardsPage.h"
#include "ui/pages/nopass/EndingPage.h"
#include "ui/pages/nopass/GalleryPage.h"
#include "ui/pages/nopass/QuizPage.h"
#include "ui/pages/position/PositionPage.h"
#include "ui/pages/proof/ProofPage.h"
#include "ui/pages/replay/ReplayPage.h"
#include "ui/pages/sheets/SideBySidePage.h"
#include "ui/pages/sheets/WorksheetPage.h"
#include "ui/pages/study/StudyPage.h"

#include <QCoreApplication>

namespace liberty::ui {

namespace {

template <class Class, class Shown>
Page *makePage(Session &session, AnyDocument *document)
{
    return new Class(session, *static_cast<Shown *>(document));
}

template <class Class>
constexpr PageKind kindOf(const char *id, const char *group = nullptr, const char *name = nullptr)
{
    PageKind kind{id, group, name ? name : group, nullptr};
    if constexpr (requires { &Class::canShow; }) {
        kind.make = makePage<Class, Document>;
        kind.canShow = [](const AnyDocument &any) {
            const auto *document = qobject_cast<const Document *>(&any);
            return document && Class::canShow(document->file());
        };
    } else if constexpr (requires { Class::sheetKind; }) {
        kind.make = makePage<Class, SheetDocument>;
        kind.canShow = [](const AnyDocument &any) {
            const auto *document = qobject_cast<const SheetDocument *>(&any);
            return document && document->sheet().kind == Class::sheetKind;
        };
    } else {
        kind.make = [](Session &session, AnyDocument *) -> Page * { return new Class(session); };
    }
    if constexpr (requires { &Class::sample; })
        kind.sample = [] { return Snapshot(Class::sample()); };
    if constexpr (requires { &Class::opens; }) {
        kind.opens = Class::opens;
        kind.fileFilter = Class::fileFilter;
    }
    return kind;
}

constexpr const char *noPassGroup = QT_TRANSLATE_NOOP("pages", "No-pass Go");
constexpr const char *valuesGroup = QT_TRANSLATE_NOOP("pages", "Values");
constexpr const char *longGamesGroup = QT_TRANSLATE_NOOP("pages", "Long games");

/// In the order of their keys, from Alt+1.
constexpr std::array allKinds{
    kindOf<PositionPage>("position", QT_TRANSLATE_NOOP("pages", "NoGo")),
    kindOf<EndingPage>("no-pass", noPassGroup, QT_TRANSLATE_NOOP("pages", "Count and play")),
    kindOf<ConstructionsPage>("long-game", longGamesGroup, QT_TRANSLATE_NOOP("pages", "Constructions")),
    kindOf<StudyPage>("study", QT_TRANSLATE_NOOP("pages", "Study")),
    kindOf<LessonsPage>(lessonsKind, QT_TRANSLATE_NOOP("pages", "Lessons")),
    kindOf<GalleryPage>("gallery", noPassGroup, QT_TRANSLATE_NOOP("pages", "Gallery of eyes")),
    kindOf<QuizPage>("quiz", noPassGroup, QT_TRANSLATE_NOOP("pages", "Quiz")),
    kindOf<TinyBoardsPage>("tiny-board", longGamesGroup, QT_TRANSLATE_NOOP("pages", "Tiny boards")),
    kindOf<LegalPositionsPage>("legal-positions", longGamesGroup, QT_TRANSLATE_NOOP("pages", "Legal positions")),
    kindOf<WorksheetPage>("worksheet", valuesGroup, QT_TRANSLATE_NOOP("pages", "Worksheet")),
    kindOf<SideBySidePage>("side-by-side", valuesGroup, QT_TRANSLATE_NOOP("pages", "Side by side")),
    kindOf<ProofPage>("proof", valuesGroup, QT_TRANSLATE_NOOP("pages", "Proof")),
    kindOf<ReplayPage>("replay"), // Last, since it shows any game.
};

} // namespace

std::span<const PageKind> pageKinds()
{
    return allKinds;
}

const PageKind &kindFor(const AnyDocument &document)
{
    return *std::ranges::find_if(allKinds,
                                 [&](const PageKind &kind) { return kind.canShow && kind.canShow(document); });
}

const PageKind *studyFor(const QString &path)
{
    for (const PageKind &kind : allKinds)
        if (kind.opens && kind.opens(path))
            return &kind;
    return nullptr;
}

QString translatedPageName(const char *name)
{
    return QCoreApplication::translate("pages", name);
}

void giveRules(Snapshot &snapshot, const Document *onShow)
{
    if (!snapshot.game() || snapshot.game()->rules)
        return;
    record::GameFile &game = *snapshot.game();
    game.rules = onShow && !onShow->rules().allowsPass() ? &onShow->rules() : &defaultGame();
    if (game.lastPosition().count(Cell::Red) > 0)
        game.rules = *std::ranges::find_if(allGames(), &Rules::hasRedStones);
    if (onShow && game.rules == &onShow->rules())
        game.options = onShow->file().options;
    game.rules->requireLegal(game.lastPosition());
}

} // namespace liberty::ui
