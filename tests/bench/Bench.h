#pragma once

#include "tests/app/Command.h"

#include <functional>
#include <optional>

namespace liberty::test {

/// One run of a whole program, from a cold start.
struct Timing {
    double seconds = 0;
    double megabytes = 0; ///< Peak resident memory.
    CommandRun run;
};

/// Times programs and prints figures. A unit is the baseline solver's time for 4x5 in this run.
class Bench {
public:
    /// Without the path of a compiled baseline, figures are in seconds alone.
    Bench(QString baseline, QString player);

    /// The compiled baseline player of no-pass Go, if there is one.
    const QString &player() const { return m_player; }
    bool hasBaseline() const { return !m_baseline.isEmpty(); }
    Timing timeBaseline(const QString &board, const QString &first) const;
    /// Throws unless the command answers.
    static Timing timeLiberty(const QStringList &arguments);
    static double secondsFor(const std::function<void()> &work);

    /// A line with the time in seconds and in units, and the target in units if there is one.
    void report(const std::string &what, double seconds, std::optional<double> targetUnits = {},
                const std::string &remark = {}) const;
    /// A line for a figure that is not a time in units.
    static void reportFigure(const std::string &what, const std::string &figure);

private:
    QString m_baseline;
    QString m_player;
    double m_unit = 0;
};

// The sections.
void benchSolver(const Bench &bench);
void benchLargeBoards(const Bench &bench);
void benchEndgames(const Bench &bench);
void benchForms(const Bench &bench);
void benchWindow(const Bench &bench);
void benchFigures(const Bench &bench);
void benchFiles(const Bench &bench);
void benchReplay(const Bench &bench);
void benchCensus(const Bench &bench);
void benchNoPass(const Bench &bench);
void benchRealEndings(const Bench &bench);
void benchNoPassMatch(const Bench &bench);
void benchNoPassStyle(const Bench &bench);
void benchNetwork(const Bench &bench);
void benchLevels(const Bench &bench);
void benchHoles(const Bench &bench);
void benchRelatives(const Bench &bench);
void benchForesight(const Bench &bench);
void benchCalibration(const Bench &bench);
void benchLongGames(const Bench &bench);
void benchCounting(const Bench &bench);

} // namespace liberty::test
