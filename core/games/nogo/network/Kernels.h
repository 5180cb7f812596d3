#pragma once

#include "core/games/nogo/network/Parameters.h"
#include "core/portable/Vectors.h"

namespace liberty::nogo::network {

/// The loops in which the network spends its time, for one kind of processor.
struct Kernels {
    /// Products are taken of so many rows at a time, so their arrays must reach to a multiple.
    static constexpr int rowsAtATime = 4;

    struct Product {
        enum class Ending : std::uint8_t { Store, Rectify, Add };

        const Row *inputs = nullptr; ///< For each of `rows`, as many as hold a channel for each row of the weights.
        std::span<const Row> weights;
        const Row *bias = nullptr;
        Row *outputs = nullptr;
        int rows = 0;
        Ending ending = Ending::Store;
    };

    /// For each row, the rectified sum of the weights of its features.
    void (*embed)(const Batch &batch, const Layer<Batch::featureCount> &layer, Row *outputs);
    /// Three outputs for each row: see Parameters::Block.
    void (*gather)(const Batch &batch, const Row *inputs, Row *outputs);
    void (*multiply)(const Product &product);

    static Kernels of(Instructions instructions);
};

} // namespace liberty::nogo::network
