liberty_ui_library(nogo
    SOURCES
        AnswerPanel.cpp CalculatorTab.cpp Examples.cpp FormTab.cpp MovesTab.cpp NoGoWorkspace.cpp RegionsTab.cpp
        overlays/CouplingOverlay.cpp overlays/LegalityOverlay.cpp overlays/LibertiesOverlay.cpp
        overlays/MovesOverlay.cpp overlays/PartsOverlay.cpp overlays/RegionsOverlay.cpp
    USES ui_charts ui_jobs ui_record core_calc core_nogo)
