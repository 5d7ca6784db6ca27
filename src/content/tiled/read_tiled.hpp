#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/room/zone_scope.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "steelyard/content/file_reader.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard::content {

/// The map becomes the tables of a room's file, which are read as if they were TOML. Its project, tilesets
/// and templates are found from `path`.
[[nodiscard]] Result<Room, Diagnostics> read_tiled(std::string_view text, const std::filesystem::path& path,
                                                   const Files& files, const ZoneScope* zone);

/// The project, tilesets and templates that a map needs, as far as it can be read. The cause of its error may
/// be in any of them. None for a file that is no map.
[[nodiscard]] std::vector<std::string> includes_of_map(const std::filesystem::path& path);

}  // namespace steelyard::content
