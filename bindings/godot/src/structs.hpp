#pragma once

#include "instance.hpp"

// What a script can do with an object that stands for a struct.
namespace steelyard::godot {

/// The fields of a struct that scripts can pass, as its `_init` function sets them.
[[nodiscard]] std::vector<Variant> default_fields(const Class& type);

/// A value of the wrong type is logged, and changes nothing.
void set_field(Instance& instance, std::size_t index, const Variant& given);

/// The structs inside it become dictionaries too.
[[nodiscard]] Variant to_dictionary(const Instance& instance);

}  // namespace steelyard::godot
