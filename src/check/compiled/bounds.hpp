#pragma once

#include <cstdint>
#include <functional>

#include "rules/expression.hpp"
#include "world/room_data.hpp"

namespace steelyard::search::symbolic {

/// The least and the greatest that a number can be.
struct Bounds {
    std::int64_t low = INT64_MIN;
    std::int64_t high = INT64_MAX;

    [[nodiscard]] constexpr bool is_false() const { return low == 0 && high == 0; }
    [[nodiscard]] constexpr bool is_true() const { return low > 0 || high < 0; }
};

/// Bounds an expression's value, given bounds on its terms. They are safe, and need not be tight.
[[nodiscard]] Bounds bounds_of(const Expression& expression, const std::function<Bounds(Term)>& of_term);

/// False if the condition cannot hold while the thing is carried.
[[nodiscard]] bool lets_through(const RoomData& room, const Expression& condition, ThingId thing);

}  // namespace steelyard::search::symbolic
