#pragma once

#include <vector>

#include "base/table.hpp"
#include "check/model/packed_thing_class.hpp"
#include "check/model/thing_classes.hpp"

namespace steelyard::search {

/// Gives each place a bit, in the order of their ids. On a map, a step east is one bit up and a step south is
/// `stride` bits up; a spare column keeps rows from running into each other.
struct PlaceBits {
    explicit PlaceBits(const RoomData& room);

    Table<PlaceId, std::uint32_t> bit;
    std::vector<PlaceId> place;  ///< By bit.
    std::uint32_t stride = 0;
    std::uint32_t words = 0;
};

/// For each thing, how many beyond those in `Inventory::unspawned` a key has room for. It matters only to
/// spawned things.
using Headroom = Table<ThingId, Count>;

/// Where each part of a state lies in a run of words. First comes the key, which identifies the state:
/// things, vars, the outputs of scales that remember, and the player's place. The rest is worked out from the
/// key.
struct Layout {
    /// Throws `LimitReached` if a single state would be too large to search.
    Layout(const RoomData& room, const Inventory& inventory, const ThingClasses& thing_classes,
           const PlaceBits& places, const Headroom& headroom);

    Table<ThingClassId, PackedThingClass> things;
    std::uint32_t first_filled_bit = 0;  ///< One for each of the room's `fillable_pits`.
    Table<DecayId, BitField> phases;
    Table<DecayId, BitField> losses;
    std::uint32_t thing_bits = 0;  ///< What a reset clears fills the key up to here.
    Table<VarId, BitField> vars;   ///< Each counts from its var's `min`.
    Table<ScaleId, std::uint32_t> scale_bit;
    BitField
        place;  ///< The first player's. Those of the others follow it, as their loads and hands do below.
    /// Where things decay, one for each `never`: it held for a moment while the last command took its time.
    std::uint32_t first_glimpse_bit = 0;
    std::uint32_t glimpse_bits = 0;
    std::uint32_t key_bits = 0;
    std::uint32_t key_words = 0;

    std::uint32_t first_door_bit = 0;
    // These are offsets in words. What depends on the things alone comes last, from `load` on.
    std::uint32_t signals = 0;
    std::uint32_t load = 0;
    std::uint32_t hands_used = 0;
    std::uint32_t pan_weights = 0;
    std::uint32_t blocked = 0;  ///< On a map: a set of places, with a block on each.
    std::uint32_t wedged = 0;   ///< On a map: a set of doorways, with something lying in each.
    std::uint32_t words = 0;
};

}  // namespace steelyard::search
