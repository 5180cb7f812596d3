#include "core/record/OutputFile.h"

#include <filesystem>

namespace liberty::record {

OutputFile::OutputFile(const std::string &path) : m_saved(QString::fromStdString(path)), m_stream(m_saved.fileName())
{
    // QSaveFile would replace a pipe or a device by a plain file.
    if (std::error_code missing; std::filesystem::is_other(path, missing))
        m_file = &m_stream;
    if (!path.empty() && !m_file->open(QIODevice::WriteOnly))
        refuse();
}

void OutputFile::write(std::string_view text)
{
    while (!text.empty()) {
        const qint64 written = m_file->write(std::to_address(text.begin()), std::ssize(text));
        if (written <= 0)
            refuse();
        text.remove_prefix(written);
    }
}

void OutputFile::commit()
{
    // Qt 6.4's own commit() overlooks a failure to flush.
    if (!m_file->flush() || m_file->error() != QFileDevice::NoError || (m_file == &m_saved && !m_saved.commit()))
        refuse();
}

void OutputFile::refuse() const
{
    // Qt learns why a write fell short only from the next, which writes nothing.
    if (m_file->isOpen())
        m_file->flush();
    throw InputError(translatable("record", "Cannot write %1: %2"), m_file->fileName().toStdString(),
                     m_file->errorString().toStdString());
}

void writeFile(const std::string &path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace liberty::record
