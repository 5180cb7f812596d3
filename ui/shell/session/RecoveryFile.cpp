#include "ui/shell/session/RecoveryFile.h"

#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace liberty::ui {

Snapshot readRecoveryFile(const QString &path)
{
    constexpr std::size_t roomForHeading = 1 << 20;
    const std::string text = record::readFileBytes(path.toStdString(), record::maxFileBytes + roomForHeading);
    const QJsonObject heading =
        QJsonDocument::fromJson(QByteArray::fromStdString(text.substr(0, text.find('\n')))).object();
    const std::string_view body = std::string_view(text).substr(std::min(text.find('\n'), text.size()));
    Snapshot read = calc::isSheet(body) ? calc::readSheet(body) : Snapshot::readSgf(text, heading["game"].toInt());
    read.origin = {heading["path"].toString(), QDateTime::fromMSecsSinceEpoch(heading["fileTime"].toInteger()),
                   heading["garbled"].toBool(), read.origin.games};
    read.isModified = heading["modified"].toBool(true);
    return read;
}

void writeRecoveryFile(const QString &path, const Snapshot &snapshot)
{
    const Origin &origin = snapshot.origin;
    const QJsonObject heading{{"path", origin.path},
                              {"fileTime", origin.fileTime.isValid() ? origin.fileTime.toMSecsSinceEpoch() : 0},
                              {"garbled", origin.isGarbled},
                              {"game", origin.games->index},
                              {"modified", snapshot.isModified}};
    makeFolder(QFileInfo(path).path());
    record::OutputFile file(path.toStdString());
    // A parenthesis in the path must not start a game.
    file.write(QJsonDocument(heading).toJson(QJsonDocument::Compact).replace('(', "\\u0028").toStdString() + '\n');
    file.write(snapshot.toText());
    file.commit();
}

void makeFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::create_directories(path.toStdString(), error);
    if (error)
        throw InputError(translatable("record", "Cannot write %1: %2"), path.toStdString(), error.message());
}

} // namespace liberty::ui
