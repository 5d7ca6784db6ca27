#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace steelyard {

/// A row of a `Table`. The tag keeps ids of different tables apart. A default id names nothing, and is false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::uint32_t index() const { return index_; }
    constexpr explicit operator bool() const { return index_ != none; }

    friend constexpr auto operator<=>(Id, Id) = default;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t index_ = none;
};

/// The first so many ids, as a range.
template <class RowId>
class IdRange {
public:
    struct Iterator {
        using value_type = RowId;
        using difference_type = std::ptrdiff_t;

        std::size_t index = 0;

        constexpr RowId operator*() const { return RowId{index}; }
        constexpr Iterator operator++(int) { return {index++}; }
        constexpr Iterator& operator++() {
            ++index;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr explicit IdRange(std::size_t size) : size_(size) {}

    [[nodiscard]] constexpr Iterator begin() const { return {0}; }
    [[nodiscard]] constexpr Iterator end() const { return {size_}; }

private:
    std::size_t size_;
};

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
    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }

private:
    std::vector<Row> rows_;
};

}  // namespace steelyard
