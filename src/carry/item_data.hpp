#pragma once

#include <span>
#include <vector>

#include "steelyard/carry/data.hpp"

namespace steelyard {

/// The data of an item or a stack, in order of name.
using ItemData = std::vector<Datum>;
using DataView = std::span<const Datum>;

/// Adds each datum, in place of any of the same name. It fails on an empty name, or on too many names.
[[nodiscard]] bool add_data(ItemData& data, DataView more);
/// Puts data in order of name. It fails as `add_data` does, and on a name that is there twice.
[[nodiscard]] bool put_in_order(ItemData& data);

/// Orders by names and then by values. The result is below 0, 0 or above 0, as that of `strcmp`.
[[nodiscard]] int compare_data(DataView left, DataView right);
[[nodiscard]] inline bool is_same_data(DataView left, DataView right) {
    return left.size() == right.size() && (left.empty() || compare_data(left, right) == 0);
}

}  // namespace steelyard
