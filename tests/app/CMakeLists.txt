add_library(test_command STATIC Command.cpp)
target_link_libraries(test_command PUBLIC Qt6::Core)
target_compile_definitions(test_command PRIVATE BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_command liberty liberty-lab)

liberty_test(command_test SOURCES CommandTest.cpp USES test_command)
liberty_test(count_command_test SOURCES CountCommandTest.cpp USES test_command)
liberty_test(gtp_command_test SOURCES GtpCommandTest.cpp USES test_command)
liberty_test(long_command_test SOURCES LongCommandTest.cpp USES test_command)
