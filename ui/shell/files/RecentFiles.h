#pragma once

#include <QStringList>

namespace liberty::ui {

/// The newest first.
QStringList recentFiles();
/// Where a file dialog starts.
QString recentFolder();
void rememberFile(const QString &path);
void forgetRecentFiles();

} // namespace liberty::ui
