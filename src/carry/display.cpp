#include "steelyard/carry/display.hpp"

#include <algorithm>

#include "base/wide.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard {

std::string to_string(Weight weight, const DisplayUnit& unit) {
    constexpr std::int64_t largest_ratio = 1'000'000'000;
    const Weight per = std::clamp<Weight>(unit.weight, 1, largest_ratio);
    const std::int64_t shown_as = std::clamp<std::int64_t>(unit.shown_as, 1, largest_ratio);
    std::int64_t steps_in_one = 1;
    for (int decimal = 0; decimal < std::min(unit.decimals, 9); ++decimal) steps_in_one *= 10;

    const Weight size = weight < 0 ? saturating::subtract(0, weight) : weight;
    const auto [quotient, remainder] = divide(Wide::product(size, shown_as), Wide::of(per));
    const std::int64_t steps = ((remainder.clamped() * steps_in_one) + (per / 2)) / per;
    const bool is_too_small = size > 0 && quotient == Wide{} && steps == 0;
    const std::int64_t shown_steps = is_too_small ? 1 : steps;

    std::string text = weight < 0 ? "-" : "";
    if (is_too_small) text.insert(0, weight < 0 ? ">" : "<");
    text += std::to_string(saturating::add(quotient.clamped(), shown_steps / steps_in_one));
    if (shown_steps % steps_in_one != 0) {
        std::string digits = std::to_string(steps_in_one + shown_steps);
        digits.erase(digits.find_last_not_of('0') + 1).front() = unit.decimal_mark;
        text += digits;
    }
    return unit.symbol.empty() ? text : text + ' ' + unit.symbol;
}

}  // namespace steelyard
