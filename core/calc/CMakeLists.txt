liberty_core_library(calc SOURCES Calculator.cpp USES core_nopass core_placement)
