#pragma once

#include "base/encoding.hpp"
#include "steelyard/carry/bonus.hpp"

namespace steelyard {

auto stored_members(Either<Bonus> auto& bonus) {
    return std::tie(bonus.capacity, bonus.capacity_percent, bonus.slots);
}

}  // namespace steelyard
