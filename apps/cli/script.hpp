#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "steelyard/session/replay.hpp"

// The lines that `run` plays. Each is a command as `parse_command` reads it. After the word `escaped`, \xNN
// in a key or an answer stands for that byte, so a line can hold any text that a host can give.
namespace steelyard::cli {

inline constexpr std::string_view escaped_mark = "escaped ";

[[nodiscard]] Result<Command, Reason> parse_script_line(const Room& room, std::string_view line);
/// Writes a command as a line that is safe to print. It is `escaped` only if it must be.
[[nodiscard]] std::string script_line(const Room& room, Command command);

/// A script of a replay's commands up to a tick, with a `wait` wherever ticks passed with none.
void write_script(const Replay& replay, Tick last, std::ostream& out);

}  // namespace steelyard::cli
