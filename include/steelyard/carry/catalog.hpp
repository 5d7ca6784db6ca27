#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/id.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/carry/bonus.hpp"
#include "steelyard/carry/data.hpp"
#include "steelyard/carry/pickup.hpp"

namespace steelyard {

using ItemId = Id<struct ItemTag>;

/// The inside of a pouch, a quiver or a chest.
struct Container {
    /// The most that its contents may weigh, before `contents_percent`.
    Weight limit = no_limit;
    /// How many stacks it holds.
    Count slots = no_limit;
    /// The percentage of the contents' weight that the carrier feels, from 0 to 100. The total is rounded up.
    std::int64_t contents_percent = 100;
    /// The names and tags of the items that can be put directly into it. If it is empty, any item can.
    std::vector<std::string> accepts{};
};

/// A kind of thing that can be carried.
struct Item {
    /// The upper limit on both a stack's count and its weight without contents.
    static constexpr std::int64_t most_in_stack = 1'000'000'000'000;

    std::string name;
    Weight weight = 0;
    /// How many fit in one slot. Containers, unique items and items with a bonus never stack.
    Count max_stack = no_limit;
    /// Labels of your choice, which containers and equipment slots can list in `accepts`.
    std::vector<std::string> tags{};
    /// The bonus applies while the item is in an equipment slot whose `accepts` has its name or one of its
    /// tags.
    Bonus bonus{};
    /// If true, each instance has its own weight and state.
    bool is_unique = false;
    std::optional<Container> container{};
    /// The data that each new one starts with.
    std::vector<Datum> data{};
    /// If true, a stack of it in an equipment slot that `is_hand` takes up another hand too.
    bool is_two_handed = false;
};

struct CatalogData;

/// The definitions of all of a game's items. A catalog is immutable, so copies are cheap and safe on any
/// thread.
class Catalog {
public:
    /// Fails with an English message if an item is invalid.
    [[nodiscard]] static Result<Catalog, std::string> create(std::vector<Item> items);

    /// Returns a null id if there is no such name.
    [[nodiscard]] ItemId find(std::string_view name) const;
    /// The ids follow the order of the items given to `create`.
    [[nodiscard]] IdRange<ItemId> ids() const;
    /// The id must be one of `ids`.
    [[nodiscard]] const Item& operator[](ItemId id) const;

private:
    friend struct CatalogData;
    explicit Catalog(std::shared_ptr<const CatalogData> data);

    std::shared_ptr<const CatalogData> data_;
};

}  // namespace steelyard
