#pragma once

#include <cstdint>
#include <string>

#include "steelyard/base/id.hpp"
#include "steelyard/base/saturating.hpp"
#include "steelyard/carry/burden.hpp"

namespace steelyard {

/// An equipment slot.
using SlotId = Id<struct SlotTag>;

/// What gear or a modifier does for a carrier. Each part may be negative.
struct Bonus {
    /// The largest magnitude of each member.
    static constexpr std::int64_t largest = 1'000'000'000'000;

    Weight capacity = 0;
    /// A percentage of the capacity after all flat bonuses. Percentages add up; they do not compound.
    std::int64_t capacity_percent = 0;
    Count slots = 0;

    [[nodiscard]] constexpr bool valid() const {
        const auto fits = [](std::int64_t part) { return part >= -largest && part <= largest; };
        return fits(capacity) && fits(capacity_percent) && fits(slots);
    }

    /// Returns this bonus plus `times` of another. A negative `times` subtracts.
    [[nodiscard]] constexpr Bonus plus(const Bonus& other, Count times = 1) const {
        const auto sum = [times](std::int64_t ours, std::int64_t theirs) {
            return saturating::add(ours, saturating::multiply(theirs, times));
        };
        return {sum(capacity, other.capacity), sum(capacity_percent, other.capacity_percent),
                sum(slots, other.slots)};
    }

    friend constexpr bool operator==(const Bonus&, const Bonus&) = default;
};

/// The capacity becomes (capacity + flat) × (100 + percent) / 100, rounded down, and never below 0.
[[nodiscard]] CarryRules with_bonus(CarryRules rules, const Bonus& bonus);

/// Where one part of a capacity comes from.
struct CapacityPart {
    enum class Source : std::uint8_t { base, gear, modifier };

    Source source = Source::base;
    std::string name{};  ///< The name of the item or the modifier.
    Bonus bonus{};
    /// What this part adds, its percentage included. A carrier's parts add up to its capacity.
    Weight amount = 0;

    friend bool operator==(const CapacityPart&, const CapacityPart&) = default;
};

}  // namespace steelyard
