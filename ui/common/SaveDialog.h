#pragma once

#include <QWidget>

namespace liberty::ui {

/// Asks without blocking. A name with no suffix gets that of `suggestion`.
void askWhereToSave(QWidget *owner, const QString &title, const QString &suggestion, const QString &filter,
                    const std::function<void(const QString &)> &save);

} // namespace liberty::ui
