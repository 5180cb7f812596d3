set(CMAKE_AUTOMOC ON)

# Every target of the window reuses the Qt headers that ui_common precompiles.
function(liberty_ui_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(ui_${name} STATIC ${arg_SOURCES})
    target_link_libraries(ui_${name} PUBLIC ${arg_USES})
    if(NOT name STREQUAL "common" AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(ui_${name} REUSE_FROM ui_common)
    endif()
endfunction()

add_subdirectory(common)
add_subdirectory(jobs)
add_subdirectory(board)
add_subdirectory(charts)
add_subdirectory(record)
add_subdirectory(nogo)
add_subdirectory(shell)
