liberty_ui_library(longgame
    SOURCES
        ConstructionsPage.cpp GamePicker.cpp GrowthPlot.cpp LongGamesWorkspace.cpp MomentOverlays.cpp NumberText.cpp
        Player.cpp StonesPlot.cpp StoryPanel.cpp StretchDialog.cpp TransportBar.cpp ZoomBar.cpp
    USES ui_board ui_charts ui_jobs ui_longgame_tiny ui_record core_longgame_files)
