set(STEELYARD_PUBLIC_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "Other people's test files; the tests that read them are skipped without it")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(steelyard_tests ${sources})
steelyard_own_target(steelyard_tests)
target_include_directories(steelyard_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(steelyard_tests PRIVATE
    STEELYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" STEELYARD_PUBLIC_DATA="${STEELYARD_PUBLIC_DATA}")
target_link_libraries(steelyard_tests PRIVATE
    steelyard_cli fmt::fmt nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
# The tests' own code is not where their time goes, and it compiles far faster this way.
if(NOT MSVC)
    target_compile_options(steelyard_tests PRIVATE -Og)
endif()

include(GoogleTest)
gtest_discover_tests(steelyard_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

set(check_modules -P ${CMAKE_CURRENT_SOURCE_DIR}/modules/check_modules.cmake)
add_test(NAME Modules.KeepTheirOrder COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${check_modules})
add_test(NAME Modules.ABreachIsCaught
         COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/breach -DPLANT=ON ${check_modules})
set_tests_properties(Modules.ABreachIsCaught PROPERTIES PASS_REGULAR_EXPRESSION
    "carry may not include world.*may not include <iostream>.*may not use double.*stray is not listed")

add_executable(steelyard_hello ${PROJECT_SOURCE_DIR}/examples/hello/hello.cpp)
steelyard_own_target(steelyard_hello)
target_link_libraries(steelyard_hello PRIVATE steelyard::tools)
add_test(NAME Examples.Hello COMMAND steelyard_hello ${PROJECT_SOURCE_DIR}/examples/rooms/scale-sanctum.toml)
set_tests_properties(Examples.Hello PROPERTIES PASS_REGULAR_EXPRESSION "ok.*8 / 8.*vault_door opens.*won")
