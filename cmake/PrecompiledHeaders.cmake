# Parsing the libraries' headers is much of a build, so it is done once for each of three kinds of target.
# A file still has to include what it uses: the preset "newest" builds without these.

function(liberty_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
    list(APPEND arg_HEADERS
        algorithm array atomic bit charconv chrono cmath deque filesystem functional future map memory mutex optional
        random ranges set span sstream stop_token string variant vector absl/container/flat_hash_map.h
        absl/container/flat_hash_set.h absl/container/inlined_vector.h fmt/format.h nlohmann/json.hpp)
    list(TRANSFORM arg_HEADERS REPLACE "(.+)" "<\\1>")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
    target_link_libraries(${name} PUBLIC absl::flat_hash_map fmt::fmt nlohmann_json::nlohmann_json ${arg_USES})
    # Programs would otherwise get -fPIE, with which a library's precompiled header is of no use.
    target_compile_options(${name} PUBLIC -fPIC $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch>)
endfunction()

liberty_precompiled_headers(core_headers)
if(LIBERTY_WINDOW)
    liberty_precompiled_headers(window_headers USES Qt6::Widgets liberty_lightly_optimised HEADERS
        QAction QApplication QBoxLayout QClipboard QComboBox QFileDialog QFutureWatcher QHeaderView QKeyEvent QLabel
        QLineEdit QMainWindow QMenu QPainter QPainterPath QPushButton QSettings QSpinBox QTabWidget QTimer QUndoStack)
    target_compile_definitions(window_headers PUBLIC QT_NO_CAST_TO_ASCII)
endif()
if(LIBERTY_TESTS)
    find_package(GTest REQUIRED)
    liberty_precompiled_headers(test_headers USES GTest::gtest liberty_lightly_optimised HEADERS gtest/gtest.h)
endif()

# Gives them to the targets of a folder and of those below it.
function(liberty_use_precompiled_headers folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(uses ${target} LINK_LIBRARIES)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${folder})
        if(NOT type MATCHES "STATIC_LIBRARY|EXECUTABLE" OR path STREQUAL "")
            continue()
        elseif(uses MATCHES GTest::)
            set(headers test_headers)
        elseif(path MATCHES "^(ui|tests/ui|tests/bench)")
            set(headers window_headers)
        elseif(path MATCHES "^(core|tests$|tests/fit|tests/fuzz|training)" AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
            # GCC 12 is no faster with these, and warns falsely.
            set(headers core_headers)
        else()
            continue()
        endif()
        target_link_libraries(${target} PRIVATE ${headers})
        target_precompile_headers(${target} REUSE_FROM ${headers})
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        get_target_property(sources ${target} SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
            get_source_file_property(own_options ${source} DIRECTORY ${folder} COMPILE_OPTIONS)
            if(own_options)
                set_source_files_properties(${source} DIRECTORY ${folder} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
            endif()
        endforeach()
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        liberty_use_precompiled_headers(${inner})
    endforeach()
endfunction()

liberty_use_precompiled_headers(${PROJECT_SOURCE_DIR})
