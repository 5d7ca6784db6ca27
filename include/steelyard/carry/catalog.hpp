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
#include "steelyard/carry/pickup.hpp"

namespace steelyard {

using ItemId = Id<struct ItemTag>;

/// The inside of a pouch, a quiver or a chest.
struct Container {
    /// The most that its contents may weigh, before `contents_percent`.
    Weight limit = no_limit;
    /// How many stacks it holds.
    Count slots = no_limit;
    /// How much of its contents' weight counts outside it, from 0 to 100. Their sum is rounded up, once.
    std::int64_t contents_percent = 100;
    /// The names and tags of the items that can be put straight into it. With none, any can.
    std::vector<std::string> accepts{};
};

/// A kind of thing that can be carried.
struct Item {
    /// No stack has more things in it, or more weight of its own.
    static constexpr std::int64_t most_in_stack = 1'000'000'000'000;

    std::string name;
    Weight weight = 0;
    /// How many share a slot. Containers, unique items and items with a bonus never do.
    Count max_stack = no_limit;
    /// Any words, for containers and equipment slots to accept it by.
    std::vector<std::string> tags{};
    /// It counts while the item is in an equipment slot that names it, or one of its tags.
    Bonus bonus{};
    /// Each one has a weight and a state of its own.
    bool is_unique = false;
    std::optional<Container> container{};
};

struct CatalogData;

/// All of a game's items. Copies are cheap and share them, and are safe to use from any number of threads.
class Catalog {
public:
    /// Fails with what is wrong, in English.
    [[nodiscard]] static Result<Catalog, std::string> create(std::vector<Item> items);

    /// False if there is no such name.
    [[nodiscard]] ItemId find(std::string_view name) const;
    /// In the order given to `create`.
    [[nodiscard]] IdRange<ItemId> ids() const;
    /// The id must be one of `ids`.
    [[nodiscard]] const Item& operator[](ItemId id) const;

private:
    friend struct CatalogData;
    explicit Catalog(std::shared_ptr<const CatalogData> data);

    std::shared_ptr<const CatalogData> data_;
};

}  // namespace steelyard
