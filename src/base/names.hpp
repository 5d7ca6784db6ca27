#pragma once

#include <string_view>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// The first row with that name, or no id.
template <class RowId, class Row>
[[nodiscard]] RowId find_by_name(const Table<RowId, Row>& table, std::string_view name) {
    for (const RowId id : table.ids()) {
        if (table[id].name == name) return id;
    }
    return {};
}

/// The same; or else the only row named "ANYTHING.name".
template <class RowId, class Row>
[[nodiscard]] RowId find_by_short_name(const Table<RowId, Row>& table, std::string_view name) {
    if (const RowId exact = find_by_name(table, name)) return exact;
    RowId found;
    for (const RowId id : table.ids()) {
        const std::string_view whole = table[id].name;
        if (whole.substr(whole.find('.') + 1) != name) continue;
        if (found) return {};
        found = id;
    }
    return found;
}

}  // namespace steelyard
