#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

// The vector types of GCC and Clang, which have the usual operators on every processor, and what the processor offers.

namespace liberty {

template <class Lane, int bytes>
struct VectorOf {
    // NOLINTNEXTLINE(modernize-use-using): GCC applies this attribute to a dependent type only in a typedef.
    typedef Lane Type __attribute__((vector_size(bytes), may_alias));
};
/// A comparison that holds gives -1 in its lane.
template <class Lane, int bytes>
using Vector = typename VectorOf<Lane, bytes>::Type;

/// Converts each lane.
template <class Lane, class From>
[[gnu::always_inline]] inline auto withLanesOf(const From &from)
{
    return __builtin_convertvector(from, Vector<Lane, sizeof from / sizeof from[0] * sizeof(Lane)>);
}

enum class Instructions { Portable, Avx2, Avx512 };

#ifdef __x86_64__

constexpr bool isX86 = true;
/// Compiles a function and all that it calls for Instructions::Avx2.
#define LIBERTY_AVX2_FUNCTION [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]]
/// The same for arithmetic on floats, with fused multiplication and addition.
#define LIBERTY_AVX2_FLOAT_FUNCTION [[gnu::flatten, gnu::target("avx2,fma")]]
#define LIBERTY_AVX512_FLOAT_FUNCTION [[gnu::flatten, gnu::target("avx512f,avx512vl,avx512dq,fma")]]

inline bool processorHas(Instructions instructions)
{
    if (instructions == Instructions::Avx512)
        return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512vnni");
    return instructions == Instructions::Portable ||
           (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
            __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("fma"));
}

/// The bits of `word` under `mask`, closed up towards bit 0. Only for a LIBERTY_AVX2_FUNCTION.
[[gnu::target("bmi2")]] inline std::uint64_t extractBits(std::uint64_t word, std::uint64_t mask)
{
    return __builtin_ia32_pext_di(word, mask);
}

#else

constexpr bool isX86 = false;
#define LIBERTY_AVX2_FUNCTION
#define LIBERTY_AVX2_FLOAT_FUNCTION
#define LIBERTY_AVX512_FLOAT_FUNCTION

inline bool processorHas(Instructions instructions)
{
    return instructions == Instructions::Portable;
}

inline std::uint64_t extractBits(std::uint64_t word, std::uint64_t mask)
{
    std::uint64_t bits = 0;
    for (int place = 0; mask != 0; mask &= mask - 1, ++place)
        bits |= (word >> std::countr_zero(mask) & 1) << place;
    return bits;
}

#endif

/// Those that this processor has, the best last.
inline std::vector<Instructions> availableInstructions()
{
    std::vector all{Instructions::Portable, Instructions::Avx2, Instructions::Avx512};
    std::erase_if(all, [](Instructions each) { return !processorHas(each); });
    return all;
}

/// The bytes from 4 * `index` on, as one word.
inline std::int32_t fourBytes(const std::int8_t *bytes, std::ptrdiff_t index)
{
    std::int32_t four = 0;
    std::memcpy(&four, bytes + 4 * index, sizeof four);
    return four;
}

/// The operations that have no operator, on vectors that every processor has. VectorsAvx2.h and VectorsAvx512.h
/// have the same on wider ones.
struct PortableVectors {
    static constexpr int bytes = 16;

    template <class Words>
    static bool any(Words words)
    {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(words);
        return (halves[0] | halves[1]) != 0;
    }

    template <class Word, class Words>
    static Words popcount(Words words)
    {
        constexpr Word ones = ~Word{0};
        words -= words >> 1 & ones / 3;
        words = (words & ones / 5) + (words >> 2 & ones / 5);
        words = (words + (words >> 4)) & ones / 17;
        for (std::size_t shift = 8; shift < 8 * sizeof(Word); shift *= 2)
            words += words >> shift;
        return words & 127;
    }

    /// In each lane of 32 bits, the sum of its four unsigned bytes in each of `count` vectors, each times the next of
    /// the weights. The sum of any of the products must fit 16 bits, in which multiplying is far cheaper.
    template <class Words>
    static Vector<std::int32_t, bytes> weighBytes(const Words *vectors, const std::int8_t *weights, int count)
    {
        using Halves = Vector<std::uint16_t, bytes>;
        using SignedHalves = Vector<std::int16_t, bytes>;
        using Sums = Vector<std::int32_t, bytes>;
        Halves halves{};
        for (int index = 0; index < count; ++index) {
            const auto values = reinterpret_cast<Halves>(vectors[index]);
            const auto four = reinterpret_cast<Halves>(Sums{} + fourBytes(weights, index));
            halves += (values & 255) * reinterpret_cast<Halves>(reinterpret_cast<SignedHalves>(four << 8) >> 8);
            halves += (values >> 8) * reinterpret_cast<Halves>(reinterpret_cast<SignedHalves>(four) >> 8);
        }
        const auto both = reinterpret_cast<Vector<std::uint32_t, bytes>>(halves);
        return (reinterpret_cast<Sums>(both << 16) >> 16) + (reinterpret_cast<Sums>(both) >> 16);
    }
};

} // namespace liberty
