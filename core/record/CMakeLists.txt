liberty_core_library(record SOURCES Record.cpp TextFile.cpp USES core_board Qt6::Core)
