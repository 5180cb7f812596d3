liberty_core_library(nogo
    SOURCES
        Analysis.cpp CouplingLine.cpp LibertyGraph.cpp PartKey.cpp PartOutline.cpp PartSearch.cpp Regions.cpp
        SmallPartKey.cpp Solver.cpp Survey.cpp Valuer.cpp
        solver/GraphEngine.cpp solver/GraphTree.cpp solver/Kernel.cpp solver/Proof.cpp solver/ShortStrips.cpp solver/StripEngine.cpp
        solver/StripTree.cpp solver/Table.cpp solver/Weights.cpp
    USES core_board core_cgt)
liberty_core_library(checkpoint SOURCES solver/Checkpoint.cpp USES core_nogo Qt6::Core)

# Only these two files use the wider instructions, and only after Kernel.cpp has asked the processor.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_sources(core_nogo PRIVATE solver/KernelAvx2.cpp solver/KernelAvx512.cpp)
    target_compile_definitions(core_nogo PRIVATE LIBERTY_X86_KERNELS)
    set_source_files_properties(solver/KernelAvx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(solver/KernelAvx512.cpp PROPERTIES
        COMPILE_OPTIONS "-mavx512vl;-mavx512dq;-mavx512vpopcntdq;-mavx512vnni")
endif()

add_subdirectory(player)
