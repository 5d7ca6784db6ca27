#pragma once

#include <string_view>

#include "content/toml/fields.hpp"

namespace steelyard::content {

/// Adds what an `[expect]` table says to a room or a zone, whose scales and `sources` must be there already.
void read_expectations(const Node* table, const Resolver& resolve, std::string_view source, ErrorLog& log,
                       RoomContent& room);

}  // namespace steelyard::content
