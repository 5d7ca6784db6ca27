cmake_minimum_required(VERSION 3.22)
project(Steelyard VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Carry weight and weight-scale puzzles for games, with rooms that are proved before play")

option(STEELYARD_BUILD_TOOLS "Build the loader, the checker and the steelyard program" ON)
option(STEELYARD_BUILD_TESTS "Build the tests, examples and benchmarks; needs the tools" ${PROJECT_IS_TOP_LEVEL})
option(STEELYARD_WARNINGS_AS_ERRORS "Fail on a compiler warning; the presets turn this on" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(STEELYARD_BUILD_TOOLS)
    add_subdirectory(apps/cli)
endif()
if(STEELYARD_BUILD_TOOLS AND STEELYARD_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
    add_subdirectory(bench)
endif()
