# All but main() is a library, so that tests can run the program without starting a process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(steelyard_cli STATIC ${sources})
steelyard_own_target(steelyard_cli)
steelyard_precompile(steelyard_cli <filesystem> <fmt/format.h> <steelyard/world/world.hpp>)
target_include_directories(steelyard_cli PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(steelyard_cli PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
# Little time is spent in this code, and with sanitizers it compiles twice as fast unoptimised.
if(NOT MSVC)
    target_compile_options(steelyard_cli PRIVATE $<$<CONFIG:Debug>:-O0>)
endif()
find_package(Threads REQUIRED)
target_link_libraries(steelyard_cli PUBLIC steelyard::tools PRIVATE CLI11::CLI11 fmt::fmt Threads::Threads)
# No library of Steelyard's links to it, so a game never has to ship it. The tests write archives with it.
target_link_libraries(steelyard_cli PUBLIC steelyard_minizip)

add_executable(steelyard main.cpp)
steelyard_own_target(steelyard)
target_link_libraries(steelyard PRIVATE steelyard_cli)
