# Lets `target` and those that use it include the headers of a folder, by their paths from the root.
# The root itself is on no product's include path, so a header of anything but a dependency is not found.
function(liberty_offer_headers target folder)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.h)
    set(offered ${PROJECT_BINARY_DIR}/include/${target})
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${offered}/${header} CONTENT "#include \"${PROJECT_SOURCE_DIR}/${header}\"\n")
    endforeach()
    target_include_directories(${target} PUBLIC ${offered})
endfunction()

# A library of all the files in a folder and in its subfolders WITH, named after its path: core_games_nogo.
function(liberty_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITH;USES")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE / _ target ${path})
    add_library(${target} STATIC)
    list(TRANSFORM arg_WITH PREPEND ${folder}/)
    foreach(each IN ITEMS ${folder} ${arg_WITH})
        file(GLOB files CONFIGURE_DEPENDS ${each}/*.cpp ${each}/*.h)
        target_sources(${target} PRIVATE ${files})
        liberty_offer_headers(${target} ${each})
    endforeach()
    target_link_libraries(${target} PUBLIC ${arg_USES})
endfunction()

# Lets `target` include a file of little-endian 32-bit words as a list of numbers, by the file's name and ".inc".
function(liberty_embed_words target file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" words "${digits}")
    cmake_path(GET file FILENAME name)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/${target}/${name}.inc CONTENT "${words}")
endfunction()
