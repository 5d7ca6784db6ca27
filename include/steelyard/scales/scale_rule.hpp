#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "steelyard/base/saturating.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// A range of readings, inclusive at both ends.
struct Band {
    Weight low = 0;
    Weight high = 0;

    [[nodiscard]] constexpr bool contains(Weight reading) const { return reading >= low && reading <= high; }

    [[nodiscard]] constexpr Band widened(Weight by) const {
        return {saturating::subtract(low, by), saturating::add(high, by)};
    }
};

/// The weight on each side of a scale. With a single pan, `right` is 0.
struct ScaleLoad {
    Weight left = 0;
    Weight right = 0;

    [[nodiscard]] constexpr Weight reading() const { return left - right; }

    friend constexpr bool operator==(ScaleLoad, ScaleLoad) = default;
};

/// The rule for when a scale is on. It holds no state: the caller keeps the output, which starts as false,
/// and passes it back in.
///
///     ScaleRule gauge = ScaleRule::at_least(8);
///     gauge.hysteresis = 1;
///     bool on = gauge.output({8}, false);  // true
///     on = gauge.output({7}, on);          // still true
///     gauge.text({7});                     // "7 / 8"
struct ScaleRule {
    enum class Kind : std::uint8_t {
        threshold,  ///< One pan is compared with a number.
        balance,    ///< Two pans are compared with each other.
        reference,  ///< One pan is shown as a beam against a fixed mass.
    };

    Kind kind = Kind::threshold;
    /// The readings at which the scale turns on.
    Band band{};
    /// While the scale is on, the band is wider by this much at each end, which stops flicker.
    Weight hysteresis = 0;
    /// The two sides must total at least this. Hysteresis does not loosen it.
    Weight min_total = 0;
    /// If true, the scale stays on once it has turned on.
    bool latch = false;

    [[nodiscard]] static constexpr ScaleRule between(Weight low, Weight high) {
        return {.band = {low, high}};
    }

    [[nodiscard]] static constexpr ScaleRule at_least(Weight low) { return between(low, no_limit); }

    [[nodiscard]] static constexpr ScaleRule equals(Weight target, Weight tolerance = 0) {
        return {.band = Band{target, target}.widened(tolerance)};
    }

    [[nodiscard]] static constexpr ScaleRule balance(Weight tolerance = 0, Weight least_total = 1) {
        return {.kind = Kind::balance, .band = equals(0, tolerance).band, .min_total = least_total};
    }

    [[nodiscard]] static constexpr ScaleRule reference(Weight mass) {
        return {Kind::reference, at_least(mass).band};
    }

    [[nodiscard]] static constexpr ScaleRule exact_reference(Weight mass, Weight tolerance = 0) {
        return {Kind::reference, equals(mass, tolerance).band};
    }

    /// Whether the scale is on now. While not `enabled` it is off unless latched, which is how scales are put
    /// in sequence. Passing the answer back with the same load gives the same answer.
    [[nodiscard]] constexpr bool output(ScaleLoad load, bool was_on, bool enabled = true) const {
        if (was_on && latch) return true;
        if (!enabled || load.left < min_total - load.right) return false;
        return (was_on ? band.widened(hysteresis) : band).contains(load.reading());
    }

    /// Whether the functions above could have made this rule from numbers between 0 and `largest`. A rule
    /// cannot have both a latch and hysteresis.
    [[nodiscard]] constexpr bool valid(Weight largest) const {
        const auto is_up_to = [](Weight value, Weight most) { return value >= 0 && value <= most; };
        return kind <= Kind::reference && band.low >= -largest && band.low <= std::min(band.high, largest) &&
               (band.high == no_limit || is_up_to(band.high, 2 * largest)) &&
               is_up_to(hysteresis, latch ? 0 : largest) &&
               is_up_to(min_total, kind == Kind::balance ? largest : 0);
    }

    /// Whether `output` can depend on `was_on`.
    [[nodiscard]] constexpr bool remembers() const { return latch || hysteresis > 0; }

    /// Returns the reading and its target for display, such as "6 / 8" or "6 / 11..13". A balance shows its
    /// two sides.
    [[nodiscard]] std::string text(ScaleLoad load) const;
};

}  // namespace steelyard
