#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include <steelyard.h>

// A program passes input structs of the size that they had in its own header, which may be an older one.
namespace steelyard::capi {

/// The size that an input struct had in the first release. Each struct that has grown has a line below. Its
/// first new member must not lie in the old struct's padding, or the two sizes could not be told apart.
template <class Struct>
inline constexpr std::size_t released_size = sizeof(Struct);
template <>
inline constexpr std::size_t released_size<sy_check_options> = offsetof(sy_check_options, max_milliseconds);
template <>
inline constexpr std::size_t released_size<sy_equipment_slot> = offsetof(sy_equipment_slot, is_hand);
template <>
inline constexpr std::size_t released_size<sy_inventory_rules> =
    offsetof(sy_inventory_rules, reports_contents);
template <>
inline constexpr std::size_t released_size<sy_item> = offsetof(sy_item, data);
template <>
inline constexpr std::size_t released_size<sy_pocket> = offsetof(sy_pocket, position);

/// Returns a whole copy of a struct whose size has been checked. The members that it lacks have their
/// defaults. Read the members that are newer than the first release only from this copy.
template <class Struct>
[[nodiscard]] Struct completed(const Struct* input, sy_status (*init)(Struct*, std::uint32_t)) {
    Struct whole{};
    init(&whole, sizeof whole);
    std::memcpy(&whole, input, input->struct_size);
    return whole;
}

}  // namespace steelyard::capi
