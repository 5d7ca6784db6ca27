#pragma once

#include <vector>

#include "steelyard/carry/pickup.hpp"
#include "world/room_data.hpp"

namespace steelyard {

class WorldState;

/// A copy of what an actor carries, which can be changed and packed into its containers. How things are
/// packed follows from the counts alone, so it needs no state.
class Luggage {
public:
    struct Packed {
        Weight load = 0;
        /// How much lighter the containers make the load.
        Weight relief = 0;
        /// The bag's slots that are used by what is in no container.
        Count slots_used = 0;
        /// What is in all containers of the kind that was asked about.
        std::vector<ThingCount> contents{};
    };

    Luggage(const WorldState& state, ActorId actor);

    /// A negative count takes things away, but no more than there are.
    void add(ThingId thing, Count count);
    /// Whether any of these containers accepts the thing.
    [[nodiscard]] bool can_stow(ThingId thing) const;
    /// Fills each container in turn, with the things in the order of their ids.
    [[nodiscard]] Packed packed(ThingId asked_about = {}) const;
    /// How many more fit, so that neither the load nor the bag's stacks grow past their limits.
    [[nodiscard]] Pickup pickup(ThingId thing, Count wanted, Weight limit, Count slots) const;

private:
    [[nodiscard]] bool accepts(const ContainerDefinition& container, ThingId thing) const;
    [[nodiscard]] Count count_of(ThingId thing) const;
    /// What one container takes of each of `loose`.
    [[nodiscard]] std::vector<Count> filling(const ContainerDefinition& container,
                                             std::span<const ThingCount> loose) const;
    /// Takes out of `loose` what all containers of a kind hold, and returns how much lighter that is in them.
    [[nodiscard]] Weight fill(const ContainerDefinition& container, std::vector<ThingCount>& loose) const;

    const WorldState& state_;
    /// It is sorted by thing.
    std::vector<ThingCount> things_;
};

}  // namespace steelyard
