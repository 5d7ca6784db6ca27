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

    /// What format 2 adds to an entry.
    struct Details {
        std::uint32_t position = 0;
        /// It is saved only if it differs from the catalog's.
        std::optional<std::vector<Datum>> data{};
    };

    /// The generation of every node, vacant ones included, so that a stale id stays stale.
    std::vector<std::uint32_t> generations{};
    /// Each container comes before its contents.
    std::vector<Entry> stacks{};
    std::optional<Weight> capacity{};
    std::vector<Modifier> modifiers{};
    /// One for each entry. With none, the save is in format 1: each pocket's stacks lie in the order of their
    /// entries from position 0, and have the catalog's data.
    std::vector<Details> details{};
};

auto stored_members(Either<Datum> auto& datum) {
    return std::tie(datum.name, datum.value);
}

auto stored_members(Either<InventorySave::Details> auto& details) {
    return std::tie(details.position, details.data);
}

auto stored_members(Either<InventorySave::Entry> auto& entry) {
    return std::tie(entry.index, entry.in, entry.item, entry.count, entry.weight, entry.state);
}

auto stored_members(Either<Modifier> auto& modifier) {
    return std::tie(modifier.name, modifier.bonus, modifier.time_left);
}

inline void encode(ByteWriter& out, const InventorySave& save) {
    encode(out, save.generations);
    encode(out, save.stacks);
    encode(out, save.capacity);
    encode(out, save.modifiers);
    if (!save.details.empty()) encode(out, save.details);
}

inline void decode(ByteReader& in, InventorySave& save) {
    decode(in, save.generations);
    decode(in, save.stacks);
    decode(in, save.capacity);
    decode(in, save.modifiers);
    if (in.version() >= 2 && !in.rest().empty()) decode(in, save.details);
}

}  // namespace steelyard
