#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::cli {

enum class ExitStatus : std::uint8_t { ok = 0, fault = 1, bad_input = 2, undecided = 3, internal_error = 70 };

struct CheckRequest {
    std::vector<std::string> paths;
    std::optional<std::size_t> level;
    CheckOptions options;
    bool json = false;
};

struct RunRequest {
    std::string room;
    std::size_t level = 1;
    std::string script = "-";
    bool json = false;
};

struct PlayRequest {
    std::string room;
    std::size_t level = 1;
};

[[nodiscard]] ExitStatus check_command(const CheckRequest& request, const Console& console);
[[nodiscard]] ExitStatus run_command(const RunRequest& request, const Console& console);
[[nodiscard]] ExitStatus play_command(const PlayRequest& request, const Console& console);

/// The whole program, given the arguments after its name.
[[nodiscard]] ExitStatus run_program(std::vector<std::string> arguments, const Console& console);

}  // namespace steelyard::cli
