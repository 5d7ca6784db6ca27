#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "steelyard/carry/catalog.hpp"
#include "steelyard/carry/error.hpp"

// The types in an `Inventory`'s requests and results.
namespace steelyard {

/// A handle to a stack in one inventory. It stays valid across moves within that inventory, saves and copies.
/// It becomes invalid once the stack is used up, merged away or handed over. A default one is null. In
/// another inventory, or after restoring a save older than the stack, it is either invalid or refers to some
/// stack of the same item.
struct StackId {
    std::uint32_t index = UINT32_MAX;
    std::uint32_t generation = 0;

    constexpr explicit operator bool() const { return index != UINT32_MAX; }
    friend constexpr bool operator==(StackId, StackId) = default;
};

/// What a carrier holds that is neither worn nor in a container.
struct Bag {
    friend constexpr bool operator==(Bag, Bag) = default;
};

/// Where things go: the bag, an equipment slot or a container. Naming a stack that is not a container merges
/// the things into that stack.
using Pocket = std::variant<Bag, SlotId, StackId>;

/// Some things that an inventory holds, and the pocket that they should go into.
struct Lot {
    /// Given an item, the things come from any of its stacks: partial ones first, and worn ones last.
    constexpr Lot(ItemId item, Count how_many = 1, Pocket target = {})
        : what(item), count(how_many), into(target) {}
    constexpr Lot(StackId stack, Count how_many = no_limit, Pocket target = {})
        : what(stack), count(how_many), into(target) {}

    std::variant<ItemId, StackId> what;
    Count count;  ///< `no_limit` means all that there are.
    Pocket into;
};

/// One instance of a unique item, to be picked up from the game's world.
struct Specimen {
    /// Pass this as the weight to use the item's weight from the catalog.
    static constexpr Weight catalog_weight = INT64_MIN;

    ItemId item;
    Weight weight = catalog_weight;
    std::int64_t state = 0;
};

/// The result of a pickup or a move.
struct Placed : Pickup {
    /// The pocket whose weight limit, slots or filter cut it short. The hard limit belongs to the bag.
    Pocket limited_by{};
    /// The first stack that received anything, or a null id if nothing moved.
    StackId stack{};

    friend constexpr bool operator==(const Placed&, const Placed&) = default;
};

struct TradeRefusal {
    /// Whether it is the other inventory that lacks something, or could not hold what it would get.
    bool is_theirs = false;
    /// Why the request is invalid. If this is empty, the trade would break `limit` instead.
    std::optional<CarryError> error{};
    Limit limit = Limit::none;
    Pocket limited_by{};

    friend constexpr bool operator==(const TradeRefusal&, const TradeRefusal&) = default;
};

/// A stack as it is now.
struct Stack {
    StackId id{};
    ItemId item{};
    Count count = 0;
    Pocket in{};
    /// How many containers are around it.
    std::size_t depth = 0;
    /// The weight of one, without its contents.
    Weight each = 0;
    /// The weight of a container's contents, before `contents_percent`.
    Weight contents = 0;
    /// The weight that the stack adds to its pocket. The stacks of depth 0 add up to the load.
    Weight weight = 0;
    /// For a unique item, any number that the game chooses, such as wear or a key into its own tables.
    std::int64_t state = 0;

    friend constexpr bool operator==(const Stack&, const Stack&) = default;
};

}  // namespace steelyard
