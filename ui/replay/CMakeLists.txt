liberty_ui_library(replay SOURCES GameInfoPanel.cpp ReplayWorkspace.cpp USES ui_record)
