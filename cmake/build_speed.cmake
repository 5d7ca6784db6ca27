# What makes Steelyard's own build quick. A game that includes Steelyard keeps its own compiler, flags and linker.
# docs/contributing.md says where the time goes, and `make bench-build` measures it.

# The modules that GCC optimises less in a unity Release build. -O1 compiles in about two thirds of the time of -O3,
# and -Og in half. Ticks and searches lose a tenth of their speed even at -O2, so the modules that they spend their
# time in are not here. Run the benchmarks after a change to these lists.
set(steelyard_modules_at_O1 src_carry src_scales src_story src_session src_content src_soak src_capi)
set(steelyard_modules_at_Og src_report apps_cli)

if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    find_program(STEELYARD_CCACHE ccache DOC "The compiler cache, or OFF for none")
    if(STEELYARD_CCACHE)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${STEELYARD_CCACHE})
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND STEELYARD_QUICK_REBUILDS)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold STEELYARD_HAS_MOLD)
    if(STEELYARD_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
        # The debugger's information stays beside each object, so no archive or program has to copy it.
        add_compile_options(-gsplit-dwarf)
    endif()
endif()

# Precompiles the standard headers and those given, which are most of what a small file costs by itself. A unity
# build has too few units to gain by it.
function(steelyard_precompile target)
    if(STEELYARD_QUICK_REBUILDS)
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <functional> <map> <memory> <memory_resource>
                                  <optional> <set> <span> <string> <variant> <vector> <tl/expected.hpp> ${ARGN})
    endif()
endfunction()

# Sets the options of a target's unity group. CMake has no property for a group, and takes a source that has options
# out of its group, so they go on the file that CMake writes.
function(steelyard_tune_group target group)
    if(NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        return()
    endif()
    # GCC would collect its garbage from 128 MB on, and find little.
    set(options --param=ggc-min-heapsize=1048576)
    foreach(level O1 Og)
        if(group IN_LIST steelyard_modules_at_${level})
            list(APPEND options $<$<CONFIG:Release>:-${level}>)
        endif()
    endforeach()
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
