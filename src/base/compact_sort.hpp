#pragma once

#include <algorithm>
#include <functional>

namespace steelyard {

/// Sorts in a kilobyte less code than `std::ranges::sort` takes for each type, and in more time. It is for
/// work that is done once, since games download the runtime.
template <class Projection = std::identity>
void compact_sort(auto& range, Projection projection = {}) {
    std::ranges::make_heap(range, {}, projection);
    std::ranges::sort_heap(range, {}, projection);
}

}  // namespace steelyard
