#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "content/room/zone_scope.hpp"
#include "content/toml/node.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

using RoomLoader = std::function<Result<Room, Diagnostics>(const std::filesystem::path&, const ZoneScope&)>;

/// Loads a file as one of a zone's rooms, which can be neither a zone nor a collection of several levels.
[[nodiscard]] Result<Room, Diagnostics> load_zone_member(const std::filesystem::path& path,
                                                         const Files& files, const ZoneScope& zone);

[[nodiscard]] inline bool is_zone(const Node& root) {
    return root.find("rooms") != nullptr;
}

/// Reads a zone's file, and joins the rooms that it lists, which are found beside `path`. The result is sound
/// only if nothing was reported to the log.
[[nodiscard]] RoomContent read_zone(const Node& root, std::string_view source,
                                    const std::filesystem::path& path, const RoomLoader& load, ErrorLog& log);

}  // namespace steelyard::content
