liberty_ui_library(longgame
    SOURCES
        ConstructionsPage.cpp GamePicker.cpp GrowthPlot.cpp LongGamesWorkspace.cpp MomentOverlays.cpp NumberText.cpp
        Player.cpp StonesPlot.cpp StoryPanel.cpp TransportBar.cpp ZoomBar.cpp
    USES ui_board ui_charts ui_jobs ui_longgame_tiny core_longgame core_longgame_tiny)
