#include "cli/commands.hpp"
#include "cli/signals.hpp"

int main(int argc, char** argv) {
    steelyard::cli::ignore_file_size_signal();
    const auto console = steelyard::cli::Console::standard();
    return static_cast<int>(steelyard::cli::run_program({argv + 1, argv + argc}, console));
}
