liberty_core_library(record SOURCES Record.cpp USES core_board)
