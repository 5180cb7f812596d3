#pragma once

#include "core/games/nogo/network/Kernels.h"
#include "core/rules/Evaluator.h"

namespace liberty::nogo::network {

/// A convolutional network on the liberty graph. See docs/network.md. For one thread.
class Network {
public:
    explicit Network(const Parameters &parameters, Kernels kernels = Kernels::of(availableInstructions().back()))
        : m_parameters(parameters), m_kernels(kernels)
    {
    }

    /// Each position must have a playable point. Moves are the indices of points.
    std::vector<Opinion> judge(const Batch &batch);
    /// For a row of the latest batch: the chance that the mover takes its point, less that of the opponent.
    float ownership(int row) const;

private:
    template <int Inputs>
    void apply(const Layer<Inputs> &layer, const std::vector<Row> &inputs, std::vector<Row> &outputs, int rows,
               Kernels::Product::Ending ending) const;
    void applyHead(const Parameters::Head &head, std::vector<Row> &channels, int rows);
    Opinion opinionOf(const Batch &batch, int position) const;

    const Parameters &m_parameters;
    Kernels m_kernels;
    std::vector<Row> m_points;
    std::vector<Row> m_boards;
    std::vector<Row> m_gathered;
    std::vector<Row> m_hidden;
};

} // namespace liberty::nogo::network
