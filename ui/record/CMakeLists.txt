liberty_ui_library(record
    SOURCES CommentBox.cpp Document.cpp DocumentPage.h EditBar.cpp FileLink.cpp GamePane.cpp GameTreeView.cpp
        NavigationBar.cpp NodeOverlay.cpp
    USES ui_board core_record)
