# Each liberty_LANGUAGE.ts here is built into the window. The target update_translations brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS liberty_*.ts)
qt_add_translations(liberty-lab
    TS_FILES ${catalogues}
    SOURCES ${PROJECT_SOURCE_DIR}/app/liberty-lab ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=translatable
    LRELEASE_OPTIONS -silent)
