#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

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

/// As a position in a pocket, this tops up the stacks there and then uses the lowest positions that are free.
inline constexpr Count any_position = INT64_MIN;

/// Where a request sends things: a pocket, one position in a pocket as in `{Bag{}, 7}`, or `anywhere`.
struct Destination : Pocket {
    constexpr Destination() = default;
    constexpr Destination(Pocket pocket, Count at = any_position) : Pocket(pocket), position(at) {}
    constexpr Destination(Bag bag) : Pocket(bag) {}
    constexpr Destination(SlotId slot) : Pocket(slot) {}
    constexpr Destination(StackId stack) : Pocket(stack) {}

    /// A position takes one stack at most. Things merge with a stack that is there, if they can.
    Count position = any_position;
    /// If true, the pocket and the position are not used.
    bool is_anywhere = false;
};

/// Lets the inventory choose. Things go first to the pockets whose `accepts` names them, then onto other
/// stacks that have room, then into the bag, and last into containers that accept anything. Worn containers
/// come before others. Nothing is equipped, and within one inventory nothing stays in the pocket that it is
/// in.
inline constexpr Destination anywhere = [] {
    Destination chosen;
    chosen.is_anywhere = true;
    return chosen;
}();

/// Some things that an inventory holds, and the pocket that they should go into.
struct Lot {
    /// Given an item, the things come from any of its stacks: partial ones first, and worn ones last.
    constexpr Lot(ItemId item, Count how_many = 1, Destination target = {})
        : what(item), count(how_many), into(target) {}
    constexpr Lot(StackId stack, Count how_many = no_limit, Destination target = {})
        : what(stack), count(how_many), into(target) {}

    std::variant<ItemId, StackId> what;
    Count count;  ///< `no_limit` means all that there are.
    Destination into;
};

/// Things that differ from the catalog's, to be picked up from the game's world. Any item can have data, but
/// only a unique one has a weight or a state of its own.
struct Specimen {
    /// Pass this as the weight to use the item's weight from the catalog.
    static constexpr Weight catalog_weight = INT64_MIN;

    ItemId item;
    Weight weight = catalog_weight;
    std::int64_t state = 0;
    /// This is added to the catalog's data, and replaces any of the same name.
    std::vector<Datum> data{};
    Count count = 1;
};

enum class SortOrder : std::uint8_t {
    catalog,  ///< In the order of the catalog's items.
    name,     ///< By the bytes of the items' names.
    weight,   ///< The heaviest stack first.
};

/// The result of a pickup or a move.
struct Placed : Pickup {
    /// The pocket whose weight limit, slots or filter cut it short. The hard limit belongs to the bag.
    Pocket limited_by{};
    /// The first stack that received anything, or a null id if nothing moved.
    StackId stack{};

    friend constexpr bool operator==(const Placed&, const Placed&) = default;
};

/// Why a trade or a swap cannot be made.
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
    /// Where it lies in its pocket, from 0. It is below the pocket's slots, unless all of those are full.
    Count position = 0;

    friend constexpr bool operator==(const Stack&, const Stack&) = default;
};

/// What one call did to one stack. A stack that is new or gone has the same place before and after.
struct ContentsChanged {
    StackId stack{};
    ItemId item{};
    Count count_before = 0;  ///< It is 0 for a new stack.
    Count count = 0;         ///< It is 0 for a stack that is gone.
    Pocket in_before{};
    Pocket in{};
    Count position_before = 0;
    Count position = 0;
    /// Whether its data, its state or its own weight was changed.
    bool is_edited = false;

    friend constexpr bool operator==(const ContentsChanged&, const ContentsChanged&) = default;
};

}  // namespace steelyard
