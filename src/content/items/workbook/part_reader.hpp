#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "steelyard/base/result.hpp"

namespace steelyard::content {

/// Unpacks a part by a name such as "xl/workbook.xml", in any case, but no more than `most` bytes of it.
/// Fails with a message.
using PartReader = std::function<Result<std::string, std::string>(const std::string& name, std::size_t most)>;

}  // namespace steelyard::content
