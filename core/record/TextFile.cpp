#include "core/record/TextFile.h"

#include "core/text/Message.h"

#include <QFile>
#include <QTextStream>

namespace liberty::record {

std::string readTextFile(const std::string &path, std::size_t maxBytes)
{
    const auto limit = static_cast<qint64>(maxBytes);
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(translatable("record", "Cannot read %1: %2"), path, file.errorString().toStdString());
    // A pipe has no size until it is read.
    const QString text = file.size() > limit ? QString() : QTextStream(&file).read(limit + 1);
    if (std::max<qint64>(file.size(), text.size()) > limit)
        throw InputError(translatable("record", "%1 is past the limit of %2 MB for such a file."), path, limit >> 20);
    return text.toStdString();
}

} // namespace liberty::record
