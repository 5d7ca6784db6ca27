#pragma once

#include <cstdint>

namespace steelyard {

/// Why a request was turned down. Such a request changes nothing and raises no event.
enum class CarryError : std::uint8_t {
    bad_rules,    ///< A setting is outside its range.
    bad_count,    ///< Below 1, or more than can be counted.
    bad_item,     ///< No name, a negative weight, or another weight than the carried item of that name.
    not_carried,  ///< More were put down than are carried.
};

}  // namespace steelyard
