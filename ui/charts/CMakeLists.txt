liberty_ui_library(charts SOURCES ThermographPainter.cpp ThermographView.cpp USES ui_common)
