#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "steelyard/carry/catalog.hpp"

namespace steelyard {

/// What a `Catalog` holds.
struct CatalogData {
    [[nodiscard]] static const CatalogData& of(const Catalog& catalog) { return *catalog.data_; }

    /// Checks a container or an equipment slot. The error is worded to follow its name.
    [[nodiscard]] std::optional<std::string> validate(const Container& inside) const;

    Table<ItemId, Item> items;
    /// A hash of each name. It is mixed into stack ids, so that an id never refers to another item.
    Table<ItemId, std::uint32_t> stamps;
    /// How many of each item fit in one slot.
    Table<ItemId, Count> stack_sizes;
    /// How many items come before each in order of name.
    Table<ItemId, std::uint32_t> name_ranks;
    std::vector<ItemId> containers;
    std::map<std::string, ItemId, std::less<>> ids;
    std::set<std::string> tags;
};

/// Whether instances of the item can differ, so that each is a stack of its own.
[[nodiscard]] inline bool is_individual(const Item& item) {
    return item.is_unique || item.container;
}

/// The largest stack allowed, ignoring `max_stack`. This bound keeps sums of weights from overflowing.
[[nodiscard]] Count largest_stack(const Item& item);

/// Whether the filter has the item's name, or one of its tags.
[[nodiscard]] bool names(const Container& inside, const Item& item);

[[nodiscard]] inline bool accepts(const Container& inside, const Item& item) {
    return inside.accepts.empty() || names(inside, item);
}

[[nodiscard]] constexpr bool is_weight_of_one(Weight weight) {
    return weight >= 0 && weight <= Item::most_in_stack;
}

}  // namespace steelyard
