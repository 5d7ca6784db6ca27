#pragma once

#include <set>
#include <string>
#include <vector>

#include "content/zone/joiner.hpp"

// What a zone has only one of, though each of its rooms can say it. They must say the same.
namespace steelyard::content {

/// Gives the zone's player, time and budget each setting that any room gives. A room that writes a setting
/// out gives it, even at its default.
void join_settings(const std::vector<Member>& members, RoomContent& zone, ErrorLog& log);

/// Of shared things and equipment slots, once all rooms are in the zone. It also reports a thing that a room
/// expects to be carried in, if there is none to be had.
void check_things_agree(const std::vector<Member>& members, const std::vector<RoomPlacement>& placements,
                        const std::set<std::string>& shared, const RoomDefinition& zone, ErrorLog& log);

}  // namespace steelyard::content
