liberty_ui_library(export
    SOURCES ExportActions.cpp ExportDialog.cpp FigureDialog.cpp Frames.cpp FramesDialog.cpp
    USES ui_board ui_jobs core_record)
