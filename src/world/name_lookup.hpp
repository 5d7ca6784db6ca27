#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/table.hpp"

namespace steelyard {

/// Answers as `find_by_short_name` does, by a binary search. It points into its table, which must not change.
class NameLookup {
public:
    NameLookup() = default;
    template <class RowId, class Row>
    explicit NameLookup(const Table<RowId, Row>& table) {
        entries_.reserve(table.size());
        for (const Row& row : table) add(row.name);
        sort();
    }

    template <class RowId>
    [[nodiscard]] RowId find(std::string_view name) const {
        const std::optional<std::size_t> row = row_of(name);
        return row ? RowId{*row} : RowId{};
    }

private:
    struct Entry {
        /// What follows the name's last dot. A name and all its short forms share it.
        std::string_view ending;
        std::string_view name;
        std::size_t row = 0;
    };

    void add(std::string_view name);
    void sort();
    [[nodiscard]] std::optional<std::size_t> row_of(std::string_view name) const;

    std::vector<Entry> entries_;
};

}  // namespace steelyard
