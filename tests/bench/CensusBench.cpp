#include "tests/bench/Bench.h"

#include "tests/support/Table.h"
#include "tests/ui/Driver.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

#include <QTemporaryDir>
#include <fmt/format.h>
#include <set>
#include <sys/resource.h>

namespace liberty::test {
namespace {

void benchReferenceFamilies(const Bench &bench)
{
    std::set<std::string> commands;
    for (const Row &row : readTable("nogo-census.tsv"))
        commands.insert(fmt::format("census {} --max-stones {}", row.at("size"), row.at("max_stones")));
    std::map<std::string, std::string> wallsByRows; // The thickest wall of a family comes last.
    for (const Row &row : readTable("nogo-walls.tsv"))
        wallsByRows[row.at("rows")] = fmt::format("walls --rows {} --max-side {} --max-thickness {}", row.at("rows"),
                                                  row.at("max_side"), row.at("thickness"));
    for (const auto &[rows, command] : wallsByRows)
        commands.insert(command);
    double seconds = 0;
    for (const std::string &command : commands)
        seconds += Bench::timeLiberty(QString::fromStdString(command).split(' ')).seconds;
    bench.report(fmt::format("all {} reference families", commands.size()), seconds, 3);
}

void benchTable()
{
    const QTemporaryDir folder;
    const double census = Bench::timeLiberty({"census", "4x4", "--max-stones", "16"}).seconds;
    const double table =
        Bench::timeLiberty({"table", "4x4", "--up-to-symmetry", "--csv", folder.filePath("4x4.csv")}).seconds;
    Bench::reportFigure("the table of 4x4 up to symmetry, as CSV",
                        fmt::format("{:.1f} s, {:.2f} times its census  (target about 1)", table, table / census));
}

void benchMillionBoards(const Bench &bench)
{
    const auto waitFor = [](const auto &isDone) {
        if (!QTest::qWaitFor(isDone, 5 * patience))
            throw std::runtime_error("The census table did not fill");
    };
    Driver app;
    app.openPage("Study");
    for (const auto &[name, value] : {std::pair("rows", 3), {"columns", 5}, {"stones", 8}})
        app.find<QSpinBox>(name).setValue(value);
    auto &table = app.find<QTableView>("censusTable");
    const double census = Bench::secondsFor([&] {
        app.press("run");
        waitFor([&] {
            return app.text("count") == QString("Boards with two regions or more: %L1").arg(table.model()->rowCount());
        });
    });
    bench.report("3x5 with up to 8 stones, in the window", census, {},
                 fmt::format("{} boards", table.model()->rowCount()));

    bool isSorted = false;
    QObject::connect(table.model(), &QAbstractItemModel::modelReset, &table, [&] { isSorted = true; });
    const double sort = Bench::secondsFor([&] {
        table.horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
        waitFor([&] { return isSorted; });
    });
    bench.report("sorting them by value, in the background", sort);

    constexpr int jumps = 50;
    const double scroll = Bench::secondsFor([&] {
        for (int jump = 0; jump < jumps; ++jump) {
            table.verticalScrollBar()->setValue(table.verticalScrollBar()->maximum() / jumps * jump);
            table.viewport()->repaint();
        }
    });
    Bench::reportFigure("scrolling to a new page", fmt::format("mean {:.1f} ms", 1000 * scroll / jumps));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    Bench::reportFigure("peak memory of the process", fmt::format("{} MB  (target 2000)", usage.ru_maxrss / 1024));
}

} // namespace

void benchCensus(const Bench &bench)
{
    benchReferenceFamilies(bench);
    benchTable();
    benchMillionBoards(bench);
}

} // namespace liberty::test
