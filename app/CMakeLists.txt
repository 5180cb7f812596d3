add_executable(liberty
    liberty/AtlasCommand.cpp
    liberty/Batch.cpp
    liberty/CalcCommand.cpp
    liberty/CensusCommand.cpp
    liberty/CountCommand.cpp
    liberty/GtpCommand.cpp
    liberty/EyeCommand.cpp
    liberty/InspectCommand.cpp
    liberty/LessonCommand.cpp
    liberty/NoPassCommand.cpp
    liberty/NoPassOptions.cpp
    liberty/LongCommand.cpp
    liberty/Output.cpp
    liberty/SolveCommand.cpp
    liberty/ValueCommand.cpp
    liberty/main.cpp
)
target_link_libraries(liberty PRIVATE
    CLI11::CLI11
    core_calc
    core_placement
    core_study
    core_longgame_tiny
    core_player
    core_longgame
    core_pool
    core_lesson
    core_record
)
target_compile_definitions(liberty PRIVATE LIBERTY_VERSION="${PROJECT_VERSION}")
# CLI11 is one large header, so the files are compiled as one.
set_target_properties(liberty PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(liberty-lab liberty-lab/main.cpp)
target_link_libraries(liberty-lab PRIVATE ui_shell)
target_compile_definitions(liberty-lab PRIVATE LIBERTY_VERSION="${PROJECT_VERSION}")

install(TARGETS liberty liberty-lab)
