#pragma once

#include "check/story/slice.hpp"

namespace steelyard::search::quest {

/// Cuts the values of a stored symbol into the classes that a model tells apart, in order. A symbol that
/// takes few values has a class for each. A counter has one for each value near its start, more with each
/// level, and intervals for the rest.
[[nodiscard]] std::vector<Bounds> classes_of(const Slice& slice, Symbol symbol, Bounds start, int level);

/// The index of the last class that begins at or below a value, or 0.
[[nodiscard]] std::size_t class_at(std::span<const Bounds> classes, std::int64_t value);

}  // namespace steelyard::search::quest
