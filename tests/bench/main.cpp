#include "tests/bench/Bench.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char **argv)
try {
    using namespace liberty::test;
    const std::vector<std::pair<QString, void (*)(const Bench &)>> sections{
        {"files", benchFiles},
        {"solver", benchSolver},
        {"large-boards", benchLargeBoards},
        {"endgames", benchEndgames},
        {"forms", benchForms},
        {"window", benchWindow},
        {"figures", benchFigures},
        {"no-pass", benchNoPass},
        {"real-endings", benchRealEndings},
        {"no-pass-match", benchNoPassMatch},
        {"no-pass-style", benchNoPassStyle},
        {"long-games", benchLongGames},
        {"counting", benchCounting},
        {"network", benchNetwork},
        {"levels", benchLevels},
        {"holes", benchHoles},
        {"foresight", benchForesight},
        {"calibration", benchCalibration},
        {"relatives", benchRelatives},
        {"census", benchCensus}, // Last, since a child's peak memory starts from its
                                 // parent's.
        {"replay", benchReplay},
    };

    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"baseline", "The compiled baseline solver.", "path"});
    parser.addOption({"player", "The compiled baseline player of no-pass Go.", "path"});
    parser.addPositionalArgument("sections", "The sections to run. All, by default.");
    parser.process(application);
    const QStringList wanted = parser.positionalArguments();
    for (const QString &name : wanted)
        if (std::ranges::none_of(sections, [&](const auto &section) { return section.first == name; }))
            throw std::runtime_error("There is no section " + name.toStdString());

    const Bench bench(parser.value("baseline"), parser.value("player"));
    for (const auto &[name, run] : sections)
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::cout << '\n' << name.toStdString() << '\n';
            run(bench);
        }
    return EXIT_SUCCESS;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
