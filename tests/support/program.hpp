#pragma once

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "support/rooms.hpp"
#include "support/scratch.hpp"

namespace steelyard::test {

struct ProgramRun {
    int status;
    std::string out;
    std::string err;
};

[[nodiscard]] inline ProgramRun steelyard(std::vector<std::string> arguments, const std::string& input = "") {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::run_program(std::move(arguments), {in, out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

[[nodiscard]] inline std::string case_file(const std::string& stem) {
    return project_path("tests/rooms/" + stem + ".toml").string();
}

}  // namespace steelyard::test
