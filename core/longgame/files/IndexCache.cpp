#include "core/longgame/files/IndexCache.h"

#include "core/board/BoardText.h"
#include "core/record/OutputFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>

#include <map>
#include <mutex>
#include <utility>

namespace liberty::longgame {
namespace {

using SharedIndex = std::shared_ptr<const PositionIndex>;
using Table = PositionIndex::Table;

/// A file holds the number of tables, then each one's size and words, and last a checksum of its name and all those.
/// Raise this when the tables change their meaning.
constexpr int cacheFormat = 1;
constexpr auto checksumKind = QCryptographicHash::Md5;

QString fileNameFor(const Position &shape)
{
    const std::string key =
        fmt::format("{} {} {}", cacheFormat, QSysInfo::ByteOrder == QSysInfo::BigEndian, toText(shape));
    return QString::fromLatin1(QCryptographicHash::hash(QByteArray::fromStdString(key), checksumKind).toHex()) +
           ".index";
}

void addName(QCryptographicHash &checksum, const Position &shape)
{
    checksum.addData(fileNameFor(shape).toLatin1());
}

/// Null unless the file is whole.
SharedIndex readIndex(const QString &path, const Position &shape, const Budget &budget)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    QCryptographicHash checksum(checksumKind);
    addName(checksum, shape);
    const auto read = [&](std::span<std::uint32_t> words) {
        auto *bytes = reinterpret_cast<char *>(words.data());
        const auto size = static_cast<qint64>(words.size_bytes());
        const bool isWhole = size == 0 || file.read(bytes, size) == size;
        checksum.addData(QByteArrayView(bytes, size));
        return isWhole;
    };
    auto lease = std::make_unique<MemoryLease>(budget.memory());
    std::vector<Table> tables;
    std::uint32_t count = 0;
    if (!read({&count, 1}) || std::cmp_greater(count, 4 * shape.board().pointCount()))
        return nullptr;
    while (tables.size() < count) {
        budget.check();
        budget.setSteps(file.pos(), file.size());
        std::uint32_t size = 0;
        if (!read({&size, 1}) || std::cmp_greater(size * sizeof(size), file.bytesAvailable()))
            return nullptr;
        lease->draw(size * sizeof(size));
        if (!read(tables.emplace_back(size)))
            return nullptr;
    }
    if (file.read(QCryptographicHash::hashLength(checksumKind) + 1) != checksum.result())
        return nullptr;
    return std::make_shared<PositionIndex>(shape, std::move(tables), std::move(lease));
}

void writeIndex(const QString &path, const PositionIndex &index, const Budget &budget)
{
    record::OutputFile file(QFile::encodeName(path).toStdString());
    QCryptographicHash checksum(checksumKind);
    addName(checksum, index.shape());
    const auto write = [&](std::span<const std::uint32_t> words) {
        const std::string_view bytes(reinterpret_cast<const char *>(words.data()), words.size_bytes());
        checksum.addData(QByteArrayView(bytes));
        file.write(bytes);
    };
    write(std::array{static_cast<std::uint32_t>(index.tables().size())});
    for (const Table &table : index.tables()) {
        budget.check();
        write(std::array{static_cast<std::uint32_t>(table.size())});
        write(table);
    }
    file.write(checksum.result().toStdString());
    file.commit();
}

SharedIndex readOrCompute(const QString &path, const Position &shape, const Budget &budget)
{
    if (SharedIndex kept = readIndex(path, shape, budget))
        return kept;
    auto index = std::make_shared<const PositionIndex>(shape, budget);
    std::size_t bytes = 0;
    for (const Table &table : index->tables())
        bytes += std::span(table).size_bytes();
    try {
        if (bytes > megabyte && QDir().mkpath(QFileInfo(path).path()))
            writeIndex(path, *index, budget);
    } catch (const InputError &) {
        return index; // It is only computed again the next time.
    }
    return index;
}

} // namespace

std::string indexCacheFolder()
{
    return (QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/liberty-lab/long-games")
        .toStdString();
}

IndexSource cachingIndexes(const Budget &budget, std::string folder)
{
    return [budget, folder = std::move(folder)](const Position &shape) {
        static std::mutex mutex;
        static std::map<QString, std::weak_ptr<const PositionIndex>> inUse;
        const QString path = QDir(QString::fromStdString(folder)).filePath(fileNameFor(shape));
        std::unique_lock lock(mutex);
        SharedIndex index = inUse[path].lock();
        if (!index) {
            lock.unlock();
            index = readOrCompute(path, shape, budget);
            lock.lock();
            inUse[path] = index;
        }
        return index;
    };
}

} // namespace liberty::longgame
