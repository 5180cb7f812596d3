set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Or each target would wait until those that it uses are linked.
find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

# What pages share.
liberty_library(common USES core_board core_cgt Qt6::Concurrent Qt6::Widgets)
target_compile_definitions(ui_common PUBLIC QT_NO_CAST_TO_ASCII)
target_link_libraries(ui_common PUBLIC liberty_lightly_optimised)
liberty_library(jobs USES ui_common core_analysis)
liberty_library(figure USES ui_common Qt6::Svg)
liberty_library(board USES ui_figure)
liberty_library(charts USES ui_figure)
liberty_library(replay USES ui_charts core_longgame) # For its big integers.
liberty_library(documents USES ui_board ui_replay core_calc core_record)
liberty_library(pages WITH play review values USES ui_documents ui_jobs core_review)
liberty_library(export USES ui_pages)

# The pages.
liberty_library(pages/position WITH overlays USES ui_pages ui_charts)
liberty_library(pages/sheets USES ui_pages ui_charts)
liberty_library(pages/nopass USES ui_pages ui_charts)
liberty_library(pages/longgame WITH tiny USES ui_pages ui_charts core_longgame_files)
liberty_library(pages/proof USES ui_pages core_proof)
liberty_library(pages/replay USES ui_pages)
liberty_library(pages/study USES ui_pages ui_charts core_study)
qt_add_resources(ui_pages_study atlas PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/atlas.tsv ${PROJECT_SOURCE_DIR}/resources/atlas-costs.tsv
        ${PROJECT_SOURCE_DIR}/resources/first-moves.tsv)
liberty_library(pages/lessons USES ui_pages core_lesson)
file(GLOB courses CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson)
qt_add_resources(ui_pages_lessons lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${courses})

liberty_library(shell WITH files session
    USES ui_export ui_pages_lessons ui_pages_longgame ui_pages_nopass ui_pages_position ui_pages_replay
        ui_pages_proof ui_pages_sheets ui_pages_study)
qt_add_resources(ui_shell icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/liberty-lab.svg)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB screenshots CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ui_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(ui_shell screenshots PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${screenshots})
