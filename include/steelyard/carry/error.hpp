#pragma once

#include <cstdint>
#include <string_view>

namespace steelyard {

/// Why a request was invalid. Such a request changes nothing and raises no event.
enum class CarryError : std::uint8_t {
    bad_rules,      ///< A setting, a modifier or a weight is outside its range.
    bad_count,      ///< The count is below 1, or a split would take the whole stack.
    bad_item,       ///< The catalog has no such item.
    not_carried,    ///< The stack is gone, or there are fewer things than requested.
    no_pocket,      ///< There is no such equipment slot or stack to put things into.
    no_merge,       ///< The target is not another stack of the same item and data, or it does not stack.
    needs_stack,    ///< The request is ambiguous, so pass a `StackId` rather than an `ItemId`.
    not_unique,     ///< Only a unique item has a weight or a state of its own.
    not_empty,      ///< The container's contents would be lost. Move it to another inventory instead.
    inside_itself,  ///< A container cannot go into itself, or into anything that it holds.
    too_deep,       ///< Containers would be nested deeper than `Inventory::deepest`.
    bad_partner,    ///< The other inventory uses a different catalog.
    bad_position,   ///< The position is negative, or not below `Inventory::most_stacks`.
    bad_data,       ///< A datum has no name, or a stack would have more than `Datum::most_in_stack`.
    no_station,     ///< The recipe is made at another station.
};

/// Returns the enumerator's name, such as "bad_count".
[[nodiscard]] std::string_view to_string(CarryError error);

}  // namespace steelyard
