#pragma once

#include <QLocale>

namespace liberty::ui {

struct Language {
    QString code; ///< As in the names of the catalogues: "zh_CN".
    QString name; ///< In the language itself, with a mark if the translation is machine-made.
    QString font; ///< Chinese and Japanese draw some characters differently, and the fallback font may be the other's.
};

/// English comes first.
const QList<Language> &languages();

bool isLanguage(const QString &code);
/// The code itself or, for an empty one, the first of the desktop's languages that we have, or else English.
QString resolvedLanguage(const QString &code, const QStringList &desktop = QLocale::system().uiLanguages());

/// For the widgets that are made from now on, with Qt's own dialogs. An empty code follows the desktop.
void applyLanguage(const QString &code);
QString currentLanguage();

} // namespace liberty::ui
