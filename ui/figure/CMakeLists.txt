find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)
liberty_ui_library(figure SOURCES Drawing.cpp FigureFile.cpp Recorder.cpp ValueCopy.cpp USES ui_common Qt6::Svg)
