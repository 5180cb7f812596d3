#include "ui/shell/session/Snapshot.h"

#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "core/record/TextFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace liberty::ui {

Snapshot Snapshot::read(const QString &path)
{
    constexpr std::size_t roomForHeading = 1 << 20;
    const std::string text = record::readFileBytes(path.toStdString(), record::maxFileBytes + roomForHeading);
    const QJsonObject heading =
        QJsonDocument::fromJson(QByteArray::fromStdString(text.substr(0, text.find('\n')))).object();
    return {{.file = std::make_shared<const record::GameFile>(record::readSgf(text, heading["game"].toInt())),
             .path = heading["path"].toString(),
             .fileTime = QDateTime::fromMSecsSinceEpoch(heading["fileTime"].toInteger()),
             .isGarbled = heading["garbled"].toBool()},
            heading["modified"].toBool(true)};
}

void Snapshot::write(const QString &path) const
{
    const QJsonObject heading{{"path", origin.path},
                              {"fileTime", origin.fileTime.isValid() ? origin.fileTime.toMSecsSinceEpoch() : 0},
                              {"garbled", origin.isGarbled},
                              {"game", origin.file->collection.index},
                              {"modified", isModified}};
    record::OutputFile file(path.toStdString());
    // A parenthesis in the path must not start a game.
    file.write(QJsonDocument(heading).toJson(QJsonDocument::Compact).replace('(', "\\u0028").toStdString() + '\n');
    file.write(toSgf(*origin.file));
    file.commit();
}

} // namespace liberty::ui
