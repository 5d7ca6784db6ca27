#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "steelyard/check/findings.hpp"
#include "world/room_data.hpp"

// The arithmetic of scales: what would satisfy one, whether or not a player can get it there.
namespace steelyard::search {

/// A thing, or the player's body, as something that could count on a scale.
struct Ingredient {
    ThingId thing;
    Count most = 0;
    Weight weight = 0;
    /// It may also weigh less by any multiple of `loss`, or `lightest`.
    Weight lightest = weight;
    Weight loss = 1;
    bool fits_left = true;
    bool fits_right = false;
};

/// What the scale's pans accept, or start with, or have spawned onto them, of so many of each thing. In a
/// zone, other rooms' blocks are left out. So is all that weighs nothing.
[[nodiscard]] std::vector<Ingredient> ingredients_of(const RoomData& room, const Scale& scale,
                                                     const Table<ThingId, Count>& counts);

/// Null unless this is a zone.
[[nodiscard]] const ZoneRoom* zone_room_of(const RoomData& room, const Scale& scale);

/// The scale's rule, or that of each reading of a weigh-in.
[[nodiscard]] std::vector<ScaleRule> rules_of(const Scale& scale);

struct Combinations {
    std::vector<Combination> found;
    /// False if there are more than were wanted, or if the search gave up.
    bool is_whole = true;

    /// Whether there is any, if that is known.
    [[nodiscard]] std::optional<bool> exist() const {
        return found.empty() && !is_whole ? std::nullopt : std::optional(!found.empty());
    }
};

/// A few milliseconds.
inline constexpr std::uint64_t steps_for_a_scale = 500'000;

/// Those that turn the rule on, with the heaviest things first. It gives up after so many steps.
[[nodiscard]] Combinations combinations_for(const ScaleRule& rule, std::vector<Ingredient> ingredients,
                                            std::size_t wanted, std::uint64_t steps = steps_for_a_scale);
/// Those that put just this on each side. Mirror images are apart.
[[nodiscard]] Combinations combinations_making(ScaleLoad load, std::vector<Ingredient> ingredients,
                                               std::size_t wanted);

/// Of a thing, or with none of the player's body.
[[nodiscard]] inline Weight starting_weight_of(const RoomData& room, ThingId thing) {
    return thing ? room.things[thing].weight : room.actors[the_player].weight;
}

/// What lies within both.
[[nodiscard]] Combination common_to(const Combination& first, const Combination& second);

/// Adds a combination to those that a rule has been given, unless it is there. If the rule has no top, just
/// those are kept that hold no other within them. Returns whether it was added.
bool add_if_least(std::vector<Combination>& least, const Combination& combination, const ScaleRule& rule);

/// The same for a combination and its mirror image.
[[nodiscard]] std::vector<Combination::Part> identity_of(const Combination& combination);

}  // namespace steelyard::search
