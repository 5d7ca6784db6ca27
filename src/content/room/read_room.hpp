#pragma once

#include <string>
#include <string_view>

#include "content/room/zone_scope.hpp"
#include "content/toml/node.hpp"
#include "steelyard/content/file_reader.hpp"
#include "world/definition.hpp"

namespace steelyard::content {

/// Reads a room's tables, which were parsed from `source` if that is not empty. The result is sound only if
/// nothing was reported to the log.
[[nodiscard]] RoomContent read_room(const Node& written, std::string_view source,
                                    const std::string& default_name, const Files& files, ErrorLog& log,
                                    const ZoneScope* zone = nullptr);

}  // namespace steelyard::content
