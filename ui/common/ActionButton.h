#pragma once

#include "ui/common/Widgets.h"

#include <QPushButton>

namespace liberty::ui {

/// A framed button that follows an action, for what must stand out from a row of flat tools.
inline QPushButton *makeFramedButton(QAction *action)
{
    auto *button = new QPushButton;
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(captionOf(*action));
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

} // namespace liberty::ui
