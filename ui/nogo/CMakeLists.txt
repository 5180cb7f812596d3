liberty_ui_library(nogo
    SOURCES
        AnswerPanel.cpp CalculatorTab.cpp CouplingDemo.cpp DominoOverlay.cpp Examples.cpp FormTab.cpp MovesTab.cpp
        NoGoWorkspace.cpp Referee.cpp RegionsTab.cpp RulesetBox.cpp
        opponent/Opponent.cpp opponent/OpponentPanel.cpp opponent/ShareBar.cpp
        overlays/CouplingOverlay.cpp overlays/LegalityOverlay.cpp overlays/LibertiesOverlay.cpp
        overlays/MovesOverlay.cpp overlays/PartsOverlay.cpp overlays/RegionsOverlay.cpp overlays/Toggles.cpp
    USES ui_charts ui_jobs ui_record core_calc core_placement core_player)
