#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// Rows that only their own kind of id can index.
template <class RowId, class Row>
class Table {
public:
    Table() = default;
    explicit Table(std::size_t size, const Row& row = {}) : rows_(size, row) {}

    RowId add(Row row) {
        rows_.push_back(std::move(row));
        return RowId{rows_.size() - 1};
    }

    /// The id must be one that the table `contains`.
    [[nodiscard]] const Row& operator[](RowId id) const { return rows_[id.index()]; }
    [[nodiscard]] Row& operator[](RowId id) { return rows_[id.index()]; }

    [[nodiscard]] bool contains(RowId id) const { return id.index() < rows_.size(); }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] IdRange<RowId> ids() const { return IdRange<RowId>{rows_.size()}; }
    [[nodiscard]] std::vector<Row>& rows() { return rows_; }
    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }

private:
    std::vector<Row> rows_;
};

}  // namespace steelyard
