#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "steelyard/base/work.hpp"

namespace steelyard::economy {

/// Whole numbers by index. Those that are left out are 0.
using SparseVector = std::map<std::size_t, std::int64_t>;

/// Looks for a number of times to take each column, none negative, such that the sum of the columns is
/// nowhere below 0 and somewhere above. The result is empty if there is no such way. It is missing if `work`
/// ran out, or if a number would not fit in 64 bits. Nothing is rounded.
[[nodiscard]] std::optional<SparseVector> find_surplus(std::span<const SparseVector> columns, Work& work);

}  // namespace steelyard::economy
