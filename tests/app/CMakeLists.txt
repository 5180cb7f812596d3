add_library(test_command STATIC Command.cpp)
target_link_libraries(test_command PUBLIC Qt6::Core)
target_compile_definitions(test_command PRIVATE BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_command liberty liberty-lab)

liberty_test(command_test
    SOURCES CheckpointCommandTest.cpp CommandTest.cpp CountCommandTest.cpp FilesCommandTest.cpp GtpCommandTest.cpp
        LongCommandTest.cpp MatchCommandTest.cpp NoPassCommandTest.cpp RelativesCommandTest.cpp StudyCommandTest.cpp
        SplitCommandTest.cpp ValuesCommandTest.cpp
    USES test_command)
liberty_test(proof_command_test SOURCES ProofCommandTest.cpp USES test_command)
liberty_test(released_commands_test SOURCES ReleasedCommandsTest.cpp USES test_command nlohmann_json::nlohmann_json)
target_compile_definitions(released_commands_test PRIVATE
    RELEASED_COMMANDS="${PROJECT_SOURCE_DIR}/tests/data/released-commands.jsonl")
