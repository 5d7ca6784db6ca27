#pragma once

#include <cstdint>
#include <string_view>

namespace steelyard {

/// Why a request was turned down. Such a request changes nothing and raises no event.
enum class CarryError : std::uint8_t {
    bad_rules,      ///< A setting, a modifier or a weight is outside its range.
    bad_count,      ///< Below 1, or for a split not below the stack's.
    bad_item,       ///< The catalog has no such item.
    not_carried,    ///< The stack is gone, or there are fewer than are to be given up.
    no_pocket,      ///< There is no such equipment slot or stack to put things into.
    no_merge,       ///< Only another stack of the same item can be added to, and only if that item stacks.
    needs_stack,    ///< It matters which one is meant, so name the stack and not the item.
    not_unique,     ///< Only a unique item has a weight or a state of its own.
    not_empty,      ///< The container's contents would be lost. Move it to another inventory instead.
    inside_itself,  ///< A container cannot go into itself, or into anything that it holds.
    too_deep,       ///< Containers would be nested deeper than `Inventory::deepest`.
    bad_partner,    ///< The other inventory has another catalog.
};

/// The error as one word: its name above.
[[nodiscard]] std::string_view to_string(CarryError error);

}  // namespace steelyard
