#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "support/rooms.hpp"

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

/// A new directory that is removed with the object.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(root_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name = "") const { return (root_ / name).string(); }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& text) {
        std::filesystem::create_directories((root_ / name).parent_path());
        std::ofstream(root_ / name, std::ios::binary) << text;
        return path(name);
    }

private:
    std::filesystem::path root_ =
        std::filesystem::temp_directory_path() / ("steelyard-" + std::to_string(std::random_device{}()));
};

}  // namespace steelyard::test
