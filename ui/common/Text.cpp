#include "ui/common/Text.h"

#include <QCoreApplication>
#include <QResource>

namespace liberty::ui {
namespace {

/// Jobs write values too.
std::atomic chosenNotation = cgt::Notation::Typeset;

} // namespace

QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

std::string builtInText(const QString &name)
{
    return QResource(":/" + name).uncompressedData().toStdString();
}

QString translated(const Message &message)
{
    return toQString(message.translated(
        [](Phrase phrase) { return QCoreApplication::translate(phrase.context, phrase.text).toStdString(); }));
}

void setNotation(cgt::Notation notation)
{
    chosenNotation = notation;
}

cgt::Notation currentNotation()
{
    return chosenNotation;
}

QString numberText(cgt::Dyadic number)
{
    return toQString(toText(number, currentNotation()));
}

std::optional<QString> exactText(const cgt::Value &value, std::size_t maxLength)
{
    const std::optional<std::string> text = toText(value, currentNotation(), maxLength);
    return text ? std::optional(toQString(*text)) : std::nullopt;
}

QString valueText(const cgt::Value &value, std::size_t maxLength)
{
    if (const std::optional<QString> text = exactText(value, maxLength))
        return *text;
    return QCoreApplication::translate("Text", "long form, stops %1 and %2")
        .arg(numberText(value.store->leftStop(value.game)), numberText(value.store->rightStop(value.game)));
}

QString toolTipText(const QString &text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace liberty::ui
