# Each library is the game's copy, or else the system's, and is otherwise fetched at a pinned tag.
#
# The build of a fetched library is never run. It would add its install and CPack rules to the game's, and stop
# configuring once CMake had dropped the version that it asks for. Its source is compiled into Steelyard instead,
# so an installation does not need it either.
include(FetchContent)

# Sets `sources` to a folder with the library's source: the one that FETCHCONTENT_SOURCE_DIR_<NAME> gives, or a clone.
function(steelyard_fetch name repository tag)
    string(TOUPPER ${name} upper)
    set(FETCHCONTENT_SOURCE_DIR_STEELYARD_${upper} ${FETCHCONTENT_SOURCE_DIR_${upper}})
    # The prefix leaves the game free to fetch and build the same library later.
    string(TOLOWER steelyard_${name} content)
    FetchContent_Declare(${content} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                         GIT_SUBMODULES "" SOURCE_SUBDIR has-no-cmake-lists)
    FetchContent_MakeAvailable(${content})
    set(sources ${${content}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes sure that there is `target`. A library that is fetched is used as the headers in its folder `headers`, with
# any further arguments as definitions, and is added to `steelyard_fetched`.
function(steelyard_require package target repository tag headers)
    string(TOUPPER ${package} upper)
    if(NOT TARGET ${target} AND NOT FETCHCONTENT_SOURCE_DIR_${upper})
        find_package(${package} CONFIG QUIET)
    endif()
    if(TARGET ${target})
        return()
    endif()
    steelyard_fetch(${package} ${repository} ${tag})
    # An imported target is not seen outside this directory, so the game may have its own of the same name.
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${sources}/${headers})
    target_compile_definitions(${target} INTERFACE ${ARGN})
    set(steelyard_fetched ${steelyard_fetched} ${package} PARENT_SCOPE)
endfunction()

# The static libraries go into the shared one too.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

set(steelyard_fetched "")
steelyard_require(tl-expected tl::expected TartanLlama/expected v1.1.0 include)

# Only xxHash's header is used, and most systems install it with no CMake package.
find_path(STEELYARD_XXHASH_DIR xxhash.h DOC "The directory that holds xxhash.h")
if(NOT STEELYARD_XXHASH_DIR)
    steelyard_fetch(xxhash Cyan4973/xxHash v0.8.3)
    set(STEELYARD_XXHASH_DIR ${sources})
endif()

if(NOT STEELYARD_BUILD_TOOLS)
    return()
endif()

steelyard_require(fmt fmt::fmt fmtlib/fmt 12.2.0 include FMT_HEADER_ONLY)
steelyard_require(tomlplusplus tomlplusplus::tomlplusplus marzer/tomlplusplus v3.4.0 include)
steelyard_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.12.0 include)
steelyard_require(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.7.2 include)
# pugixml's namespace has no version in it, so it is renamed to keep this copy apart from any that the game links to.
steelyard_require(pugixml pugixml::pugixml zeux/pugixml v1.14 src PUGIXML_HEADER_ONLY pugi=steelyard_pugi)

# These two are not fetched, since nearly every system has them.
find_package(ZLIB REQUIRED)
find_path(STEELYARD_ZSTD_DIR zstd.h REQUIRED DOC "The directory that holds zstd.h")
find_library(STEELYARD_ZSTD_LIBRARY zstd REQUIRED)

# utf8proc is one C file, and most systems install it with no CMake package.
find_path(STEELYARD_UTF8PROC_DIR utf8proc.h DOC "The directory that holds utf8proc.h")
find_library(STEELYARD_UTF8PROC_LIBRARY utf8proc)
add_library(steelyard_utf8proc INTERFACE)
if(STEELYARD_UTF8PROC_DIR AND STEELYARD_UTF8PROC_LIBRARY)
    target_include_directories(steelyard_utf8proc SYSTEM INTERFACE ${STEELYARD_UTF8PROC_DIR})
    target_link_libraries(steelyard_utf8proc INTERFACE ${STEELYARD_UTF8PROC_LIBRARY})
else()
    enable_language(C)
    steelyard_fetch(utf8proc JuliaStrings/utf8proc v2.9.0)
    list(APPEND steelyard_fetched utf8proc)
    add_library(steelyard_utf8proc_objects OBJECT EXCLUDE_FROM_ALL ${sources}/utf8proc.c)
    target_compile_definitions(steelyard_utf8proc_objects PRIVATE UTF8PROC_STATIC)
    target_compile_definitions(steelyard_utf8proc INTERFACE UTF8PROC_STATIC)
    target_include_directories(steelyard_utf8proc SYSTEM INTERFACE ${sources})
    target_sources(steelyard_utf8proc INTERFACE $<TARGET_OBJECTS:steelyard_utf8proc_objects>)
endif()

# Only the program uses minizip, to open workbooks. It is a few files in zlib's source.
find_path(STEELYARD_MINIZIP_DIR unzip.h PATH_SUFFIXES minizip DOC "The directory that holds minizip's unzip.h")
find_library(STEELYARD_MINIZIP_LIBRARY minizip)
if(STEELYARD_MINIZIP_DIR AND STEELYARD_MINIZIP_LIBRARY)
    add_library(steelyard_minizip INTERFACE)
    target_include_directories(steelyard_minizip SYSTEM INTERFACE ${STEELYARD_MINIZIP_DIR})
    target_link_libraries(steelyard_minizip INTERFACE ${STEELYARD_MINIZIP_LIBRARY} ZLIB::ZLIB)
else()
    enable_language(C)
    steelyard_fetch(zlib madler/zlib v1.3.1)
    set(sources ${sources}/contrib/minizip)
    add_library(steelyard_minizip STATIC EXCLUDE_FROM_ALL ${sources}/ioapi.c ${sources}/unzip.c ${sources}/zip.c)
    set_target_properties(steelyard_minizip PROPERTIES UNITY_BUILD OFF)
    target_include_directories(steelyard_minizip SYSTEM PUBLIC ${sources})
    target_link_libraries(steelyard_minizip PUBLIC ZLIB::ZLIB)
endif()

# GoogleTest is more than headers, so its own build is run. Only Steelyard's tests ask for it.
if(STEELYARD_BUILD_TESTS AND NOT TARGET GTest::gmock)
    find_package(GTest CONFIG QUIET)
    if(NOT TARGET GTest::gmock)
        steelyard_fetch(googletest google/googletest v1.16.0)
        # Install rules in a directory that is excluded from `all` are left out too.
        add_subdirectory(${sources} googletest EXCLUDE_FROM_ALL)
    endif()
endif()
