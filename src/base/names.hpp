#pragma once

#include <algorithm>
#include <functional>
#include <string_view>

#include "base/table.hpp"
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
    if (name.empty()) return found;
    for (const RowId id : table.ids()) {
        const std::string_view whole = table[id].name;
        if (!whole.ends_with(name) || whole[whole.size() - name.size() - 1] != '.') continue;
        if (found) return {};
        found = id;
    }
    return found;
}

template <class Rows>
[[nodiscard]] bool is_strictly_sorted(const Rows& rows) {
    return std::ranges::adjacent_find(rows, std::greater_equal{}) == rows.end();
}

template <class Rows, class Key>
[[nodiscard]] bool are_distinct(const Rows& rows, const Key& key_of) {
    std::vector<std::decay_t<std::invoke_result_t<Key, decltype(*rows.begin())>>> keys;
    keys.reserve(rows.size());
    for (const auto& row : rows) keys.push_back(std::invoke(key_of, row));
    std::ranges::sort(keys);
    return std::ranges::adjacent_find(keys) == keys.end();
}

}  // namespace steelyard
