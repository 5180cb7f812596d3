# Each liberty_LANGUAGE.ts here is built into the window. The target update_translations brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS liberty_*.ts)
foreach(folder IN ITEMS app/liberty-lab core ui)
    file(GLOB_RECURSE found ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(APPEND sources ${found})
endforeach()
qt_add_translations(liberty-lab
    TS_FILES ${catalogues}
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=translatable
    LRELEASE_OPTIONS -silent)
