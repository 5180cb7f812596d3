#include "core/record/Decoding.h"

#include "core/text/Place.h"

#include <QString>
#include <QStringDecoder>
#include <QStringEncoder>
#include <absl/strings/ascii.h>

#include <algorithm>

namespace liberty::record {
namespace {

/// The bytes cannot be split into properties before they are decoded. In a comment, "CA[x\]" has its backslash.
std::optional<std::string> declaredEncoding(std::string_view bytes)
{
    constexpr std::string_view property = "CA[";
    constexpr std::size_t longestName = 40;
    for (std::size_t at = bytes.find(property); at != std::string_view::npos; at = bytes.find(property, at + 1)) {
        const std::string_view rest = bytes.substr(at + property.size(), longestName);
        const std::string_view name = trimmed(rest.substr(0, rest.find(']')));
        const auto fitsName = [](char c) {
            return absl::ascii_isalnum(c) || c == '-' || c == '_' || c == '.' || c == ' ';
        };
        if (at > 0 && !absl::ascii_isalpha(bytes[at - 1]) && !name.empty() && std::ranges::all_of(name, fitsName))
            return std::string(name);
    }
    return std::nullopt;
}

/// A name that could be read as ASCII is wrong if it is unknown, or stands for an encoding such as UTF-16.
bool readsAscii(const std::string &encoding)
{
    QStringDecoder decoder(encoding.c_str());
    return decoder.isValid() && QString(decoder(QByteArrayView("(;CA[\\])"))) == QLatin1String("(;CA[\\])");
}

std::string encodingOf(std::string_view bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    const std::optional<std::string> declared = declaredEncoding(bytes);
    return declared && readsAscii(*declared) ? *declared : "UTF-8";
}

} // namespace

DecodedText decode(std::string_view bytes, const std::string &encoding)
{
    const std::string name = encoding.empty() ? encodingOf(bytes) : encoding;
    QStringDecoder decoder(name.c_str());
    if (!decoder.isValid())
        throw InputError(translatable("record", "There is no encoding called \"%1\". Common ones are UTF-8, GB18030, "
                                                "Big5, Shift_JIS, EUC-KR and ISO-8859-1."),
                         name);
    // In slices, since the whole of a large file as UTF-16 would double the memory.
    constexpr std::size_t slice = 1 << 20;
    QStringEncoder encoder(QStringEncoder::Utf8);
    DecodedText result;
    result.text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += slice) {
        const QByteArray utf8 = encoder(QString(decoder(QByteArrayView(bytes.substr(at, slice)))));
        result.text.append(utf8.data(), utf8.size());
    }
    if (decoder.hasError())
        result.fault =
            Message(translatable("record", "Some of the text is not %1, so names and comments may be garbled."), name);
    return result;
}

} // namespace liberty::record
