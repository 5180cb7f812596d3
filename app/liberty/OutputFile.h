#pragma once

#include "core/text/Message.h"

#include <QSaveFile>

namespace liberty::cli {

/// A file that a flag may name. It is opened before the work, so that a bad path is refused at once, and an old file
/// stays whole until commit(). Throws InputError.
class OutputFile {
public:
    explicit OutputFile(const std::string &path) : m_file(QString::fromStdString(path))
    {
        m_file.setDirectWriteFallback(true);
        if (!path.empty() && !m_file.open(QIODevice::WriteOnly))
            refuse();
    }

    bool isWanted() const { return m_file.isOpen(); }
    void write(std::string_view text) { m_file.write(text.data(), std::ssize(text)); }

    void commit()
    {
        if (!m_file.commit())
            refuse();
    }

private:
    [[noreturn]] void refuse() const
    {
        throw InputError(translatable("command", "Cannot write %1: %2"), m_file.fileName().toStdString(),
                         m_file.errorString().toStdString());
    }

    QSaveFile m_file;
};

} // namespace liberty::cli
