liberty_core_library(board
    SOURCES Board.cpp BoardText.cpp Captures.cpp Chains.cpp Position.cpp Ruleset.cpp Symmetry.cpp
    USES core_text)
