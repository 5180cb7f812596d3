liberty_core_library(nogo
    SOURCES
        Analysis.cpp CouplingLine.cpp LibertyGraph.cpp PartKey.cpp PartOutline.cpp Regions.cpp Search.cpp SearchTable.cpp Solver.cpp
        PartSearch.cpp SmallPartKey.cpp Survey.cpp Valuer.cpp
    USES core_board core_cgt)

add_subdirectory(player)
