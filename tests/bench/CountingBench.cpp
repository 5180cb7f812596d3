#include "tests/bench/Bench.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <fmt/format.h>
#include <gmpxx.h>

#include <sys/resource.h>

namespace liberty::test {
namespace {

struct Cost {
    double seconds;
    double cpuSeconds;
};

/// Of work that is done by child processes.
Cost costOfChildren(const std::function<void()> &work)
{
    const auto cpuSeconds = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = cpuSeconds();
    const double seconds = Bench::secondsFor(work);
    return {seconds, cpuSeconds() - before};
}

/// One run of golegal on all cores gives a count modulo the number with that index. Returns the modulus, and throws
/// unless the residue is that of `count`.
mpz_class runGolegal(const QString &program, int side, int index, const mpz_class &count)
{
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, QString("%1 %2 0 0 %3").arg(side).arg(index).arg(QThread::idealThreadCount()).split(' '));
    process.waitForFinished(-1);

    const QRegularExpression summary(R"(mod (\d+)\n.* legal (\d+))");
    mpz_class modulus;
    mpz_class residue;
    for (const QFileInfo &log :
         QDir(folder.filePath(QString("%1.%2/yx.%1.00").arg(side).arg(index))).entryInfoList({"cpu.*"}))
        if (QFile file(log.filePath()); file.open(QFile::ReadOnly)) {
            const QRegularExpressionMatch match = summary.match(file.readAll());
            modulus = match.captured(1).toStdString();
            residue += mpz_class(match.captured(2).toStdString());
        }
    if (modulus == 0 || (count - residue) % modulus != 0)
        throw std::runtime_error("golegal has failed, or disagrees");
    return modulus;
}

void benchBesideGolegal(int side)
{
    const std::string size = fmt::format("{0}x{0}", side);
    Timing timing;
    const Cost ours =
        costOfChildren([&] { timing = Bench::timeLiberty({"count", "positions", size.c_str(), "--json"}); });
    Bench::reportFigure(
        "the positions of " + size + ", all cores",
        fmt::format("{:8.2f} s, {:.1f} s of CPU, {:.0f} MB", ours.seconds, ours.cpuSeconds, timing.megabytes));
    const QString program = QStandardPaths::findExecutable("golegal");
    if (program.isEmpty())
        return;
    const mpz_class count(timing.run.field("count"));
    int moduli = 0;
    const Cost theirs = costOfChildren([&] {
        for (mpz_class product = 1; product <= count; ++moduli)
            product *= runGolegal(program, side, moduli, count);
    });
    Bench::reportFigure(fmt::format("  golegal, {} moduli", moduli),
                        fmt::format("{:8.2f} s, {:.1f} s of CPU: {:.1f} and {:.1f} times ours", theirs.seconds,
                                    theirs.cpuSeconds, theirs.seconds / ours.seconds,
                                    theirs.cpuSeconds / ours.cpuSeconds));
}

} // namespace

void benchCounting(const Bench &bench)
{
    const auto measure = [&](const char *what, const QString &arguments, std::optional<double> target,
                             const char *field = "count") {
        const Timing timing = Bench::timeLiberty(QString("count %1 --threads 1 --json").arg(arguments).split(' '));
        if (timing.run.field("proved") != "true")
            throw std::runtime_error(std::string("Not proved: ") + what);
        bench.report(what, timing.seconds, target,
                     fmt::format("{}, {:.0f} MB", timing.run.field(field), timing.megabytes));
    };
    measure("L(9,9)", "positions 9x9", 20);
    measure("the longest 2x2 game, proved", "longest 2x2", 10);
    measure("the longest 2x2 games, counted", "longest 2x2 --all", {}, "longest_games");
    measure("the longest situational 2x2 game, proved", "longest 2x2 --ko situational", {});
    measure("the longest 2x3 game, proved", "longest 2x3", {});
    measure("a symmetric 1x8 game", "longest 1x8 --suicide --symmetric", {});
    measure("the games of 1x4", "games 1x4", {});
    for (const int side : {10, 11})
        benchBesideGolegal(side);
}

} // namespace liberty::test
