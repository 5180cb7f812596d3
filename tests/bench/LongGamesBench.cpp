#include "tests/bench/Bench.h"

#include "core/longgame/LongGame.h"
#include "core/longgame/files/IndexCache.h"
#include "tests/ui/Driver.h"
#include "ui/common/Theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>

namespace liberty::test {
namespace {

/// Times a jump to each of `count` random moves or laps. `prepare` is not timed.
std::string timeJumps(const longgame::LongGame &game, int count, int targetMilliseconds,
                      const std::function<void(const longgame::Integer &)> &prepare,
                      const std::function<void(const longgame::Integer &)> &jump)
{
    gmp_randclass random(gmp_randinit_default);
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        const longgame::Integer move = random.get_z_range(game.length().laps.value_or(game.moves() + 1));
        prepare(move);
        times.push_back(1000 * Bench::secondsFor([&] { jump(move); }));
    }
    std::ranges::sort(times);
    return fmt::format("median {:.3f} ms, 95th percentile {:.3f} ms  (target {})", times[count / 2],
                       times[count * 95 / 100], targetMilliseconds);
}

/// From a cold start, and again with the tables on disk.
void timePreparation()
{
    for (const char *state : {"cold", "kept"}) {
        const Timing timing = Bench::timeLiberty({"long", "quarters", "19x19", "--json"});
        Bench::reportFigure(
            fmt::format("preparing quarters 19x19, {}", state),
            fmt::format("{:.1f} s, {:.0f} MB  (target 30 s, 2048 MB)", timing.seconds, timing.megabytes));
    }
}

} // namespace

/// Jumps on the largest board of each construction, and the referee.
void benchLongGames(const Bench &bench)
{
    // The commands come first, since a child's peak memory starts from its parent's.
    const Timing referee = Bench::timeLiberty({"long", "algorithm2", "19x19", "--check", "--json"});
    if (referee.run.field("check") != R"({"from":"0","legal":true,"to":"13335220","whole":true})")
        throw std::runtime_error("The referee did not pass the whole of algorithm2: " + referee.run.out);
    bench.report("refereeing algorithm2 19x19", referee.seconds, 10,
                 fmt::format("{:.0f} MB (target 1024)", referee.megabytes));

    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    timePreparation();

    ui::applyTheme(ui::Theme::Light);
    Driver app("1x1");
    app.openPage("Constructions");
    QLineEdit *field = nullptr;
    const auto typeMove = [&](const longgame::Integer &move) {
        QTest::qWait(20);
        field->setText(QString::fromStdString(move.get_str()));
    };
    const auto enterAndPaint = [&](const longgame::Integer &) {
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    };

    for (const longgame::Recipe &recipe : longgame::recipes()) {
        const longgame::LongGame game(recipe, recipe.boardNear(recipe.maxRows, longgame::Recipe::maxSide),
                                      longgame::cachingIndexes({}));
        const std::string name = fmt::format("{} {}x{}", recipe.name, game.board().rows(), game.board().columns());
        const bool hasLaps = recipe.hasLaps();
        const int target = hasLaps ? 50 : 16;
        Bench::reportFigure("jump computed, " + name,
                            timeJumps(
                                game, hasLaps ? 200 : 2000, hasLaps ? target : 1, [](const auto &) {},
                                [&](const auto &move) { game.at(move * (hasLaps ? longgame::placesPerLap : 1)); }));
        app.find<QComboBox>("construction").setCurrentText(recipe.title.text);
        app.find<QSpinBox>("rows").setValue(game.board().rows());
        app.find<QSpinBox>("columns").setValue(game.board().columns());
        field = &app.find<QLineEdit>(hasLaps ? "lapNumber" : "moveNumber");
        if (!QTest::qWaitFor([&] { return field->isVisible(); }, patience))
            throw std::runtime_error("The window did not prepare " + name);
        Bench::reportFigure("jump painted, " + name, timeJumps(game, 100, target, typeMove, enterAndPaint));
        // Here each jump also pans the timeline.
        app.press("showMoves");
        Bench::reportFigure("jump painted, zoomed in, " + name, timeJumps(game, 100, target, typeMove, enterAndPaint));
    }
}

} // namespace liberty::test
