#pragma once

#include <cstdint>

#include "check/compiled/whereabouts.hpp"

namespace steelyard::search::symbolic {

/// Divides the stands into sectors. Each sector has a variable of its own for where the player is in it, and
/// its other variables lie just below that one. A sector's moves then touch only its own band of levels, so
/// that saturation explores it by itself, and sectors add to the work instead of multiplying it.
///
/// A sector is either a puzzle, which is all the stands that some movable things can be handled from, or a
/// wing, such as a dungeon: a part of the map with one way in, whose keys and vars matter nowhere else. What
/// is left is the root's sector. The division affects only speed.
struct Sectors {
    explicit Sectors(const Whereabouts& whereabouts);

    /// Each stand's sector is known by its first stand.
    Table<StandId, StandId> of;
    /// The same for its wing, which a puzzle may be a part of.
    Table<StandId, StandId> wing_of;
    /// Variables are sorted by the anchor of the stand that they belong to.
    Table<StandId, std::uint32_t> anchor;
    /// The anchor for what belongs after all else in the stand's wing.
    Table<StandId, std::uint32_t> last_anchor;
    /// The first stand where each thing is found or needed.
    Table<ThingId, StandId> home_of_thing;
    /// The first stand where each var is changed.
    Table<VarId, StandId> home_of_var;
};

/// The stands of a room, none of which lies in two wings.
[[nodiscard]] Stands stands_by_wing(const Model& model, PlaceId root);

}  // namespace steelyard::search::symbolic
