#pragma once

#include <optional>
#include <string>

#include "content/items/sheet.hpp"
#include "content/items/workbook/part_reader.hpp"

namespace steelyard::content {

/// Reads the sheet of that name, in any case; or with none given, the only one that holds a table.
[[nodiscard]] Result<Sheet, SheetError> read_workbook(const PartReader& parts,
                                                      const std::optional<std::string>& sheet_name,
                                                      const ColumnChoice& choice);

}  // namespace steelyard::content
