liberty_core_library(longgame_tiny
    SOURCES
        Assignment.cpp BorderState.cpp Bounds.cpp CyclePatching.cpp ExhaustiveSearch.cpp GameCount.cpp
        GameEstimate.cpp GameGraph.cpp KnownGames.cpp LegalPositions.cpp LongestGame.cpp RandomSearch.cpp
        TinyGame.cpp Walk.cpp
    USES core_longgame absl::flat_hash_map absl::inlined_vector absl::int128)
