#include "ui/longgame/LongGamesWorkspace.h"

#include "ui/longgame/ConstructionsPage.h"
#include "ui/longgame/tiny/LegalPositionsPage.h"
#include "ui/longgame/tiny/TinyBoardsPage.h"

namespace liberty::ui {

LongGamesWorkspace::LongGamesWorkspace(Engine &engine)
{
    addPage(new ConstructionsPage(engine));
    addPage(new TinyBoardsPage(engine));
    addPage(new LegalPositionsPage(engine));
}

} // namespace liberty::ui
