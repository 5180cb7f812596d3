#include "core/record/TextFile.h"

#include "core/record/Decoding.h"

#include <QFile>
#include <QStringConverter>

namespace liberty::record {

std::string readFileBytes(const std::string &path, std::size_t maxBytes)
{
    QFile file(QString::fromStdString(path));
    const auto refuse = [&] {
        throw InputError(translatable("record", "Cannot read %1: %2"), path, file.errorString().toStdString());
    };
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        refuse();
    std::string bytes;
    const auto requireRoomFor = [&](std::size_t size) {
        if (size > maxBytes)
            throw InputError(translatable("record", "%1 is past the limit of %2 MB for such a file."), path,
                             maxBytes >> 20);
    };
    requireRoomFor(file.size());
    bytes.reserve(file.size());
    // A pipe has no size until it is read.
    constexpr qint64 slice = 1 << 20;
    for (QByteArray read = file.read(slice); !read.isEmpty(); read = file.read(slice)) {
        requireRoomFor(bytes.size() + read.size());
        bytes.append(read.data(), read.size());
    }
    if (file.error() != QFileDevice::NoError)
        refuse();
    return bytes;
}

std::string readTextFile(const std::string &path, std::size_t maxBytes)
{
    const std::string bytes = readFileBytes(path, maxBytes);
    const auto marked = QStringConverter::encodingForData(bytes);
    return decode(bytes, QStringConverter::nameForEncoding(marked.value_or(QStringConverter::Utf8))).text;
}

} // namespace liberty::record
