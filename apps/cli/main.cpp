#include <iostream>

#include "cli/commands.hpp"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const auto console = steelyard::cli::Console::standard();
    return static_cast<int>(steelyard::cli::run_program({argv + 1, argv + argc}, console));
}
