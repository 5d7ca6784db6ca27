# All but main() is a library, so that tests can run the program without starting a process.
add_library(steelyard_cli STATIC
    arguments.cpp console.cpp sitting.cpp stored_files.cpp trace_files.cpp
    check_command.cpp cook_command.cpp diff_command.cpp import_command.cpp replay_command.cpp run_command.cpp
    play/area_controls.cpp play/game.cpp play/map_controls.cpp play/play_command.cpp)
steelyard_own_target(steelyard_cli)
target_include_directories(steelyard_cli PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(steelyard_cli PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(steelyard_cli PUBLIC steelyard::tools PRIVATE CLI11::CLI11 fmt::fmt)

add_executable(steelyard main.cpp)
steelyard_own_target(steelyard)
target_link_libraries(steelyard PRIVATE steelyard_cli)
