# What makes Steelyard's own build quick. A game that includes Steelyard keeps its own compiler, flags and linker.
# docs/contributing.md says where the time goes, and `make bench-build` measures it.

# A unity build compiles the modules of a target that are in one of these lists as one file, since each file parses
# the same headers and instantiates many of the same templates. GCC optimises each list only as far as that repays.
# A module that is not listed is a file by itself, at CMake's -O3. Run the benchmarks after a change here.
set(steelyard_levels hot warm cold)
# Ticks and searches owe their speed to -O3's inlining, and little to its other passes. They are a tenth slower at
# -O2, which inlines less and compiles no faster than this.
set(steelyard_hot_modules src_base src_rules src_minds src_production src_world src_check)
set(steelyard_hot_options -O1 -finline-functions -finline-small-functions -findirect-inlining
    --param=max-inline-insns-auto=30 --param=max-inline-insns-single=200 --param=early-inlining-insns=14
    -fstrict-aliasing -foptimize-sibling-calls -fpeephole2 -falign-functions -falign-loops -freorder-blocks-algorithm=stc)
set(steelyard_warm_modules src_carry src_scales src_story src_session src_content src_capi)
set(steelyard_warm_options -O1)
# These only read arguments, call the runtime and put its results into words.
set(steelyard_cold_modules src_economy src_soak src_report apps_cli)
set(steelyard_cold_options -Og)

# Sets `group` to the name of the unity group that a module is in.
function(steelyard_group_of module)
    set(group ${module} PARENT_SCOPE)
    foreach(level IN LISTS steelyard_levels)
        if(module IN_LIST steelyard_${level}_modules)
            set(group ${level} PARENT_SCOPE)
        endif()
    endforeach()
endfunction()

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
    if(group IN_LIST steelyard_levels AND NOT STEELYARD_FULL_OPTIMISATION)
        # Without the later passes, GCC wrongly takes the contents of a std::optional for uninitialised.
        list(APPEND options "$<$<CONFIG:Release>:${steelyard_${group}_options};-Wno-maybe-uninitialized>")
    endif()
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
