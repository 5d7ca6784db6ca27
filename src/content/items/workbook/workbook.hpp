#pragma once

#include <functional>
#include <optional>
#include <string>

#include "content/items/sheet.hpp"

namespace steelyard::content {

/// Unpacks a part by a name such as "xl/workbook.xml", in any case, but no more than `most` bytes of it.
/// Fails with a message.
using PartReader = std::function<Result<std::string, std::string>(const std::string& name, std::size_t most)>;

/// Reads the sheet of that name, in any case. If no name is given, it reads the only sheet that has a table.
[[nodiscard]] Sheet read_workbook(const PartReader& parts, const std::optional<std::string>& sheet_name,
                                  const ColumnChoice& choice);

}  // namespace steelyard::content
