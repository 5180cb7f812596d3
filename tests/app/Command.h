#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace liberty::test {

/// What one run of a program of ours gave.
struct CommandRun {
    int status = -1; ///< -1 after a crash.
    std::string out;
    std::string err;

    /// The JSON object on one line of the output.
    QJsonObject json(int line = 0) const;
    /// A field of that object: a string as it is, and anything else as compact JSON.
    std::string field(const QString &name, int line = 0) const;
};

/// One of ours by its name, or any by its path.
QString programPath(const QString &name);
CommandRun runProgram(const QString &name, const QStringList &arguments, const QByteArray &input = {});

inline CommandRun runLiberty(const QStringList &arguments, const QByteArray &input = {})
{
    return runProgram("liberty", arguments, input);
}

} // namespace liberty::test
