#pragma once

#include <map>
#include <span>
#include <utility>

#include "production/factory.hpp"
#include "world/room_data.hpp"

namespace steelyard::economy {

/// Stands in for the world around one chain, and counts what crosses over. What lies on a place at the start,
/// or what an `only` asks of it, never runs out unless the chain might put that thing there itself.
class Yard final : public production::FactoryQueries, public production::FactoryHost {
public:
    /// What to do with a pile of something that the chain also makes. If it is a catalyst, an endless supply
    /// of it would choke the chain.
    enum class Piles : std::uint8_t { endless, counted_if_made };

    struct Stock {
        Count count = 0;
        bool is_endless = false;
        // These are since counting began.
        Count gained = 0;
        Count lowest = 0;
    };

    Yard(const RoomData& room, std::span<const PartId> parts, Piles piles);

    [[nodiscard]] ThingId first_thing_on(PlaceId place, std::uint32_t from_thing) const override;
    [[nodiscard]] Acceptance acceptance_of(PlaceId place, ThingId thing) const override;
    [[nodiscard]] bool holds(const Expression& /*condition*/) const override { return true; }
    void take(PlaceId place, ThingId thing) override;
    void put(PlaceId place, ThingId thing) override;
    void batch_made(production::MachineId machine, RecipeId recipe) override { ++batches[{machine, recipe}]; }

    void begin_counting();
    /// Whether the places will answer as they have since counting began. A pile that has grown will, if it
    /// was never empty.
    [[nodiscard]] bool will_repeat() const;

    std::map<std::pair<PlaceId, ThingId>, Stock> stocks;
    std::map<std::pair<production::MachineId, RecipeId>, Count> batches;

private:
    void stock_up(const production::Link& link);

    const RoomData& room_;
};

}  // namespace steelyard::economy
