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

#ifdef __MINGW32__
// Windows' shells leave `*.toml` for the program to expand. MSVC does so by linking wsetargv.obj.
extern "C" {
int _dowildcard = -1;
}
#endif

int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> arguments;
    for (int index = 1; index < argc; ++index) {
        arguments.push_back(steelyard::cli::platform::utf8_of(argv[index]));
    }
    return run_with(std::move(arguments));
}

#else

int main(int argc, char** argv) {
    return run_with({argv + 1, argv + argc});
}

#endif
