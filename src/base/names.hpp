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

}  // namespace steelyard
