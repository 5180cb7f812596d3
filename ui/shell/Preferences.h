#pragma once

#include "core/cgt/Notation.h"
#include "ui/common/Theme.h"

#include <QString>

#include <optional>

namespace liberty::ui {

/// What the user has chosen for the whole window.
struct Preferences {
    static constexpr int leastMegabytes = 64;
    static int mostMegabytes();
    static int mostThreads();

    Theme theme = Theme::System;
    cgt::Notation notation = cgt::Notation::Typeset;
    QString language; ///< Empty for the desktop's.
    /// These two follow the machine while they are unset.
    std::optional<int> threads;
    std::optional<int> megabytes;

    int threadLimit() const { return threads.value_or(mostThreads()); }
    std::size_t memoryCap() const;

    /// Each setting that is missing, damaged or beyond this machine has its default.
    static Preferences load();
    /// False if the settings cannot be written.
    bool save() const;

    bool operator==(const Preferences &) const = default;
};

/// From "system", "light" or "dark", in either case.
std::optional<Theme> themeNamed(const QString &name);

} // namespace liberty::ui
