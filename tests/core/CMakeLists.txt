# Few programs, since each parses the same large headers.
liberty_test(board_test
    SOURCES board/BoardTest.cpp board/BoardTextTest.cpp record/ReaderTest.cpp record/RecordTest.cpp)
liberty_test(cgt_test SOURCES cgt/ArithmeticTest.cpp cgt/LatexTest.cpp cgt/LoopyTest.cpp cgt/NotationTest.cpp
    cgt/OperatorsTest.cpp cgt/ParserTest.cpp cgt/ThermographTest.cpp)
liberty_test(nogo_test
    SOURCES nogo/CouplingLineTest.cpp nogo/FastStateTest.cpp nogo/NetworkTest.cpp
        nogo/SolverTest.cpp nogo/SurveyTest.cpp nogo/ValuerTest.cpp)
liberty_test(solver_test SOURCES nogo/ProofTest.cpp nogo/SolverPathsTest.cpp LABELS threads)
liberty_test(solver_states_test SOURCES nogo/BoundsTest.cpp nogo/HashTest.cpp nogo/WideStatesTest.cpp)
liberty_test(new_results_test SOURCES nogo/NewResultsTest.cpp USES core_study LABELS very-slow)
target_compile_definitions(new_results_test PRIVATE COSTS_FILE="${PROJECT_SOURCE_DIR}/resources/atlas-costs.tsv")
liberty_test(proof_test SOURCES proof/DamageTest.cpp proof/LemmasTest.cpp proof/StrategyTest.cpp USES core_proof
    LABELS threads)
liberty_test(large_proofs_test SOURCES proof/LargeProofsTest.cpp USES core_proof LABELS very-slow)
liberty_test(games_test
    SOURCES analysis/AnalysisTest.cpp calc/SumTest.cpp calc/WorksheetTest.cpp games/GameTest.cpp
        games/ShortGamesTest.cpp lesson/LessonTest.cpp
        review/ReviewTest.cpp
    USES core_lesson core_review)
liberty_test(study_test SOURCES study/AtlasTest.cpp study/CensusTest.cpp split/SplitTest.cpp study/TableTest.cpp
    USES core_split core_study LABELS threads)
target_compile_definitions(study_test PRIVATE ATLAS_FILE="${PROJECT_SOURCE_DIR}/resources/atlas.tsv")
liberty_test(work_test
    SOURCES longgame/tiny/ParallelPositionsTest.cpp nopass/NoPassOracle.cpp nopass/SweepTest.cpp play/GtpEngineTest.cpp
        play/PlayerTest.cpp work/BudgetTest.cpp work/PortableTest.cpp work/SharedStoreTest.cpp
    USES core_longgame_tiny
    LABELS threads)
liberty_test(longgame_test
    SOURCES longgame/LongGameTest.cpp longgame/PlainLongGames.cpp longgame/RefereeTest.cpp
        longgame/tiny/LegalPositionsTest.cpp longgame/tiny/TinyGamesTest.cpp
    USES core_longgame_tiny)
liberty_test(laps_test SOURCES longgame/LapsTest.cpp USES core_longgame_files)
liberty_test(nopass_test
    SOURCES nopass/CountTest.cpp nopass/EyeTest.cpp nopass/NoPassOracle.cpp nopass/NoPassRulesTest.cpp
        nopass/PlayoutTest.cpp nopass/PracticeTest.cpp nopass/SearchTest.cpp)
liberty_test(family_test SOURCES family/FamilyOracle.cpp family/FamilyTest.cpp USES core_study)
target_compile_definitions(family_test PRIVATE FIRST_MOVES_FILE="${PROJECT_SOURCE_DIR}/resources/first-moves.tsv")
liberty_test(large_boards_test SOURCES nogo/LargeBoardsTest.cpp nopass/LargeNoPassTest.cpp nopass/RealEndingsTest.cpp
    longgame/LargeLapsTest.cpp USES core_longgame LABELS slow)
liberty_test(large_positions_test SOURCES longgame/tiny/LargePositionsTest.cpp USES core_longgame_tiny LABELS very-slow)
liberty_test(ko_search_test SOURCES family/UnremovableKoTest.cpp USES core_lesson LABELS very-slow)
liberty_test(references_test SOURCES lesson/CoursesTest.cpp longgame/tiny/ReferenceGamesTest.cpp USES core_lesson LABELS slow)
target_compile_definitions(references_test PRIVATE LESSONS_DIR="${PROJECT_SOURCE_DIR}/resources/lessons")
