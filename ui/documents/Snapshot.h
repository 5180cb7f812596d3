#pragma once

#include "core/calc/Sheet.h"
#include "core/record/Reader.h"

#include <QDateTime>

namespace liberty::ui {

/// The file that a document came from.
struct Origin {
    QString path;           ///< Where Save writes. Empty until there is such a file.
    QDateTime fileTime;     ///< Of that file, when it was last read or written.
    bool isGarbled = false; ///< That file has text that did not decode.
    /// Its other games. They may be huge, so all copies share them.
    std::shared_ptr<const record::Collection> games = std::make_shared<const record::Collection>();
};

/// A document at one moment, without its undo stack. It is cheap to copy, and may go to any thread.
/// What reads or writes throws InputError or Interrupted.
struct Snapshot {
    /// Moves the file's other games to the origin.
    Snapshot(record::GameFile file);
    Snapshot(calc::Sheet lines) : content(std::move(lines)) {}
    static Snapshot readFile(const QString &path, const QString &encoding = {}, const Budget &budget = {});
    static Snapshot readText(const QString &text, const Budget &budget = {});
    /// One game of a collection, counted from 0.
    static Snapshot readSgf(std::string_view text, int game, const Budget &budget = {});

    // Either the game or the sheet is null.
    record::GameFile *game() { return std::get_if<record::GameFile>(&content); }
    const record::GameFile *game() const { return std::get_if<record::GameFile>(&content); }
    const calc::Sheet *sheet() const { return std::get_if<calc::Sheet>(&content); }

    /// Of its file, without the dot.
    QString suffix() const;
    /// Of the files of all kinds: "*.sgf" and so on.
    static QStringList patterns();
    /// All that Save writes.
    std::string toText() const;
    /// Whether something would be lost with it. A bare position that was never changed is no loss.
    bool isUnsaved() const;

    std::variant<record::GameFile, calc::Sheet> content;
    Origin origin;
    bool isModified = false;
};

} // namespace liberty::ui
