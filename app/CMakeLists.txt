file(GLOB commands CONFIGURE_DEPENDS liberty/*.cpp)
add_executable(liberty ${commands})
liberty_offer_headers(liberty liberty)
target_link_libraries(liberty PRIVATE CLI11::CLI11 liberty_lightly_optimised core_analysis core_lesson core_longgame_files core_proof core_review core_split core_study)
find_path(EDIT_INCLUDE_DIR editline/readline.h REQUIRED)
find_library(EDIT_LIBRARY edit REQUIRED)
target_include_directories(liberty SYSTEM PRIVATE ${EDIT_INCLUDE_DIR})
target_link_libraries(liberty PRIVATE ${EDIT_LIBRARY})
# That header defines macros with short names.
set_source_files_properties(liberty/Prompt.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(liberty PRIVATE LIBERTY_VERSION="${PROJECT_VERSION}")
# CLI11 is one large header, so the files are compiled as one.
set_target_properties(liberty PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# What `liberty render` starts.
include(GNUInstallDirs)
add_executable(liberty-render
    liberty-render/main.cpp liberty-render/Rendering.cpp liberty/Batch.cpp liberty/Boards.cpp
    liberty/HelpFormatter.cpp liberty/Output.cpp)
liberty_offer_headers(liberty-render liberty)
liberty_offer_headers(liberty-render liberty-render)
target_link_libraries(liberty-render PRIVATE CLI11::CLI11 liberty_lightly_optimised ui_pages_position ui_pages_nopass)
set_target_properties(liberty-render PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(TARGETS liberty-render DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/liberty-lab)
file(RELATIVE_PATH bin_to_helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/liberty-lab)
target_compile_definitions(liberty PRIVATE LIBERTY_BIN_TO_HELPERS="${bin_to_helpers}")

add_executable(liberty-lab liberty-lab/main.cpp)
target_link_libraries(liberty-lab PRIVATE ui_shell)
target_compile_definitions(liberty-lab PRIVATE LIBERTY_VERSION="${PROJECT_VERSION}")

install(TARGETS liberty liberty-lab)
