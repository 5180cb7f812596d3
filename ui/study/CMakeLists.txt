liberty_ui_library(study
    SOURCES
        AtlasPage.cpp BoardPicture.cpp CensusBar.cpp CensusModel.cpp CensusPage.cpp CriteriaPage.cpp StudyWorkspace.cpp
        Tables.cpp TotalsPanel.cpp WallsPage.cpp
    USES ui_board ui_charts ui_jobs core_record core_study)
qt_add_resources(ui_study atlas PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/atlas.tsv)
