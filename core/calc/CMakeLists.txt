liberty_core_library(calc SOURCES Calculator.cpp USES core_nogo core_nopass)
