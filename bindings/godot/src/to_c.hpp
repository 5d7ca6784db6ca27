#pragma once

#include <stdexcept>

#include "instance.hpp"

// Checks a script's values and copies them for C.
namespace steelyard::godot {

/// Thrown for a call that cannot be passed on. It is caught before it reaches Godot or C.
struct Rejection : std::runtime_error {
    explicit Rejection(const std::string& message, sy_status why = SY_BAD_ARGUMENT)
        : std::runtime_error(message), status(why) {}

    sy_status status;
};

/// All that `to` then points at is in `memory`, but for a handle, which `given` owns.
void to_c(const Value& value, const Variant& given, void* to, std::pmr::memory_resource& memory);

/// Stores what stands for an optional value that is left out.
void store_absent(const Value& value, void* to);

}  // namespace steelyard::godot
