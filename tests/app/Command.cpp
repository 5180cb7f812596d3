#include "tests/app/Command.h"

#include <QJsonDocument>
#include <QProcess>

namespace liberty::test {

QJsonObject CommandRun::json(int line) const
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(out).split('\n').value(line)).object();
}

std::string CommandRun::field(const QString &name, int line) const
{
    const QJsonValue value = json(line).value(name);
    if (value.isUndefined())
        return "(missing)";
    if (value.isString())
        return value.toString().toStdString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

QString programPath(const QString &name)
{
    return name.contains('/') ? name : BIN_DIR "/" + name;
}

CommandRun runProgram(const QString &name, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace liberty::test
