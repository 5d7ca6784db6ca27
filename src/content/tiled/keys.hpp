#pragma once

#include <string_view>

#include "content/tiled/unread.hpp"

namespace steelyard::content::tiled {

/// Looks through a document for keys, attributes and elements that Tiled 1.12 does not write, as a script, a
/// hand or a later Tiled may. Throws for a typo, and notes any other. `kind` is "map", "tileset", "template",
/// "project" or "object types".
void check_keys(const Json& document, std::string_view kind, UnreadNames& unread);

}  // namespace steelyard::content::tiled
