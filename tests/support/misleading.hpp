#pragma once

#include <string>

#include "support/rooms.hpp"

namespace steelyard::test {

/// The path of a room of `tests/check/misleading`, which are those that are easy to explain wrongly.
[[nodiscard]] inline std::string misleading_file(const std::string& stem) {
    return project_path("tests/check/misleading/" + stem + ".toml").string();
}

[[nodiscard]] inline Room misleading_room(const std::string& stem) {
    return room_from(read_text(misleading_file(stem)), misleading_file(stem));
}

}  // namespace steelyard::test
