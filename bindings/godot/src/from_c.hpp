#pragma once

#include "instance.hpp"

// Copies C's values for a script, which may keep them.
namespace steelyard::godot {

/// If the value is a handle, the result owns it.
[[nodiscard]] Variant from_c(const Value& value, const void* from);

[[nodiscard]] std::vector<Variant> fields_from_c(const Class& type, const void* from);

}  // namespace steelyard::godot
