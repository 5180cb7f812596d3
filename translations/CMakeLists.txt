# Each liberty_LANGUAGE.ts here is built into the window. The target update_translations brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS liberty_*.ts)
foreach(folder IN ITEMS app/liberty-lab core ui)
    file(GLOB_RECURSE found ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(APPEND sources ${found})
endforeach()
qt_add_lupdate(ui_shell
    TS_FILES ${catalogues}
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    OPTIONS -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=translatable)

# The lessons are data, which lupdate does not read. translations_test names each text that these lack.
file(GLOB course_catalogues CONFIGURE_DEPENDS courses_*.ts)
qt_add_lrelease(ui_shell TS_FILES ${catalogues} ${course_catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui_shell translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
