liberty_core_library(record
    SOURCES
        Decoding.cpp Diagram.cpp Markup.cpp OutputFile.cpp Reader.cpp Record.cpp Replayer.cpp TextFile.cpp
        sgf/Header.cpp sgf/SgfReader.cpp sgf/SgfWriter.cpp sgf/Sheet.cpp sgf/Syntax.cpp
    USES core_board core_work absl::inlined_vector absl::strings Qt6::Core)
set_source_files_properties(sgf/Header.cpp PROPERTIES COMPILE_DEFINITIONS LIBERTY_VERSION="${PROJECT_VERSION}")
