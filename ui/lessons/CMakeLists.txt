liberty_ui_library(lessons
    SOURCES Contents.cpp LessonBoard.cpp LessonsWorkspace.cpp MarksOverlay.cpp PageText.cpp Progress.cpp TaskPanel.cpp
    USES ui_board ui_jobs core_lesson core_record)
file(GLOB courses CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson)
qt_add_resources(ui_lessons lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${courses})
