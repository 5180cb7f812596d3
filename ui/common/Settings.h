#pragma once

#include <QSettings>

namespace liberty::ui {

/// The user's settings. Stored settings must stay readable in later releases, so a key never changes its meaning.
class Settings : public QSettings {
public:
    Settings() : QSettings("liberty-lab", "liberty-lab") {}
};

} // namespace liberty::ui
