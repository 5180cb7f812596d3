#pragma once

#include "core/games/nogo/network/Batch.h"

#include <array>
#include <memory>
#include <span>

namespace liberty::nogo::network {

constexpr int width = 48;

/// The channels of one point, or the weights from one input.
struct alignas(64) Row : std::array<float, width> {};

template <int Inputs>
struct Layer {
    std::array<Row, Inputs> weights;
    Row bias;
};

/// In the order of a weights file, which holds them as little-endian floats. training/model.py is the same network.
struct Parameters {
    struct Block {
        Layer<3 * width> mix; ///< From a point, the sum of its neighbours, and what its ties bring.
        Layer<width> update;
    };
    struct Head {
        Layer<width> hidden;
        Layer<width> output;
    };

    Layer<Batch::featureCount> input;
    std::array<Block, 6> blocks;
    Head pointHead;
    Head boardHead;

    /// Those inside the program.
    static const Parameters &shipped();
    /// Throws std::invalid_argument if they are too many or too few.
    static std::unique_ptr<const Parameters> from(std::span<const std::byte> bytes);
};

} // namespace liberty::nogo::network
