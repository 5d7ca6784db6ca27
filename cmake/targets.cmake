# A unity build compiles fixed groups of modules as one file each, so which files' private names must differ never shifts.
# Clang's analyser looks into the files of a unit only if that has "UnifiedSource" in its name, hence the prefix.
function(steelyard_group_by_module target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${Steelyard_SOURCE_DIR})
        string(REGEX MATCH "^[^/]*/?[^/]*" module ${directory})
        string(MAKE_C_IDENTIFIER ${module} module)
        steelyard_group_of(${module})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${STEELYARD_UNITY_PREFIX}${group})
        steelyard_tune_group(${target} ${group})
    endforeach()
endfunction()

# What all of the project's own targets share. None of it reaches a game that links to them.
function(steelyard_own_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE ${Steelyard_SOURCE_DIR}/src)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # A switch that misses a value of an enum is always an error, so that a new value is handled wherever it matters.
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /we4062 /utf-8 /bigobj $<$<BOOL:${STEELYARD_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor>"
            -Werror=switch $<$<BOOL:${STEELYARD_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    # A unity file has more sections than a plain Windows object can hold.
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    # Clang warns of a deprecated call within libstdc++ 12's own std::stable_sort.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    # GCC 12 wrongly sees overlapping copies in "text" + std::string (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    steelyard_group_by_module(${target})
endfunction()

# Makes steelyard::NAME from every source file of the given modules.
function(steelyard_library name)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(steelyard_${name} STATIC ${sources})
    add_library(steelyard::${name} ALIAS steelyard_${name})
    target_include_directories(steelyard_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(steelyard_${name} PROPERTIES EXPORT_NAME ${name})
    steelyard_own_target(steelyard_${name})
endfunction()

# For a target that has sources from src/capi, which leave out the fields of C's structs that are to be zero.
function(steelyard_c_target target)
    steelyard_own_target(${target})
    target_compile_definitions(${target} PRIVATE SY_BUILDING)
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-missing-field-initializers>)
endfunction()

# Keeps the macros of windows.h from the other files of a unity build.
function(steelyard_includes_windows_h)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES
                                    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "NOMINMAX=1;WIN32_LEAN_AND_MEAN")
    endif()
endfunction()
