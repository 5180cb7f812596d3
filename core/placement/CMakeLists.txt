liberty_core_library(placement SOURCES Analysis.cpp Ruleset.cpp Survey.cpp Valuer.cpp USES core_nogo)
