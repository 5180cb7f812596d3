liberty_ui_library(record
    SOURCES Document.cpp EditBar.cpp GamePane.cpp GameTreeView.cpp NavigationBar.cpp
    USES ui_board core_record)
