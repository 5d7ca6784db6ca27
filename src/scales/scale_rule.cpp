#include "steelyard/scales/scale_rule.hpp"

#include <algorithm>

namespace steelyard {

std::string ScaleRule::text(ScaleLoad load) const {
    const std::string shown = std::to_string(load.left) + " / ";
    if (kind == Kind::balance) return shown + std::to_string(load.right);
    if (band.high == band.low || band.high == no_limit) return shown + std::to_string(band.low);
    return shown + std::to_string(std::max<Weight>(0, band.low)) + ".." + std::to_string(band.high);
}

}  // namespace steelyard
