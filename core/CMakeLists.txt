find_path(GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
add_library(liberty_gmp INTERFACE)
target_include_directories(liberty_gmp SYSTEM INTERFACE ${GMPXX_INCLUDE_DIR})
target_link_libraries(liberty_gmp INTERFACE ${GMPXX_LIBRARY} ${GMP_LIBRARY})

add_compile_definitions(QT_NO_KEYWORDS)

# From the bottom up.
liberty_library(portable USES Threads::Threads)
liberty_library(text USES fmt::fmt)

liberty_library(work USES core_portable core_text)
liberty_library(work/pool USES core_work Qt6::Core)

liberty_library(board USES core_text absl::inlined_vector absl::strings)
liberty_library(cgt USES core_work absl::flat_hash_map absl::flat_hash_set absl::inlined_vector absl::strings)
liberty_library(rules USES core_board core_cgt)

liberty_library(record WITH sgf USES core_rules Qt6::Core)
target_compile_definitions(core_record PRIVATE LIBERTY_VERSION="${PROJECT_VERSION}")

liberty_library(games/nogo WITH solver playout network USES core_rules absl::cleanup Qt6::Core)
liberty_embed_words(core_games_nogo games/nogo/network/weights.bin)
# Only these two files use the wider instructions, and only after Kernel.cpp has asked the processor.
set(avx2 games/nogo/solver/KernelAvx2.cpp)
set(avx512 games/nogo/solver/KernelAvx512.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(${avx2} PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(${avx512} PROPERTIES COMPILE_OPTIONS "-mavx512vl;-mavx512dq;-mavx512vpopcntdq;-mavx512vnni")
else()
    set_source_files_properties(${avx2} ${avx512} PROPERTIES HEADER_FILE_ONLY ON)
endif()

liberty_library(games/nopass WITH playout USES core_rules absl::cleanup)
liberty_library(games WITH local grid gonnect redstone USES core_games_nogo core_games_nopass)
liberty_library(play USES core_rules absl::cleanup)
liberty_library(analysis USES core_games core_play core_work_pool nlohmann_json::nlohmann_json)

liberty_library(longgame WITH constructions laps USES core_rules liberty_gmp)
liberty_library(longgame/tiny USES core_games_nopass core_longgame absl::inlined_vector absl::int128)
liberty_library(longgame/files USES core_longgame_tiny core_record)
liberty_library(calc USES core_analysis)
liberty_library(review USES core_play core_record nlohmann_json::nlohmann_json)
liberty_library(split USES core_analysis core_record)
# The checker sees no board, rule or search but its own.
liberty_library(proof/checker USES core_text absl::flat_hash_map absl::inlined_vector absl::strings)
liberty_library(proof USES core_proof_checker core_games_nogo core_record)
liberty_library(study USES core_calc core_record)
liberty_library(lesson USES core_calc core_longgame_tiny absl::cleanup)
