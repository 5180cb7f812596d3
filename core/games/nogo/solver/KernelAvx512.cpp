#include "core/games/nogo/solver/LaneKernel.h"
#include "core/portable/VectorsAvx512.h"

namespace liberty::nogo::solver {

template <class Word>
Kernel<Word> avx512Kernel()
{
    // Most positions have no more moves, and many processors slow down for the widest vectors.
    constexpr int lanes = 8;
    return LaneKernel<Avx512Vectors<lanes * sizeof(Word)>, Word>::steps();
}

template Kernel<std::uint32_t> avx512Kernel();
template Kernel<std::uint64_t> avx512Kernel();

} // namespace liberty::nogo::solver
