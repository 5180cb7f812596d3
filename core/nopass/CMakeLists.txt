liberty_core_library(nopass
    SOURCES
        Advisor.cpp Bounds.cpp Count.cpp Eye.cpp EyeRegion.cpp EyeReport.cpp EyeValuer.cpp Gallery.cpp MaskGraph.cpp
        Practice.cpp Search.cpp SettledBoards.cpp State.cpp Sweep.cpp Territory.cpp
    USES core_board core_cgt)
