#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/items/workbook/workbook.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::content {

struct ImportOptions {
    GameUnit unit;
    /// The unit of weights that have none in their cell or their heading.
    std::optional<MassUnit> table_unit{};
    DecimalMark decimal_mark = DecimalMark::unknown;
    ColumnChoice columns{};
    bool round = false;
    /// The name of a workbook's sheet.
    std::optional<std::string> sheet{};
};

struct ImportedItem {
    std::string name;
    std::string label;
    Weight weight = 0;
};

struct Import {
    std::vector<ImportedItem> items;
    /// One for each row that is left out because it cannot be read for certain.
    Diagnostics bad_rows;
    /// What a user should know was done.
    Diagnostics notes;

    /// The items as a `[things]` table.
    [[nodiscard]] std::string toml() const;
};

/// Reads CSV, TSV or JSON. The path only names the file. It fails if no table can be made out.
[[nodiscard]] Result<Import, Diagnostics> import_items(std::string_view text,
                                                       const std::filesystem::path& path,
                                                       const ImportOptions& options);

/// Reads an .xlsx workbook. An error's line and column are those of a cell.
[[nodiscard]] Result<Import, Diagnostics> import_workbook(const PartReader& parts,
                                                          const std::filesystem::path& path,
                                                          const ImportOptions& options);

}  // namespace steelyard::content
