#pragma once

#include <string>
#include <string_view>

#include "content/error_log.hpp"
#include "world/definition.hpp"

namespace steelyard::content {

/// Reads a TOML room. The result is sound only if nothing was reported to the log.
[[nodiscard]] RoomDefinition read_room(std::string_view source, const std::string& default_name,
                                       ErrorLog& log);

}  // namespace steelyard::content
