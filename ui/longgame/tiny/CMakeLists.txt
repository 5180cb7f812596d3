liberty_ui_library(longgame_tiny
    SOURCES
        Figures.cpp GameGraphView.cpp HandGame.cpp HandGameBar.cpp HandGameOverlay.cpp LegalPositionsModel.cpp
        LegalPositionsPage.cpp RecordsPanel.cpp TinyBoardsPage.cpp
    USES ui_board ui_jobs ui_record core_longgame_files)
