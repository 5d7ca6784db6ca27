#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "steelyard/carry/catalog.hpp"
#include "steelyard/carry/error.hpp"

// The words in which an `Inventory` is asked for things, and answers.
namespace steelyard {

/// A stack in one inventory. It outlasts moves within that inventory, saves and copies. Once the stack is
/// used up, merged away or handed over, it names nothing. A default one is false. In another inventory, or
/// after restoring a save from before its time, it names nothing or some stack of the same item.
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

/// Where things go: the bag, an equipment slot or a container. A stack that is no container can be added to.
using Pocket = std::variant<Bag, SlotId, StackId>;

/// Things that an inventory has, and where they are to go.
struct Lot {
    /// An item is drawn from all of its stacks: partial ones first, and worn ones last.
    constexpr Lot(ItemId item, Count how_many = 1, Pocket target = {})
        : what(item), count(how_many), into(target) {}
    constexpr Lot(StackId stack, Count how_many = no_limit, Pocket target = {})
        : what(stack), count(how_many), into(target) {}

    std::variant<ItemId, StackId> what;
    Count count;  ///< `no_limit` for all that there are.
    Pocket into;
};

/// One unique item, as it is when it comes from the game's world.
struct Specimen {
    /// In place of a weight: the one that the catalog gives the item.
    static constexpr Weight catalog_weight = INT64_MIN;

    ItemId item;
    Weight weight = catalog_weight;
    std::int64_t state = 0;
};

/// How a pickup or a move went.
struct Placed : Pickup {
    /// Whose limit, slots or filter cut it short. The hard limit is the bag's.
    Pocket limited_by{};
    /// The first stack that got any.
    StackId stack{};

    friend constexpr bool operator==(const Placed&, const Placed&) = default;
};

struct TradeRefusal {
    /// Whether it is the other inventory that lacks something, or could not hold what it would get.
    bool is_theirs = false;
    /// What is wrong with the request. With none, the end state breaks a limit.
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
    /// Of one, without contents.
    Weight each = 0;
    /// What a container holds, before its percentage.
    Weight contents = 0;
    /// What it adds to its pocket. Those of depth 0 add up to the load.
    Weight weight = 0;
    /// Of a unique item: any number, such as its wear, or a key into the game's own tables.
    std::int64_t state = 0;

    friend constexpr bool operator==(const Stack&, const Stack&) = default;
};

}  // namespace steelyard
