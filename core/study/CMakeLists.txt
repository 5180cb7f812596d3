liberty_core_library(study
    SOURCES
        Appraiser.cpp Atlas.cpp Census.cpp CensusCsv.cpp Enumerator.cpp Family.cpp Grid.cpp Listing.cpp Profile.cpp
        Totals.cpp
    USES core_placement)
