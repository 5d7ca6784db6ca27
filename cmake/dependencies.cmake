include(FetchContent)

# Uses the system's copy of a library if there is one, and otherwise fetches the pinned tag.
# CMake 3.22, which Ubuntu 22.04 has, lacks FetchContent's own FIND_PACKAGE_ARGS.
macro(steelyard_require package repository tag)
    find_package(${package} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag})
        FetchContent_MakeAvailable(${package})
    endif()
endmacro()

set(EXPECTED_BUILD_TESTS OFF CACHE BOOL "Build tl-expected's own tests")
steelyard_require(tl-expected TartanLlama/expected v1.1.0)

# Only xxHash's header is used, and most systems install it with no CMake package.
find_path(STEELYARD_XXHASH_DIR xxhash.h DOC "The directory that holds xxhash.h")
if(NOT STEELYARD_XXHASH_DIR)
    FetchContent_Declare(xxhash GIT_REPOSITORY https://github.com/Cyan4973/xxHash.git GIT_TAG v0.8.1)
    FetchContent_MakeAvailable(xxhash)
    set(STEELYARD_XXHASH_DIR ${xxhash_SOURCE_DIR})
endif()

if(STEELYARD_BUILD_TOOLS)
    steelyard_require(fmt fmtlib/fmt 9.1.0)
    steelyard_require(tomlplusplus marzer/tomlplusplus v3.3.0)
    steelyard_require(nlohmann_json nlohmann/json v3.11.2)
    steelyard_require(CLI11 CLIUtils/CLI11 v2.1.2)
    steelyard_require(pugixml zeux/pugixml v1.13)
    # These two are not fetched: their own builds are not made to be part of another.
    find_package(ZLIB REQUIRED)
    find_path(STEELYARD_ZSTD_DIR zstd.h REQUIRED DOC "The directory that holds zstd.h")
    find_library(STEELYARD_ZSTD_LIBRARY zstd REQUIRED)
    if(STEELYARD_BUILD_TESTS)
        steelyard_require(GTest google/googletest release-1.12.1)
    endif()
endif()
