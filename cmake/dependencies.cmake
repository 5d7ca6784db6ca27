include(FetchContent)

# Uses the game's copy of a library, or else the system's, and otherwise fetches the pinned tag.
# CMake 3.22, which Ubuntu 22.04 has, lacks FetchContent's own FIND_PACKAGE_ARGS.
macro(steelyard_require package target repository tag)
    if(NOT TARGET ${target})
        find_package(${package} CONFIG QUIET)
    endif()
    if(NOT TARGET ${target})
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag})
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

# What is fetched goes into the shared library too.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

set(EXPECTED_BUILD_TESTS OFF CACHE BOOL "Build tl-expected's own tests")
steelyard_require(tl-expected tl::expected TartanLlama/expected v1.1.0)

# Only xxHash's header is used, and most systems install it with no CMake package.
find_path(STEELYARD_XXHASH_DIR xxhash.h DOC "The directory that holds xxhash.h")
if(NOT STEELYARD_XXHASH_DIR)
    FetchContent_Declare(xxhash GIT_REPOSITORY https://github.com/Cyan4973/xxHash.git GIT_TAG v0.8.1)
    FetchContent_MakeAvailable(xxhash)
    set(STEELYARD_XXHASH_DIR ${xxhash_SOURCE_DIR})
endif()

if(STEELYARD_BUILD_TOOLS)
    steelyard_require(fmt fmt::fmt fmtlib/fmt 9.1.0)
    steelyard_require(tomlplusplus tomlplusplus::tomlplusplus marzer/tomlplusplus v3.3.0)
    steelyard_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.11.2)
    steelyard_require(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.1.2)
    steelyard_require(pugixml pugixml::pugixml zeux/pugixml v1.13)
    # These two are not fetched: their own builds are not made to be part of another.
    find_package(ZLIB REQUIRED)
    find_path(STEELYARD_ZSTD_DIR zstd.h REQUIRED DOC "The directory that holds zstd.h")
    find_library(STEELYARD_ZSTD_LIBRARY zstd REQUIRED)
    if(STEELYARD_BUILD_TESTS)
        steelyard_require(GTest GTest::gmock google/googletest release-1.12.1)
    endif()
endif()
