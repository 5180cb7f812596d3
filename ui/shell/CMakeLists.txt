liberty_ui_library(shell
    SOURCES HelpDialog.cpp KeyGuard.cpp MainWindow.cpp TabOrder.cpp
        Language.cpp Manual.cpp ManualView.cpp Preferences.cpp PreferencesDialog.cpp
        files/Documents.cpp files/FileMenu.cpp files/MessageBar.cpp files/Opener.cpp files/RecentFiles.cpp
        files/Saver.cpp
        session/Layout.cpp session/Recovery.cpp session/Session.cpp session/Shelf.cpp session/Snapshot.cpp
    USES
        ui_export
        ui_lessons
        ui_longgame
        ui_nogo
        ui_replay
        ui_study
        ui_nopass
)
qt_add_resources(ui_shell icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/liberty-lab.svg)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB screenshots CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ui_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(ui_shell screenshots PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${screenshots})
