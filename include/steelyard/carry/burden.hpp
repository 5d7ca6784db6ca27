#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/id.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// How much a carrier can bear. The functions below want rules that are `valid`, and a load of 0 or more.
struct CarryRules {
    /// The comfortable load. 0 or more.
    Weight capacity = 100;
    /// The most that can be picked up, as a share of the capacity. 100 or more.
    std::int64_t hard_limit_percent = 150;
    /// The floor under the speed. 1 to 100, so that a carrier can always move.
    std::int64_t min_speed_percent = 30;

    [[nodiscard]] constexpr bool valid() const {
        return capacity >= 0 && hard_limit_percent >= 100 && min_speed_percent >= 1 &&
               min_speed_percent <= 100;
    }
};

enum class Burden : std::uint8_t {
    light,     ///< Up to the capacity: full speed.
    burdened,  ///< Between the capacity and the limit: speed falls in a straight line.
    full,      ///< At or over the limit: the floor speed.
};

/// An event, of a world and of an `Inventory` alike. There is at most one for each carrier and change,
/// however far the load or the capacity moved.
struct BurdenChanged {
    ActorId actor;  ///< None from an `Inventory`.
    Burden from;
    Burden to;

    friend constexpr bool operator==(const BurdenChanged&, const BurdenChanged&) = default;
};

/// The burden as one word: its name above.
[[nodiscard]] std::string_view to_string(Burden burden);

/// capacity × percent / 100, rounded down.
[[nodiscard]] Weight hard_limit(const CarryRules& rules);

[[nodiscard]] Burden burden_of(Weight load, const CarryRules& rules);

/// The share of full speed, rounded down.
[[nodiscard]] Fraction speed_of(Weight load, const CarryRules& rules);

}  // namespace steelyard
