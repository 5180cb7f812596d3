add_executable(liberty_bench
    Bench.cpp
    CensusBench.cpp
    CountingBench.cpp
    FiguresBench.cpp
    FormsBench.cpp
    FilesBench.cpp
    GnuGo.cpp
    MatchBench.cpp
    LongGamesBench.cpp
    NetworkBench.cpp
    NoGoBench.cpp
    NoGoGames.cpp
    NoPassBench.cpp
    NoPassStyleBench.cpp
    RealEndingsBench.cpp
    StrengthBench.cpp
    WindowBench.cpp
    main.cpp
)
target_link_libraries(liberty_bench PRIVATE test_command test_support test_window)
add_dependencies(liberty_bench liberty-render)
set_target_properties(liberty_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
