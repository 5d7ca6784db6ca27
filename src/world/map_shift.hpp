#pragma once

#include <string>
#include <vector>

#include "base/snapshot.hpp"
#include "world/definition.hpp"

// A save names a map's cells by their coordinates, so it must notice a patch that has moved the map.
namespace steelyard {

/// Where a player, a thing or a named place first is on a map.
struct Anchor {
    std::string name;
    std::uint32_t place = 0;  ///< Its index.
};

auto stored_members(Either<Anchor> auto& anchor) {
    return std::tie(anchor.name, anchor.place);
}

/// A room of areas has no anchors.
[[nodiscard]] std::vector<Anchor> anchors_of(const RoomDefinition& room);

/// Today's names for a save's places, or none if no map has moved. It fails if a map seems to have moved and
/// the anchors do not say how.
[[nodiscard]] Result<std::vector<std::string>, ReadError> places_after_shift(
    const RoomDefinition& room, NamedSnapshot saved, std::span<const Anchor> saved_anchors);

}  // namespace steelyard
