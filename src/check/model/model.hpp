#pragma once

#include <array>
#include <exception>
#include <functional>
#include <optional>

#include "check/model/layout.hpp"
#include "check/model/place_classes.hpp"
#include "check/search_meter.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::search {

/// A spawn needed more `Headroom`. The search starts again with a wider key.
struct Outgrown : std::exception {
    explicit Outgrown(ThingId which) : thing(which) {}

    ThingId thing;
};

/// The most players in a room that can be searched.
inline constexpr std::size_t most_players = 4;

/// Everything about a room that a search works out once.
struct Model {
    /// Models searches from this world's state. Its room must outlive the model.
    Model(const World& world, const Headroom& headroom, AlikeThings alike = AlikeThings::merged);

    [[nodiscard]] Slot slot_of(ThingClassId kind, Spot spot) const {
        if (spot.carrier) return carried + spot.carrier.index();
        return spot.place ? floors.place_for(kind, spot.place).index() + 1 : gone;
    }

    [[nodiscard]] Spot spot_of(Slot slot) const {
        return slot >= carried ? Spot::with(ActorId{slot - carried}) : Spot::on(PlaceId{slot - 1});
    }

    [[nodiscard]] bool is_team() const { return players > 1; }

    const RoomData& room;
    RuleAnalysis rules;
    std::size_t players;
    /// Each player's rules, without gear or modifiers.
    std::array<CarryRules, most_players> carry{};
    Inventory inventory;
    ThingClasses thing_classes;
    PlaceClasses place_classes;
    FloorClasses floors;
    PlaceBits places;
    Layout layout;
    /// The slot of the first player's hands. Those of the others follow it.
    Slot carried;
    /// What a move counts for against `SearchLimits::moves`.
    std::uint64_t cost_of_move = 1;
};

using Task = std::function<void(const Model&, SearchMeter&)>;

/// Runs searches from a world, and takes the moves that they try off the options' limit. Returns the limit
/// that ended them, if one did. The task may be run several times, so it must start afresh each time.
std::optional<SearchLimits::Kind> attempt(const World& root, CheckOptions& options, const Task& task,
                                          AlikeThings alike = AlikeThings::merged);

}  // namespace steelyard::search
