liberty_ui_library(nopass
    SOURCES
        CoachPanel.cpp EndingExamples.cpp EndingOverlays.cpp EndingPage.cpp Exhibition.cpp EyeMarks.cpp EyeWords.cpp
        GalleryPage.cpp LedgerPanel.cpp NoPassWorkspace.cpp QuizPage.cpp ShapeList.cpp
    USES ui_charts ui_jobs ui_record core_nopass)
