#include "steelyard/carry/stamina.hpp"

#include <algorithm>

#include "base/envelope.hpp"
#include "carry/weight_limit.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard {
namespace {

constexpr std::int64_t millis_in_second = 1000;
constexpr std::int64_t reserve_in_point = Fraction::parts_in_one * millis_in_second;

std::int64_t reserve_over(Millis time, Fraction rate) {
    return saturating::multiply(std::max<Millis>(0, time), rate.parts);
}

}  // namespace

Result<Stamina, std::string> Stamina::create(const StaminaRules& rules) {
    struct Setting {
        std::string_view name;
        std::int64_t value;
        std::int64_t low;
        std::int64_t high = StaminaRules::largest_setting;
    };
    for (const auto& [name, value, low, high] :
         {Setting{"maximum", rules.maximum, 1}, Setting{"drain", rules.drain, 0},
          Setting{"weight_drain_percent", rules.weight_drain_percent, 0},
          Setting{"recovery", rules.recovery, 0},
          Setting{"exhausted_speed_percent", rules.exhausted_speed_percent, 0, 100},
          Setting{"recovered_percent", rules.recovered_percent, 1, 100}}) {
        if (value < low || value > high) {
            return failure(std::string(name) + " must be from " + std::to_string(low) + " to " +
                           std::to_string(high));
        }
    }
    if ((rules.weight == WeightEffect::slows) != (rules.weight_drain_percent == 0)) {
        return failure(
            std::string("weight_drain_percent must be above 0 if weight drains, and 0 if it only slows"));
    }
    return Stamina(rules);
}

Stamina::Stamina(const StaminaRules& rules) : rules_(rules), reserve_(rules.maximum * reserve_in_point) {}

Fraction Stamina::drain_rate(Weight load, const CarryRules& carry) const {
    const std::int64_t extra_at_limit =
        rules_.drain * Fraction::from_percent(rules_.weight_drain_percent).parts;
    return {(rules_.drain * Fraction::parts_in_one) +
            overload_penalty(load, carry, extra_at_limit, Rounding::down)};
}

void Stamina::move(Millis time, Weight load, const CarryRules& carry) {
    reserve_ -= std::min(reserve_, reserve_over(time, drain_rate(load, carry)));
    if (reserve_ == 0) exhausted_ = true;
}

void Stamina::rest(Millis time) {
    const std::int64_t full = rules_.maximum * reserve_in_point;
    reserve_ += std::min(full - reserve_, reserve_over(time, {rules_.recovery * Fraction::parts_in_one}));
    if (reserve_ * 100 >= full * rules_.recovered_percent) exhausted_ = false;
}

Fraction Stamina::level() const {
    return {reserve_ / millis_in_second};
}

Fraction Stamina::speed(Weight load, const CarryRules& carry) const {
    const Fraction laden = speed_of(rules_.weight == WeightEffect::drains ? 0 : load, carry);
    if (!exhausted_) return laden;
    const Fraction tired{laden.parts * rules_.exhausted_speed_percent / 100};
    return std::max(tired, Fraction::from_percent(carry.min_speed_percent));
}

Bytes Stamina::save() const {
    return seal(Format::stamina, encoded(std::pair{reserve_, exhausted_}));
}

Result<void, ReadError> Stamina::restore(ByteView save) {
    const auto read = unsealed<std::pair<std::int64_t, bool>>(Format::stamina, save);
    if (!read) return failure(read.error());
    if (read->first < 0) return failure(malformed(Format::stamina, "its level is negative"));
    reserve_ = std::min(read->first, rules_.maximum * reserve_in_point);
    exhausted_ = read->second;
    return {};
}

}  // namespace steelyard
