#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "carry/stored_bonus.hpp"
#include "steelyard/carry/inventory.hpp"

namespace steelyard {

/// What a save of an `Inventory` holds.
struct InventorySave {
    struct Entry {
        /// The index of its `StackId`.
        std::uint32_t index = 0;
        /// The name of its equipment slot, which is empty for the bag; or the index of its container.
        std::variant<std::string, std::uint32_t> in{};
        std::string item{};
        Count count = 0;
        /// It is saved only if it differs from the catalog's, so that a patch can change the default.
        std::optional<Weight> weight{};
        std::int64_t state = 0;
    };

    /// The generation of every node, vacant ones included, so that a stale id stays stale.
    std::vector<std::uint32_t> generations{};
    /// Each container comes before its contents.
    std::vector<Entry> stacks{};
    std::optional<Weight> capacity{};
    std::vector<Modifier> modifiers{};
};

auto stored_members(Either<InventorySave::Entry> auto& entry) {
    return std::tie(entry.index, entry.in, entry.item, entry.count, entry.weight, entry.state);
}

auto stored_members(Either<Modifier> auto& modifier) {
    return std::tie(modifier.name, modifier.bonus, modifier.time_left);
}

auto stored_members(Either<InventorySave> auto& save) {
    return std::tie(save.generations, save.stacks, save.capacity, save.modifiers);
}

}  // namespace steelyard
