#pragma once

#include <optional>

#include "steelyard/scales/scale_view.hpp"

// How a load stands against a rule, for a display.
namespace steelyard {

[[nodiscard]] Weight target_of(const ScaleRule& rule);
[[nodiscard]] Fraction level_of(const ScaleRule& rule, ScaleLoad load);
[[nodiscard]] ScaleReading::Zone zone_of(const ScaleRule& rule, ScaleLoad load);
[[nodiscard]] Fraction tilt_of(const ScaleRule& rule, ScaleLoad load, std::optional<Weight> full_tilt = {});

}  // namespace steelyard
