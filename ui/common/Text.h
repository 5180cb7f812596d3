#pragma once

#include "core/cgt/Notation.h"

#include <QString>

namespace liberty::ui {

QString toQString(std::string_view text);

/// The bytes of a file inside the program, or none if there is no such file.
std::string builtInText(const QString &name);

/// A sentence of the core in the user's language.
QString translated(const Message &message);

/// For the values that are written from now on.
void setNotation(cgt::Notation notation);
cgt::Notation currentNotation();

QString numberText(cgt::Dyadic number);

/// The value in the window's notation, or nothing past `maxLength` characters.
std::optional<QString> exactText(const cgt::Value &value, std::size_t maxLength);

/// The value or, past `maxLength` characters, its stops.
QString valueText(const cgt::Value &value, std::size_t maxLength);

/// Plain text as a tooltip that wraps and is never taken for markup.
QString toolTipText(const QString &text);

} // namespace liberty::ui
