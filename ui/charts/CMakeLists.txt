liberty_ui_library(charts
    SOURCES
        BarChart.cpp LinePlot.cpp MoveAxis.cpp Ticks.cpp Timeline.cpp TimelinePainter.cpp
        ThermographPainter.cpp ThermographView.cpp
    USES ui_common core_longgame)
