# The Godot extension. It is a project of its own, over a shared C library that has been built already.
cmake_minimum_required(VERSION 3.22)
project(SteelyardGodot LANGUAGES CXX)

set(STEELYARD_C_LIBRARY "" CACHE FILEPATH "The shared C library to link to")
set(GODOT_INTERFACE_DIR "" CACHE PATH "Where `godot --dump-gdextension-interface` wrote its header")
option(STEELYARD_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
if(NOT EXISTS "${STEELYARD_C_LIBRARY}" OR NOT EXISTS "${GODOT_INTERFACE_DIR}/gdextension_interface.h")
    message(FATAL_ERROR "Set STEELYARD_C_LIBRARY and GODOT_INTERFACE_DIR, or use `make godot`.")
endif()

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
find_package(Python3 3.10 REQUIRED)
file(GLOB generator_inputs CONFIGURE_DEPENDS
     ${root}/include/steelyard.h ${root}/include/steelyard/c/*.h ${root}/tools/bindings/*.py)
add_custom_command(OUTPUT tables.cpp DEPENDS ${generator_inputs}
                   COMMAND Python3::Interpreter ${root}/tools/bindings/godot.py tables.cpp)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(steelyard_godot SHARED ${sources} tables.cpp)
set_source_files_properties(tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(steelyard_godot PRIVATE cxx_std_20)
target_include_directories(steelyard_godot PRIVATE src ${root}/include)
target_include_directories(steelyard_godot SYSTEM PRIVATE ${GODOT_INTERFACE_DIR})
target_link_libraries(steelyard_godot PRIVATE ${STEELYARD_C_LIBRARY})
# It finds the C library in its own folder.
set_target_properties(steelyard_godot PROPERTIES
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")

if(MSVC)
    target_compile_options(steelyard_godot PRIVATE /W4 /we4062 /utf-8)
else()
    target_compile_options(steelyard_godot PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Werror=switch
                           $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${STEELYARD_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
# A player's machine need not have the C++ library, and Godot's own copy must not be mixed with this one.
if(MINGW)
    target_link_options(steelyard_godot PRIVATE -static -s)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(steelyard_godot PRIVATE -static-libstdc++ -static-libgcc -s
                        "LINKER:--gc-sections,--version-script=${PROJECT_SOURCE_DIR}/src/exports.map")
endif()
if(WIN32)
    set_target_properties(steelyard_godot PROPERTIES PREFIX "")
endif()

install(TARGETS steelyard_godot LIBRARY DESTINATION . RUNTIME DESTINATION . ARCHIVE DESTINATION . EXCLUDE_FROM_ALL)
file(REAL_PATH ${STEELYARD_C_LIBRARY} real_library)
cmake_path(GET STEELYARD_C_LIBRARY FILENAME library_name)
install(PROGRAMS ${real_library} DESTINATION . RENAME ${library_name})
