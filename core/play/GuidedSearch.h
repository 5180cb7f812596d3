#pragma once

#include "core/play/Search.h"
#include "core/rules/SearchGraph.h"

namespace liberty {

/// For a game whose evaluator has an intuition. All threads grow one graph, and each has its own batches judged.
class GuidedSearch : public Search {
public:
    explicit GuidedSearch(std::shared_ptr<MemoryAccount> memory) : m_graph(std::move(memory)) {}

    void turnTo(const Game &game, std::uint64_t seed, int threads) override;
    int run(int thread) override;
    std::vector<Tally> tallies(int thread) override;
    bool isDecided(double playouts) const override;
    std::uint64_t firstLook() const override { return 100; }

private:
    SearchGraph m_graph;
    std::optional<Game> m_game;
    /// Each thread makes its own.
    std::vector<std::unique_ptr<Evaluator>> m_evaluators;
};

} // namespace liberty
