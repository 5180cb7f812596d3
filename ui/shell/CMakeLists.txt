liberty_ui_library(shell
    SOURCES HelpDialog.cpp KeyGuard.cpp MainWindow.cpp TabOrder.cpp
    USES
        ui_export
        ui_lessons
        ui_longgame
        ui_nogo
        ui_study
        ui_nopass
)
qt_add_resources(ui_shell icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/liberty-lab.svg)
