liberty_ui_library(board
    SOURCES
        BoardFigure.cpp BoardLayout.cpp BoardPainter.cpp BoardView.cpp Callouts.cpp Legend.cpp Marks.cpp OverlayBar.cpp 
        Signs.cpp Stones.cpp Wood.cpp
    USES ui_figure core_longgame)
