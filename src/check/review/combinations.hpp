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
    ActorId player{};  ///< As in `Combination::Part`.
};

/// Lists what the scale's pans accept, start with, or have spawned onto them, given a count of each thing. It
/// leaves out what weighs nothing and, in a zone, other rooms' blocks.
[[nodiscard]] std::vector<Ingredient> ingredients_of(const RoomData& room, const Scale& scale,
                                                     const Table<ThingId, Count>& counts);

/// The zone's room that holds the scale, or null if this is not a zone.
[[nodiscard]] const ZoneRoom* zone_room_of(const RoomData& room, const Scale& scale);

/// By thing, whether it belongs to a zone's room other than `here`, and can never leave that room.
[[nodiscard]] std::vector<bool> things_shut_away(const RoomData& room, const ZoneRoom* here);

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

/// This many steps take a few milliseconds.
inline constexpr std::uint64_t steps_for_a_scale = 500'000;

/// The combinations that turn the rule on, with the heaviest things first. It gives up after `steps`.
[[nodiscard]] Combinations combinations_for(const ScaleRule& rule, std::vector<Ingredient> ingredients,
                                            std::size_t wanted, std::uint64_t steps = steps_for_a_scale);
/// The combinations that put exactly this load on each side. Mirror images count as two.
[[nodiscard]] Combinations combinations_making(ScaleLoad load, std::vector<Ingredient> ingredients,
                                               std::size_t wanted);

[[nodiscard]] inline Weight starting_weight_of(const RoomData& room, const Combination::Part& part) {
    return part.thing ? room.things[part.thing].weight
                      : room.actors[part.player ? part.player : the_player].weight;
}

/// The parts that both combinations have.
[[nodiscard]] Combination common_to(const Combination& first, const Combination& second);

/// Adds a combination to a rule's list unless it is there, and returns whether it did. If the rule has no
/// upper limit, the list keeps only combinations that contain no other.
bool add_if_least(std::vector<Combination>& least, const Combination& combination, const ScaleRule& rule);

/// A value that is equal for a combination and its mirror image.
[[nodiscard]] std::vector<Combination::Part> identity_of(const Combination& combination);

}  // namespace steelyard::search
