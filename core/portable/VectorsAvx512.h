#pragma once

#include "core/portable/Vectors.h"

#include <immintrin.h>

namespace liberty {

/// As PortableVectors, for a file that is compiled for AVX-512, on vectors of 32 or 64 bytes.
template <int Bytes>
struct Avx512Vectors {
    static constexpr int bytes = Bytes;

    template <class Words>
    static bool any(Words words)
    {
        if constexpr (bytes == 64)
            return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(words), reinterpret_cast<__m512i>(words)) != 0;
        else
            return _mm256_testz_si256(reinterpret_cast<__m256i>(words), reinterpret_cast<__m256i>(words)) == 0;
    }

    /// For eight lanes.
    template <class Word, class Words>
    static Words popcount(Words words)
    {
        static_assert(8 * sizeof(Word) == bytes);
        if constexpr (bytes == 64)
            return reinterpret_cast<Words>(_mm512_popcnt_epi64(reinterpret_cast<__m512i>(words)));
        else
            return reinterpret_cast<Words>(_mm256_popcnt_epi32(reinterpret_cast<__m256i>(words)));
    }

    template <class Words>
    static Vector<std::int32_t, bytes> weighBytes(const Words *vectors, const std::int8_t *weights, int count)
    {
        Vector<long long, bytes> sums{};
        for (int index = 0; index < count; ++index)
            if constexpr (bytes == 64)
                sums = _mm512_dpbusd_epi32(sums, reinterpret_cast<__m512i>(vectors[index]),
                                           _mm512_set1_epi32(fourBytes(weights, index)));
            else
                sums = _mm256_dpbusd_epi32(sums, reinterpret_cast<__m256i>(vectors[index]),
                                           _mm256_set1_epi32(fourBytes(weights, index)));
        return reinterpret_cast<Vector<std::int32_t, bytes>>(sums);
    }
};

} // namespace liberty
