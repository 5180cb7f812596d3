#pragma once

#include "core/text/Message.h"

#include <QFile>
#include <QSaveFile>

namespace liberty::record {

/// The one way that anything is written to disk. An old file stays whole until commit() has succeeded.
/// Open it before long work, so that a bad path is refused at once. Throws InputError.
class OutputFile {
public:
    /// An empty path stands for a flag that was not given.
    explicit OutputFile(const std::string &path);

    bool isWanted() const { return m_file->isOpen(); }
    void write(std::string_view text);
    /// For writers that take a QIODevice. commit() notices their failures too.
    QIODevice &device() { return *m_file; }
    void commit();

private:
    [[noreturn]] void refuse() const;

    QSaveFile m_saved;
    QFile m_stream;
    QFileDevice *m_file = &m_saved;
};

/// Writes a whole file at once.
void writeFile(const std::string &path, std::string_view bytes);

} // namespace liberty::record
