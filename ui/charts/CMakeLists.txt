liberty_ui_library(charts
    SOURCES
        BarChart.cpp LinePlot.cpp MoveAxis.cpp PlotPainter.cpp Ticks.cpp Timeline.cpp TimelinePainter.cpp
        ThermographPainter.cpp ThermographView.cpp
    USES ui_figure core_longgame)
