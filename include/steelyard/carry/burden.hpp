#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/id.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// How much a carrier can carry. The functions below require `valid` rules, and a load of 0 or more.
struct CarryRules {
    /// The heaviest load that can be carried at full speed. It must be 0 or more.
    Weight capacity = 100;
    /// The most that can be picked up, as a percentage of the capacity. It must be 100 or more.
    std::int64_t hard_limit_percent = 150;
    /// The speed at the hard limit, in percent. It must be from 1 to 100, so that a carrier can always move.
    std::int64_t min_speed_percent = 30;

    [[nodiscard]] constexpr bool valid() const {
        return capacity >= 0 && hard_limit_percent >= 100 && min_speed_percent >= 1 &&
               min_speed_percent <= 100;
    }
};

enum class Burden : std::uint8_t {
    light,     ///< Up to the capacity: full speed.
    burdened,  ///< Between the capacity and the hard limit: speed falls linearly.
    full,      ///< At or over the hard limit: the minimum speed.
};

/// A carrier's `Burden` has changed. Both `World` and `Inventory` raise this event. One change raises at most
/// one for each carrier, however far the load or the capacity moved.
struct BurdenChanged {
    ActorId actor;  ///< It is null in an event from an `Inventory`.
    Burden from;
    Burden to;

    friend constexpr bool operator==(const BurdenChanged&, const BurdenChanged&) = default;
};

/// Returns the enumerator's name, such as "light".
[[nodiscard]] std::string_view to_string(Burden burden);

/// Returns capacity × hard_limit_percent / 100, rounded down.
[[nodiscard]] Weight hard_limit(const CarryRules& rules);

[[nodiscard]] Burden burden_of(Weight load, const CarryRules& rules);

/// Returns the fraction of full speed that the load allows, rounded down.
[[nodiscard]] Fraction speed_of(Weight load, const CarryRules& rules);

}  // namespace steelyard
