#pragma once

#include <cstdint>
#include <string>

namespace steelyard::test {

/// A world of a few machines, inserters, splitters and belts, joined at random. The area `supply` has a large
/// pile of two things, and the factory puts nothing there.
[[nodiscard]] std::string random_factory(std::uint64_t seed, bool has_conditions);

/// A small room of recipes. Each uses up a thing to make later ones, so there is an end to them.
[[nodiscard]] std::string random_crafting_room(std::uint64_t seed);

}  // namespace steelyard::test
