#pragma once

#include "instance.hpp"

// Calls from a script into the library, and back.
namespace steelyard::godot {

/// Gives the function's result or, if it has none, its status. After a failure the result is absent, zero or
/// empty. There must be an argument for each parameter.
[[nodiscard]] Variant call(const Class& owner, const Function& function, std::span<const Variant> arguments);

/// Why this thread's latest call failed, or null if it did not.
[[nodiscard]] Variant last_error();

/// Writes an error to Godot's log, which adds the script's line.
void log_error(const std::string& message);

}  // namespace steelyard::godot
