add_executable(liberty_selfplay Duel.cpp SampleFile.cpp SelfPlay.cpp main.cpp)
target_include_directories(liberty_selfplay PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(liberty_selfplay PRIVATE core_games_nogo)
set_target_properties(liberty_selfplay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
