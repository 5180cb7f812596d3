#pragma once

#include <QStringList>

namespace liberty::ui {

/// What the reader has done, kept in the settings. A page is known by the titles of its course, its lesson and
/// itself, so that progress survives when lessons are added or reordered.
namespace progress {

using PageName = QStringList;

bool isDone(const PageName &page);
void setDone(const PageName &page);
void forgetAll();

PageName lastPage();
void setLastPage(const PageName &page);

/// The lesson files that the user has opened.
QStringList openedFiles();
void rememberFile(const QString &path);
void forgetFile(const QString &path);

} // namespace progress
} // namespace liberty::ui
