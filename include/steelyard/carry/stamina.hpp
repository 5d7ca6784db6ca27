#pragma once

#include <cstdint>
#include <string>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/carry/burden.hpp"

namespace steelyard {

/// What a load above the capacity does to a carrier.
enum class WeightEffect : std::uint8_t { slows, drains, both };

struct StaminaRules {
    /// The largest value of any setting, which keeps the arithmetic exact.
    static constexpr std::int64_t largest_setting = 1'000'000;

    /// The points in a full bar. It must be 1 or more.
    std::int64_t maximum = 100;
    /// The points lost each second while moving with a load within the capacity.
    std::int64_t drain = 10;
    WeightEffect weight = WeightEffect::slows;
    /// How much faster stamina drains at the hard limit, in percent. It must be 0 if `weight` is `slows`, and
    /// above 0 otherwise.
    std::int64_t weight_drain_percent = 0;
    /// The points regained each second while resting.
    std::int64_t recovery = 20;
    /// The percentage of its speed that an exhausted carrier keeps, from 0 to 100.
    std::int64_t exhausted_speed_percent = 50;
    /// Exhaustion ends once stamina is back to this percentage of the maximum, from 1 to 100.
    std::int64_t recovered_percent = 25;
};

/// A carrier's stamina. Remainders are kept, so the size of the time step changes nothing.
class Stamina {
public:
    /// Stamina starts full. Fails with an English message if a rule is out of range.
    [[nodiscard]] static Result<Stamina, std::string> create(const StaminaRules& rules);

    /// The points lost each second while moving with this load, rounded down.
    [[nodiscard]] Fraction drain_rate(Weight load, const CarryRules& carry) const;

    /// These report time spent moving or resting. A negative time counts as none.
    void move(Millis time, Weight load, const CarryRules& carry);
    void rest(Millis time);

    /// The points that are left, rounded down.
    [[nodiscard]] Fraction level() const;
    /// True from the moment that stamina runs out until `recovered_percent` of it is back.
    [[nodiscard]] bool is_exhausted() const { return exhausted_; }
    /// The fraction of full speed after the load (if weight slows) and exhaustion. It is never below
    /// `min_speed_percent`.
    [[nodiscard]] Fraction speed(Weight load, const CarryRules& carry) const;

    [[nodiscard]] Bytes save() const;
    /// A saved level above the current maximum is clamped. It is safe to pass untrusted bytes, and on failure
    /// nothing changes.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    explicit Stamina(const StaminaRules& rules);

    StaminaRules rules_;
    /// The level, in thousandths of a `Fraction` part, so that a millisecond drains a whole number of them.
    std::int64_t reserve_;
    bool exhausted_ = false;
};

}  // namespace steelyard
