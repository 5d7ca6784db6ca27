set(STEELYARD_PUBLIC_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Other people's test files; the tests that read them are skipped without it")
option(STEELYARD_FUZZ "Link the fuzz targets to libFuzzer; the fuzz preset turns this on" OFF)

# The tests' own code is not where their time goes, and it compiles far faster unoptimised.
function(steelyard_test_target target)
    steelyard_own_target(${target})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Og>)
    endif()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(steelyard_test_support STATIC ${support} fuzz/session_target.cpp fuzz/targets.cpp)
steelyard_test_target(steelyard_test_support)
target_include_directories(steelyard_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(steelyard_test_support PUBLIC
    STEELYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" STEELYARD_PUBLIC_DATA="${STEELYARD_PUBLIC_DATA}")
target_link_libraries(steelyard_test_support PUBLIC steelyard::tools fmt::fmt nlohmann_json::nlohmann_json)

# For the test that calls every function of the C interface.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS capi/symbols.txt)
file(READ capi/symbols.txt symbols)
string(REGEX REPLACE "[a-z_]+" [[add("\0", \0);]] symbols "${symbols}")
file(CONFIGURE OUTPUT c_functions.inc CONTENT "${symbols}")

include(docs/pages.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(steelyard_tests ${sources})
steelyard_test_target(steelyard_tests)
steelyard_precompile(steelyard_tests <filesystem> <fmt/format.h> <gmock/gmock.h> <steelyard/world/world.hpp>)
target_include_directories(steelyard_tests PRIVATE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(steelyard_tests PRIVATE steelyard_cli steelyard::c steelyard_test_support
                      GTest::gmock GTest::gtest_main)
# Signals, pipes and terminals are tested on the program itself.
add_dependencies(steelyard_tests steelyard)
target_compile_definitions(steelyard_tests PRIVATE STEELYARD_PROGRAM="$<TARGET_FILE:steelyard>")

include(GoogleTest)
gtest_discover_tests(steelyard_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# Without libFuzzer it is compiled and not linked, which keeps it from rotting.
if(STEELYARD_FUZZ)
    add_executable(steelyard_fuzz fuzz/main.cpp)
    target_link_options(steelyard_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(steelyard_fuzz OBJECT fuzz/main.cpp)
endif()
steelyard_test_target(steelyard_fuzz)
target_link_libraries(steelyard_fuzz PRIVATE steelyard_test_support)

set(check_modules -P ${CMAKE_CURRENT_SOURCE_DIR}/modules/check_modules.cmake)
add_test(NAME Modules.KeepTheirOrder COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${check_modules})
add_test(NAME Modules.ABreachIsCaught
         COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/breach -DPLANT=ON ${check_modules})
set_tests_properties(Modules.ABreachIsCaught PROPERTIES PASS_REGULAR_EXPRESSION
    "carry may not include world.*may not include <iostream>.*may not use double.*stray is not listed.*fmt/format.h.*fmt/ranges.h")

add_executable(steelyard_portable portable/portable.cpp)
steelyard_test_target(steelyard_portable)
target_include_directories(steelyard_portable PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(steelyard_portable PRIVATE steelyard::runtime)

add_executable(steelyard_print_tiles tiled/print_tiles.cpp)
steelyard_test_target(steelyard_print_tiles)
target_link_libraries(steelyard_print_tiles PRIVATE steelyard::content nlohmann_json::nlohmann_json)

add_executable(steelyard_conformance_c conformance/conformance.c)
set_target_properties(steelyard_conformance_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(steelyard_conformance_c PRIVATE steelyard::c)
add_executable(steelyard_conformance_cpp conformance/conformance.cpp)
target_link_libraries(steelyard_conformance_cpp PRIVATE steelyard::tools fmt::fmt)
foreach(language c cpp)
    steelyard_test_target(steelyard_conformance_${language})
    add_test(NAME Conformance.${language} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND ${CMAKE_COMMAND} -P tests/conformance/run.cmake -- $<TARGET_FILE:steelyard_conformance_${language}>)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME C.ExportsJustThePinnedSymbols
             COMMAND sh -c "${CMAKE_NM} -D --defined-only -j $0 | LC_ALL=C sort | diff $1 -"
                     $<TARGET_FILE:steelyard_c> ${CMAKE_CURRENT_SOURCE_DIR}/capi/symbols.txt)
    # Under the lower cap the system refuses memory before the search's own limit does. The sanitizers need more
    # addresses than either allows.
    foreach(kibibytes 100000 150000)
        set(name Check.EndsUndecidedUnderAMemoryCap.${kibibytes})
        add_test(NAME ${name} COMMAND sh -c "ulimit -v ${kibibytes} && $0 check $1" $<TARGET_FILE:steelyard>
                 ${PROJECT_SOURCE_DIR}/bench/games/rooms/workshop.toml)
        set_tests_properties(${name} PROPERTIES DISABLED $<CONFIG:Debug> PASS_REGULAR_EXPRESSION "undecided.*Try:")
    endforeach()
endif()
