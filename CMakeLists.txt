cmake_minimum_required(VERSION 3.25)
project(LibertyLab VERSION 0.1.0 DESCRIPTION "Exact mathematics of Go-like games" LANGUAGES CXX)

option(LIBERTY_WINDOW "Build the window and the command, not only the core" ON)
option(LIBERTY_TESTS "Build the tests and the benchmark" ON)
option(LIBERTY_STRICT "Compile with strict warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Most of the time of a build goes to the headers of Qt and the libraries, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile the files of a target in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "The files in a batch")
include(cmake/Targets.cmake)

# GCC 12 drops the first value of a variable that a call would overwrite, even if the call throws instead.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-fno-ipa-modref)
endif()

# All our libraries are static. Without this, GCC inlines no exported function into position-independent code.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(LIBERTY_STRICT)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast
                        -Wimplicit-fallthrough -Wfloat-conversion -Wformat=2 -Wno-missing-field-initializers -Werror)
    # GCC 12 raises these two falsely inside std::string and std::optional.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # It takes each file of a batch for a header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# For code that waits for the user or for the core, not for the optimiser. It halves the time of a build.
add_library(liberty_lightly_optimised INTERFACE)
target_compile_options(liberty_lightly_optimised INTERFACE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)

find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_subdirectory(core)

if(LIBERTY_WINDOW)
    find_package(CLI11 REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Widgets)
    # The moc of Qt 6.4 cannot parse GCC's <concepts>, so it is told that it has seen it already.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(translations)
    add_subdirectory(packaging)
endif()

if(LIBERTY_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(training)
endif()

# A compiler cache cannot keep what is compiled with them.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    include(cmake/PrecompiledHeaders.cmake)
endif()
