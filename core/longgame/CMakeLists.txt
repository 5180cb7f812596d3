find_path(GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
add_library(liberty_gmp INTERFACE)
target_include_directories(liberty_gmp SYSTEM INTERFACE ${GMPXX_INCLUDE_DIR})
target_link_libraries(liberty_gmp INTERFACE ${GMPXX_LIBRARY} ${GMP_LIBRARY})

liberty_core_library(longgame
    SOURCES
        GameCheck.cpp Integer.cpp LongGame.cpp Recipes.cpp Referee.cpp RefereeBoard.cpp
        constructions/Algorithm1.cpp constructions/Algorithm2.cpp constructions/Construction.cpp
        constructions/Counter.cpp constructions/Gray.cpp constructions/Mirror.cpp constructions/Staged.cpp
        constructions/Sweep.cpp
    USES core_board core_work liberty_gmp absl::flat_hash_map)
