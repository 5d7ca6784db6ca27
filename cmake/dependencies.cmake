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

# Compiles a fetched C library's files, named without their ".c", into each target that links to steelyard_NAME.
function(steelyard_compile_in name folder)
    cmake_parse_arguments(PARSE_ARGV 2 "" "" "" "FILES;DEFINITIONS")
    list(TRANSFORM _FILES REPLACE ".+" "${folder}/\\0.c")
    set(objects steelyard_${name}_objects)
    add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${_FILES})
    set_target_properties(${objects} PROPERTIES UNITY_BUILD OFF C_VISIBILITY_PRESET hidden)
    target_compile_definitions(${objects} PRIVATE ${_DEFINITIONS})
    target_compile_definitions(steelyard_${name} INTERFACE ${_DEFINITIONS})
    target_include_directories(steelyard_${name} SYSTEM INTERFACE ${folder})
    target_sources(steelyard_${name} INTERFACE $<TARGET_OBJECTS:${objects}>)
    set(steelyard_fetched ${steelyard_fetched} ${name} PARENT_SCOPE)
endfunction()

# Makes steelyard_NAME, for a C library that most systems install with no CMake package. Sets `is_missing` if the
# system does not have it.
function(steelyard_find_c_library name header)
    string(TOUPPER STEELYARD_${name} variable)
    find_path(${variable}_DIR ${header} PATH_SUFFIXES ${name} DOC "The directory that holds ${header}")
    find_library(${variable}_LIBRARY NAMES ${name} ${name}_static)
    add_library(steelyard_${name} INTERFACE)
    set(is_missing ON PARENT_SCOPE)
    if(${variable}_DIR AND ${variable}_LIBRARY)
        target_include_directories(steelyard_${name} SYSTEM INTERFACE ${${variable}_DIR})
        target_link_libraries(steelyard_${name} INTERFACE ${${variable}_LIBRARY})
        set(is_missing OFF PARENT_SCOPE)
    endif()
endfunction()

# zlib's source has minizip in it too.
macro(steelyard_fetch_zlib)
    enable_language(C)
    steelyard_fetch(zlib madler/zlib v1.3.1)
endmacro()

add_library(steelyard_zlib INTERFACE)
find_package(ZLIB QUIET)
if(TARGET ZLIB::ZLIB)
    target_link_libraries(steelyard_zlib INTERFACE ZLIB::ZLIB)
else()
    steelyard_fetch_zlib()
    steelyard_compile_in(zlib ${sources} FILES adler32 crc32 deflate inffast inflate inftrees trees zutil)
endif()

steelyard_find_c_library(zstd zstd.h)
if(is_missing)
    enable_language(C)
    steelyard_fetch(zstd facebook/zstd v1.5.7)
    steelyard_compile_in(zstd ${sources}/lib DEFINITIONS ZSTD_DISABLE_ASM ZSTD_TRACE=0
        FILES common/debug common/entropy_common common/error_private common/fse_decompress common/xxhash
              common/zstd_common decompress/huf_decompress decompress/zstd_ddict decompress/zstd_decompress
              decompress/zstd_decompress_block)
endif()

steelyard_find_c_library(utf8proc utf8proc.h)
if(is_missing)
    enable_language(C)
    steelyard_fetch(utf8proc JuliaStrings/utf8proc v2.9.0)
    steelyard_compile_in(utf8proc ${sources} DEFINITIONS UTF8PROC_STATIC FILES utf8proc)
endif()

# Only the program uses minizip, to open workbooks.
steelyard_find_c_library(minizip unzip.h)
if(is_missing)
    steelyard_fetch_zlib()
    steelyard_compile_in(minizip ${sources}/contrib/minizip DEFINITIONS NOCRYPT FILES ioapi unzip zip)
    target_include_directories(steelyard_minizip_objects SYSTEM PRIVATE
                               $<TARGET_PROPERTY:steelyard_zlib,INTERFACE_INCLUDE_DIRECTORIES>)
endif()
target_link_libraries(steelyard_minizip INTERFACE steelyard_zlib)

# GoogleTest is more than headers, so its own build is run. Only Steelyard's tests ask for it.
if(STEELYARD_BUILD_TESTS AND NOT TARGET GTest::gmock)
    find_package(GTest CONFIG QUIET)
    if(NOT TARGET GTest::gmock)
        steelyard_fetch(googletest google/googletest v1.16.0)
        # Install rules in a directory that is excluded from `all` are left out too.
        add_subdirectory(${sources} googletest EXCLUDE_FROM_ALL)
    endif()
endif()
