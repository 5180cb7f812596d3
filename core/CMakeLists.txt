# One target for each folder, so that the linker keeps the dependencies pointing one way.
function(liberty_core_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(core_${name} STATIC ${arg_SOURCES})
    target_link_libraries(core_${name} PUBLIC ${arg_USES})
endfunction()

add_subdirectory(text)
add_subdirectory(work)
add_subdirectory(board)
add_subdirectory(cgt)
add_subdirectory(nogo)
add_subdirectory(calc)
add_subdirectory(record)
