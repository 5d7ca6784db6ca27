# What all of the project's own targets share. None of it reaches a game that links to them.
function(steelyard_own_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${STEELYARD_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
            $<$<BOOL:${STEELYARD_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    # Clang warns of a deprecated call within libstdc++ 12's own std::stable_sort.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    # GCC 12 wrongly sees overlapping copies in "text" + std::string (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Makes steelyard::NAME from every source file of the given modules.
function(steelyard_library name)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(steelyard_${name} STATIC ${sources})
    add_library(steelyard::${name} ALIAS steelyard_${name})
    target_include_directories(steelyard_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    steelyard_own_target(steelyard_${name})
endfunction()
