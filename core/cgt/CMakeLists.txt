liberty_core_library(cgt
    SOURCES
        Arithmetic.cpp Comparer.cpp ComparisonCache.cpp Dyadic.cpp Game.cpp GameStore.cpp Latex.cpp Notation.cpp
        Parser.cpp PositionCache.cpp Probes.cpp Scanner.cpp SharedIndex.cpp Simplifier.cpp Slabs.cpp Summary.cpp
        Thermograph.cpp
    USES core_work absl::flat_hash_map absl::flat_hash_set absl::inlined_vector)
