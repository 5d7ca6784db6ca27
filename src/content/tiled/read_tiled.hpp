#pragma once

#include <filesystem>
#include <string_view>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard::content {

/// The map becomes the tables of a room's file, which are read as if they were TOML. Its tilesets and
/// templates are found beside `path`.
[[nodiscard]] Result<Room, Diagnostics> read_tiled(std::string_view text, const std::filesystem::path& path);

}  // namespace steelyard::content
