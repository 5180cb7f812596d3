liberty_core_library(record SOURCES OutputFile.cpp Record.cpp TextFile.cpp USES core_board Qt6::Core)
