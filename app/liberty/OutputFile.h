#pragma once

#include "core/text/Message.h"

#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace liberty::cli {

/// A file that a flag may name. It is opened before the work, so that a bad path is refused at once, and an old file
/// stays whole until commit(). Throws InputError.
class OutputFile {
public:
    explicit OutputFile(const std::string &path) : m_saved(QString::fromStdString(path)), m_stream(m_saved.fileName())
    {
        m_saved.setDirectWriteFallback(true);
        // QSaveFile would replace a pipe or a device by a plain file.
        if (std::error_code missing; std::filesystem::is_other(path, missing))
            m_file = &m_stream;
        if (!path.empty() && !m_file->open(QIODevice::WriteOnly))
            refuse();
    }

    bool isWanted() const { return m_file->isOpen(); }
    void write(std::string_view text) { m_file->write(QByteArrayView(text).toByteArray()); }

    void commit()
    {
        if (!m_file->flush() || (m_file == &m_saved && !m_saved.commit()))
            refuse();
    }

private:
    [[noreturn]] void refuse() const
    {
        throw InputError(translatable("command", "Cannot write %1: %2"), m_file->fileName().toStdString(),
                         m_file->errorString().toStdString());
    }

    QSaveFile m_saved;
    QFile m_stream;
    QFileDevice *m_file = &m_saved;
};

} // namespace liberty::cli
