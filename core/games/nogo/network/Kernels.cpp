#include "core/games/nogo/network/Kernels.h"

namespace liberty::nogo::network {
namespace {

/// So many consecutive channels, to be held in registers.
template <int Bytes, int Channels>
struct Channel {
    using Floats = Vector<float, Bytes>;
    static constexpr int lanes = Bytes / sizeof(float);
    static constexpr int count = Channels / lanes;

    // NOLINTNEXTLINE(*-avoid-c-arrays): as an argument of a template, the type would lose its attributes.
    Floats vectors[count]{};

    [[gnu::always_inline]] void add(const float *channels, float factor = 1)
    {
#pragma GCC unroll 12
        for (int index = 0; index < count; ++index)
            vectors[index] += factor * reinterpret_cast<const Floats *>(channels)[index];
    }

    [[gnu::always_inline]] void store(float *channels, bool rectifies = false) const
    {
#pragma GCC unroll 12
        for (int index = 0; index < count; ++index)
            reinterpret_cast<Floats *>(channels)[index] = !rectifies           ? vectors[index]
                                                          : vectors[index] > 0 ? vectors[index]
                                                                               : 0;
    }
};

template <int Bytes>
[[gnu::always_inline]] inline void embed(const Batch &batch, const Layer<Batch::featureCount> &layer, Row *outputs)
{
    for (int row = 0; row < batch.rowCount(); ++row) {
        Channel<Bytes, width> sum;
        sum.add(layer.bias.data());
        for (std::uint32_t features = batch.features[row]; features != 0; features &= features - 1)
            sum.add(layer.weights[std::countr_zero(features)].data());
        sum.store(outputs[row].data(), true);
    }
}

template <int Bytes>
[[gnu::always_inline]] inline void gather(const Batch &batch, const Row *inputs, Row *outputs)
{
    constexpr std::ptrdiff_t halfWidth = width / 2;
    for (int row = 0; row < batch.rowCount(); ++row, outputs += 3) {
        outputs[0] = inputs[row];
        Channel<Bytes, width> near;
        for (int link = batch.neighbourStarts[row]; link < batch.neighbourStarts[row + 1]; ++link)
            near.add(inputs[batch.neighbours[link]].data());
        near.store(outputs[1].data());
        for (int half = 0; half < 2; ++half) {
            Channel<std::min(Bytes, 32), halfWidth> tied;
            for (int link = batch.tieStarts[2 * row + half]; link < batch.tieStarts[2 * row + half + 1]; ++link)
                tied.add(inputs[batch.ties[link].half / 2].data() + half * halfWidth, batch.ties[link].weight);
            tied.store(outputs[2].data() + half * halfWidth);
        }
    }
}

/// Four rows by three vectors at a time, which with their weights fill the sixteen registers of AVX2.
template <int Bytes>
[[gnu::always_inline]] inline void multiply(const Kernels::Product &product)
{
    using Ending = Kernels::Product::Ending;
    constexpr int columns = 3 * (Bytes / sizeof(float));
    const std::ptrdiff_t depth = std::ssize(product.weights) / width;
    for (int first = 0; first < product.rows; first += Kernels::rowsAtATime)
        for (int column = 0; column < width; column += columns) {
            std::array<Channel<Bytes, columns>, Kernels::rowsAtATime> sums;
            for (int part = 0; part < depth; ++part)
                for (int channel = 0; channel < width; ++channel)
#pragma GCC unroll 4
                    for (int row = 0; row < Kernels::rowsAtATime; ++row)
                        sums[row].add(product.weights[part * width + channel].data() + column,
                                      product.inputs[(first + row) * depth + part][channel]);
#pragma GCC unroll 4
            for (int row = 0; row < Kernels::rowsAtATime; ++row) {
                float *outputs = product.outputs[first + row].data() + column;
                sums[row].add(product.bias->data() + column);
                if (product.ending == Ending::Add)
                    sums[row].add(outputs);
                sums[row].store(outputs, product.ending == Ending::Rectify);
            }
        }
}

// A target cannot be an argument of a template.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIBERTY_KERNELS(Name, target, bytes)                                                                           \
    struct Name {                                                                                                      \
        target static void embedRows(const Batch &batch, const Layer<Batch::featureCount> &layer, Row *outputs)        \
        {                                                                                                              \
            embed<bytes>(batch, layer, outputs);                                                                       \
        }                                                                                                              \
        target static void gatherRows(const Batch &batch, const Row *inputs, Row *outputs)                             \
        {                                                                                                              \
            gather<bytes>(batch, inputs, outputs);                                                                     \
        }                                                                                                              \
        target static void multiplyRows(const Kernels::Product &product)                                               \
        {                                                                                                              \
            multiply<bytes>(product);                                                                                  \
        }                                                                                                              \
        static constexpr Kernels all{embedRows, gatherRows, multiplyRows};                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

LIBERTY_KERNELS(PortableKernels, , 16);
LIBERTY_KERNELS(Avx2Kernels, LIBERTY_AVX2_FLOAT_FUNCTION, isX86 ? 32 : 16);
LIBERTY_KERNELS(Avx512Kernels, LIBERTY_AVX512_FLOAT_FUNCTION, isX86 ? 64 : 16);

} // namespace

Kernels Kernels::of(Instructions instructions)
{
    return instructions == Instructions::Avx512 ? Avx512Kernels::all
           : instructions == Instructions::Avx2 ? Avx2Kernels::all
                                                : PortableKernels::all;
}

} // namespace liberty::nogo::network
