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

    /// 1 or more.
    std::int64_t maximum = 100;
    /// Points a second while moving with no more than the capacity.
    std::int64_t drain = 10;
    WeightEffect weight = WeightEffect::slows;
    /// How much faster it drains at the limit. It must be above 0 if weight drains, and 0 if it only slows.
    std::int64_t weight_drain_percent = 0;
    /// Points a second while resting.
    std::int64_t recovery = 20;
    /// The share of its speed that an exhausted carrier keeps. 0 to 100.
    std::int64_t exhausted_speed_percent = 50;
    /// Exhaustion ends once this share of the maximum is back. 1 to 100.
    std::int64_t recovered_percent = 25;
};

/// A carrier's stamina. Remainders are kept, so the size of the time step changes nothing.
class Stamina {
public:
    /// It starts full. Fails with what is wrong, in English.
    [[nodiscard]] static Result<Stamina, std::string> create(const StaminaRules& rules);

    /// Points a second while moving with this load, rounded down.
    [[nodiscard]] Fraction drain_rate(Weight load, const CarryRules& carry) const;

    /// Time spent moving, or resting. A negative time counts as none.
    void move(Millis time, Weight load, const CarryRules& carry);
    void rest(Millis time);

    /// In points, rounded down.
    [[nodiscard]] Fraction level() const;
    /// From the moment it runs out until `recovered_percent` is back.
    [[nodiscard]] bool is_exhausted() const { return exhausted_; }
    /// The speed that the load allows, if weight slows, less what exhaustion takes; never below the floor.
    [[nodiscard]] Fraction speed(Weight load, const CarryRules& carry) const;

    [[nodiscard]] Bytes save() const;
    /// A level above today's maximum becomes that. Safe on any bytes; on failure it is as it was.
    [[nodiscard]] Result<void, ReadError> restore(ByteView save);

private:
    explicit Stamina(const StaminaRules& rules);

    StaminaRules rules_;
    /// In thousandths of a `Fraction`'s part, so that a millisecond drains whole ones.
    std::int64_t reserve_;
    bool exhausted_ = false;
};

}  // namespace steelyard
