#include "ui/documents/Snapshot.h"

#include "core/games/Registry.h"
#include "core/record/Sgf.h"
#include "core/record/TextFile.h"
#include "ui/common/Text.h"

#include <QFileInfo>

namespace liberty::ui {

namespace {

bool holdsSheet(const QFileInfo &info)
{
    QFile file(info.filePath());
    return info.suffix().compare(toQString(calc::Sheet::suffix), Qt::CaseInsensitive) == 0 ||
           (info.isFile() && file.open(QIODevice::ReadOnly) && calc::isSheet(file.read(256).toStdString()));
}

} // namespace

Snapshot::Snapshot(record::GameFile file) : content(std::move(file))
{
    origin.games = std::make_shared<const record::Collection>(std::exchange(game()->collection, {}));
}

Snapshot Snapshot::readFile(const QString &path, const QString &encoding, const Budget &budget)
{
    const QFileInfo info(path);
    const QDateTime time = info.lastModified();
    if (holdsSheet(info)) {
        Snapshot read(calc::readSheet(record::readTextFile(path.toStdString(), calc::Sheet::maxBytes, budget)));
        read.origin = {info.absoluteFilePath(), time};
        return read;
    }
    Snapshot read(record::readFile(path.toStdString(), {allGames(), encoding.toStdString(), 0, budget}));
    if (read.game()->isSgf) // Save writes SGF, which must not take the place of a text file.
        read.origin = {info.absoluteFilePath(), time, read.game()->decodingFault.has_value(), read.origin.games};
    return read;
}

Snapshot Snapshot::readText(const QString &text, const Budget &budget)
{
    const std::string bytes = text.toStdString();
    if (calc::isSheet(bytes))
        return calc::readSheet(bytes);
    return record::readText(bytes, {allGames(), {}, 0, budget});
}

Snapshot Snapshot::readSgf(std::string_view text, int game, const Budget &budget)
{
    return record::readSgf(text, {allGames(), {}, game, budget});
}

QString Snapshot::suffix() const
{
    return sheet() ? toQString(calc::Sheet::suffix) : "sgf";
}

QStringList Snapshot::patterns()
{
    return {"*.sgf", "*." + toQString(calc::Sheet::suffix)};
}

std::string Snapshot::toText() const
{
    if (sheet())
        return calc::toText(*sheet());
    record::GameFile whole = *game();
    whole.collection = *origin.games;
    return record::toSgf(whole);
}

bool Snapshot::isUnsaved() const
{
    return isModified || (origin.path.isEmpty() && game() &&
                          (game()->record.size() > 1 || game()->record.notes(record::NodeId::Root) != record::Notes()));
}

} // namespace liberty::ui
