#pragma once

#include "core/analysis/Session.h"
#include "ui/pages/Page.h"

#include <span>

namespace liberty::ui {

constexpr const char *lessonsKind = "lessons";

/// What the shell knows of a class of page before there is one.
struct PageKind {
    const char *id; ///< Names its settings, so it never changes.
    /// Of its menu in the window's corner, and of its entry there. Both are still to be translated.
    const char *group;
    const char *name;
    /// The document is null for a study.
    Page *(*make)(Session &, AnyDocument *);
    /// Null for a study.
    bool (*canShow)(const AnyDocument &) = nullptr;
    /// What it opens on when the user asks for the page and not for a game. Null if it cannot be asked for.
    Snapshot (*sample)() = nullptr;
    /// Null unless the window's Open takes files of some kind to this study.
    bool (*opens)(const QString &path) = nullptr;
    QString (*fileFilter)() = nullptr;
};

/// The first is what a first start shows.
std::span<const PageKind> pageKinds();
/// The first that can show it.
const PageKind &kindFor(const AnyDocument &document);
/// The study that opens this file, if any does.
const PageKind *studyFor(const QString &path);
QString translatedPageName(const char *name);

/// A typed board or a diagram gets the rules of the document on show if it can be edited, and otherwise those of NoGo.
/// Throws InputError if it is illegal under them.
void giveRules(Snapshot &snapshot, const Document *onShow);

} // namespace liberty::ui
