#include "tests/bench/Bench.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/network/LearnedEvaluator.h"
#include "core/games/nogo/network/Network.h"
#include "core/play/Player.h"
#include "core/work/pool/ThreadPool.h"

#include <QLibrary>

namespace liberty::test {
namespace {

using nogo::network::Kernels;

/// oneDNN's dnnl_sgemm. The library is loaded while we run, so that no build needs it.
int (*libraryProduct)(char, char, std::int64_t, std::int64_t, std::int64_t, float, const float *, std::int64_t,
                      const float *, std::int64_t, float, float *, std::int64_t) = nullptr;

void multiplyByLibrary(const Kernels::Product &product)
{
    using Ending = Kernels::Product::Ending;
    constexpr int width = nogo::network::width;
    const std::span outputs(product.outputs, product.rows);
    if (product.ending == Ending::Add) {
        for (nogo::network::Row &row : outputs)
            std::ranges::transform(row, *product.bias, row.begin(), std::plus());
    } else {
        std::ranges::fill(outputs, *product.bias);
    }
    libraryProduct('N', 'N', product.rows, width, std::ssize(product.weights), 1, product.inputs->data(),
                   std::ssize(product.weights), product.weights.front().data(), width, 1, product.outputs->data(),
                   width);
    if (product.ending == Ending::Rectify)
        for (nogo::network::Row &row : outputs)
            std::ranges::transform(row, row.begin(), [](float channel) { return std::max(channel, 0.0F); });
}

/// The positions of one game, so many to a batch.
std::vector<nogo::network::Batch> batchesOf(int side, int positionsEach)
{
    std::mt19937 random(1);
    std::vector<nogo::network::Batch> batches;
    for (Game game(noGoRules(), Position(Board(side, side))); !game.winner();) {
        if (game.moveNumber() % positionsEach == 0)
            batches.emplace_back();
        encode(Survey(noGoRules(), game.position()), game.toMove(), batches.back());
        const Moves moves = game.legalMoves(game.toMove());
        game.play(moves[random() % moves.size()]);
    }
    return batches;
}

double microsecondsEach(const std::vector<nogo::network::Batch> &batches, Kernels kernels)
{
    nogo::network::Network network(nogo::network::Parameters::shipped(), kernels);
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 15; ++round) {
        std::size_t positions = 0;
        const double seconds = Bench::secondsFor([&] {
            for (const nogo::network::Batch &batch : batches)
                positions += network.judge(batch).size();
        });
        best = std::min(best, 1e6 * seconds / static_cast<double>(positions));
    }
    return best;
}

double playoutsASecond(int threads)
{
    ThreadPool pool(threads);
    const Work work = Work::fresh(Budget(std::make_shared<MemoryAccount>(), {}, {}, &pool));
    const Game game(noGoRules(), Position(Board(9, 9)));
    return static_cast<double>(
        pool.submit([&] { return deliberate(game, {}, *game.rules().solver(game, work, {}), work.budget); })
            .get()
            .playouts);
}

} // namespace

void benchNetwork(const Bench &)
{
    qputenv("OMP_NUM_THREADS", "1");
    libraryProduct = reinterpret_cast<decltype(libraryProduct)>(QLibrary::resolve("dnnl", "dnnl_sgemm"));
    const Kernels ours = Kernels::of(availableInstructions().back());
    for (const auto &[side, positionsEach] : {std::pair(9, 1), {9, 4}, {19, 1}}) {
        const std::vector<nogo::network::Batch> batches = batchesOf(side, positionsEach);
        const double time = microsecondsEach(batches, ours);
        Bench::reportFigure(fmt::format("a position of a {0}x{0} game, {1} at a time", side, positionsEach),
                            fmt::format("{:.0f} µs; portable vectors take {:.2f} times as long, and oneDNN {}", time,
                                        microsecondsEach(batches, Kernels::of(Instructions::Portable)) / time,
                                        libraryProduct
                                            ? fmt::format("{:.2f}", microsecondsEach(batches, {ours.embed, ours.gather,
                                                                                               multiplyByLibrary}) /
                                                                        time)
                                            : "is not installed"));
    }
    const double alone = playoutsASecond(1);
    Bench::reportFigure("the search on the empty 9x9",
                        fmt::format("{:.0f} playouts a second; two threads make {:.2f} times as many", alone,
                                    playoutsASecond(2) / alone));
}

} // namespace liberty::test
