#include "ui/nopass/NoPassWorkspace.h"

#include "ui/nopass/EndingPage.h"
#include "ui/nopass/Exhibition.h"
#include "ui/nopass/GalleryPage.h"
#include "ui/nopass/QuizPage.h"

namespace liberty::ui {

NoPassWorkspace::NoPassWorkspace(Engine &engine)
{
    auto *exhibition = new Exhibition(engine);
    exhibition->setParent(this); // After the tabs, so that it outlives the pages.
    addPage(new EndingPage(engine));
    addPage(new GalleryPage(*exhibition));
    addPage(new QuizPage(*exhibition));
}

} // namespace liberty::ui
