#include "ui/pages/longgame/ZoomBar.h"

#include "ui/common/Widgets.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/pages/longgame/Timeline.h"

#include <QBoxLayout>

namespace liberty::ui {

ZoomBar::ZoomBar(QWidget *owner, const Playhead &playhead, Timeline &timeline) : QWidget(owner)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    QLabel *title = makeLabel("zoomTitle");
    title->setText(tr("Zoom"));
    title->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(title);
    const auto add = [&](const char *name, const QString &label, const QString &text, Qt::Key key,
                         std::function<void()> trigger) {
        QAction *action = makeAction(owner, text, key, std::move(trigger));
        action->setObjectName(name);
        action->setIconText(label);
        explain(action, text);
        QToolButton *button = makeButton(action, Qt::ToolButtonTextOnly);
        button->setAccessibleDescription(text);
        layout->addWidget(button);
        m_menuActions.append(action);
        return action;
    };
    add("zoomOut", "−", tr("Zoom the timeline out"), Qt::Key_Minus, [&] { timeline.zoom(0.1); });
    add("zoomIn", "+", tr("Zoom the timeline in"), Qt::Key_Plus, [&] {
        timeline.zoom(10);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add("showGame", tr("Game"), tr("Show the whole game on the timeline"), Qt::Key_G,
        [&] { timeline.showStretch(0, playhead.game().end()); });
    add("showStage", tr("Stage"), tr("Show this stage on the timeline, and then its parts"), Qt::Key_S, [&] {
        const std::vector<longgame::Stage> &stages = playhead.moment().stages;
        const auto shown = std::find_if(stages.rbegin(), stages.rend(), [&](const longgame::Stage &stage) {
            return timeline.axis().from == stage.first &&
                   timeline.axis().to == std::min<longgame::Integer>(stage.last + 1, playhead.game().end());
        });
        const longgame::Stage &next = stages[(stages.rend() - shown) % stages.size()];
        timeline.showStretch(next.first, std::min<longgame::Integer>(next.last + 1, playhead.game().end()));
    });
    add("showMoves", tr("Moves"), tr("Show single moves on the timeline"), Qt::Key_M, [&] {
        timeline.showStretch(playhead.game().after(playhead.move(), -30), playhead.game().after(playhead.move(), 30));
    });
    add("logarithmic", tr("Log"), tr("Logarithmic timeline"), Qt::Key_L, [&] {
        timeline.setLogarithmic(!timeline.axis().isLogarithmic);
    })->setCheckable(true);
}

} // namespace liberty::ui
