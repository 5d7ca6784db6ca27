include(${PROJECT_SOURCE_DIR}/cmake/modules.cmake)

steelyard_library(runtime ${STEELYARD_RUNTIME_MODULES})
# An installed Steelyard finds its dependencies in cmake/steelyard-config.cmake.in, hence each BUILD_INTERFACE.
target_link_libraries(steelyard_runtime PUBLIC $<BUILD_INTERFACE:tl::expected>)
target_include_directories(steelyard_runtime SYSTEM PRIVATE ${STEELYARD_XXHASH_DIR})
target_compile_options(steelyard_runtime PRIVATE "$<IF:$<BOOL:${MSVC}>,/GR-,-fno-exceptions;-fno-rtti>")
steelyard_precompile(steelyard_runtime)
# See cells/vector_kernels.cpp. With an older assembler, the cells do without AVX2.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move STEELYARD_HAS_UNALIGNED_VECTOR_MOVES)
    if(STEELYARD_HAS_UNALIGNED_VECTOR_MOVES)
        target_compile_options(steelyard_runtime PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_definitions(steelyard_runtime PRIVATE STEELYARD_UNALIGNED_VECTOR_MOVES)
    endif()
endif()

if(STEELYARD_BUILD_TOOLS)
    steelyard_library(content ${STEELYARD_CONTENT_MODULES})
    set(writers fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
    set(readers ${writers} tomlplusplus::tomlplusplus steelyard_zlib steelyard_zstd steelyard_utf8proc)
    list(TRANSFORM writers REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
    list(TRANSFORM readers REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
    target_link_libraries(steelyard_content PUBLIC steelyard::runtime PRIVATE ${readers})
    steelyard_precompile(steelyard_content <filesystem> <fmt/format.h> <steelyard/world/world.hpp>)

    steelyard_library(tools ${STEELYARD_TOOLS_MODULES})
    target_link_libraries(steelyard_tools PUBLIC steelyard::content PRIVATE ${writers})
    steelyard_precompile(steelyard_tools <filesystem> <fmt/format.h> <steelyard/world/world.hpp>)
    target_compile_definitions(steelyard_tools PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
    steelyard_includes_windows_h(report/thread.cpp)
    # The search's inner loop is built several times over in this file, and GCC would stop inlining part way.
    set_source_files_properties(check/moves/expander.cpp PROPERTIES COMPILE_OPTIONS
                                "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400;--param=max-inline-insns-auto=100>")
endif()

# Objects of their own, because WebAssembly links them into programs.
file(GLOB sources CONFIGURE_DEPENDS capi/*.cpp)
add_library(steelyard_c_runtime OBJECT ${sources})
steelyard_c_target(steelyard_c_runtime)
steelyard_precompile(steelyard_c_runtime <steelyard/world/world.hpp>)
target_link_libraries(steelyard_c_runtime PUBLIC steelyard::runtime)

# For platforms that load no shared libraries, such as iOS: the C interface and the runtime in one archive.
add_library(steelyard_c_static STATIC EXCLUDE_FROM_ALL
            $<TARGET_OBJECTS:steelyard_c_runtime> $<TARGET_OBJECTS:steelyard_runtime>)
set_target_properties(steelyard_c_static PROPERTIES LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_dependencies(steelyard_c_static steelyard_runtime)
if(EMSCRIPTEN)
    return()
endif()

set(sources "")
if(STEELYARD_BUILD_TOOLS)
    file(GLOB sources CONFIGURE_DEPENDS capi/tools/*.cpp)
endif()
add_library(steelyard_c SHARED ${sources} $<TARGET_OBJECTS:steelyard_c_runtime>)
add_library(steelyard::c ALIAS steelyard_c)
steelyard_c_target(steelyard_c)
find_package(Threads REQUIRED)
target_link_libraries(steelyard_c PRIVATE Threads::Threads
                      $<BUILD_INTERFACE:$<IF:$<BOOL:${STEELYARD_BUILD_TOOLS}>,steelyard::tools,steelyard::runtime>>)
target_include_directories(steelyard_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# A program that links to it needs no C++. No release breaks a program, so the SOVERSION stays.
set_target_properties(steelyard_c PROPERTIES OUTPUT_NAME steelyard EXPORT_NAME c INTERFACE_COMPILE_FEATURES ""
                      VERSION ${PROJECT_VERSION} SOVERSION 0)
if(WIN32)
    # MinGW would call it libsteelyard.dll, which .NET and LuaJIT do not look for. The program has steelyard.pdb.
    set_target_properties(steelyard_c PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib PDB_NAME steelyard_c)
endif()
# Hidden visibility does not reach what is made from the standard library's templates.
if(APPLE)
    target_link_options(steelyard_c PRIVATE "LINKER:-exported_symbol,_sy_*")
elseif(NOT WIN32)
    target_link_options(steelyard_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capi/exports.map")
endif()
