#pragma once

#include "ui/documents/Snapshot.h"

namespace liberty::ui {

// A document as it is kept for the next start: its file, after one line of JSON that SGF readers pass over.
// All three work on any thread, and throw InputError.

Snapshot readRecoveryFile(const QString &path);
void writeRecoveryFile(const QString &path, const Snapshot &snapshot);
/// Unlike QDir::mkpath(), it gives the cause of a failure.
void makeFolder(const QString &path);

} // namespace liberty::ui
