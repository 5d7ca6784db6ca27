#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/platform.hpp"
#include "cli/signals.hpp"

namespace {

int run_with(std::vector<std::string> arguments) {
    steelyard::cli::ignore_file_size_signal();
    const auto console = steelyard::cli::Console::standard();
    return static_cast<int>(steelyard::cli::run_program(std::move(arguments), console));
}

}  // namespace

#ifdef _WIN32

int wmain(int argc, wchar_t** argv) {
    return run_with(steelyard::cli::platform::expanded_arguments({argv + 1, argv + argc}));
}

#else

int main(int argc, char** argv) {
    return run_with({argv + 1, argv + argc});
}

#endif
