#pragma once

#include <stdexcept>
#include <tuple>

#include "steelyard/carry/inventory.hpp"

namespace steelyard::test {

/// The items of the inventory tests, for a test to patch.
[[nodiscard]] std::vector<Item> sample_items();
[[nodiscard]] const Catalog& sample_catalog();
/// Throws if there is none.
[[nodiscard]] ItemId item(std::string_view name);

/// A back, two hands that hold anything, and two fingers.
[[nodiscard]] std::vector<EquipmentSlot> sample_equipment();
inline constexpr SlotId back{0};
inline constexpr SlotId hand{1};
inline constexpr SlotId fingers{2};
inline constexpr SlotId off_hand{3};

/// With the sample equipment.
[[nodiscard]] Inventory carrier(Count slots = no_limit, const CarryRules& rules = {});
/// With no limits.
[[nodiscard]] Inventory ground();

/// Takes all of them, or throws, and clears the events. Returns the first stack that got any.
StackId stock(Inventory& inventory, std::string_view name, Count count = 1, Destination into = {});

/// Some of everything: gear, containers within containers, a drained can, a stale id and a modifier.
[[nodiscard]] Inventory well_stocked();

inline void must(const Result<void, CarryError>& done) {
    if (!done) throw std::runtime_error(std::string(to_string(done.error())));
}

[[nodiscard]] inline auto summary(const Result<Placed, CarryError>& placed) {
    return std::tuple(placed.value().moved, placed.value().left, placed.value().limit);
}

[[nodiscard]] inline std::vector<CarryEvent> events_of(const Inventory& inventory) {
    return {inventory.events().begin(), inventory.events().end()};
}

}  // namespace steelyard::test
