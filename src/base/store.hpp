#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "steelyard/base/id.hpp"

namespace steelyard {

using FieldId = Id<struct FieldTag>;

/// The one description of a piece of state.
struct Field {
    enum class Shape : std::uint8_t {
        dense,   ///< One value for each of `rows` rows.
        sparse,  ///< Any 64-bit row; only values other than 0 take space.
    };
    enum class Role : std::uint8_t {
        state,
        cache,  ///< Derived from state. It is rewound with the rest, but is no part of the hash.
    };

    std::string_view name;  ///< Must outlive the store.
    Shape shape = Shape::dense;
    Role role = Role::state;
    std::size_t rows = 0;
};

/// A field with one value for each id of a table.
template <class RowId>
struct Column {
    FieldId field;
};

/// Described state. Every value is a whole number in a declared field, starts at 0, and changes only through
/// `set`. So copying, hashing, comparing and rewinding cannot miss a field, and the hash and the journal cost
/// only what changed.
class Store {
public:
    struct Entry {
        std::uint64_t row;
        std::int64_t value;
    };

    struct Difference {
        std::string_view field;
        std::uint64_t row;
        std::int64_t ours;
        std::int64_t theirs;
    };

    explicit Store(std::pmr::memory_resource* memory);
    /// Copies the values, not the journal.
    Store(const Store& other, std::pmr::memory_resource* memory);

    FieldId declare(const Field& field);

    template <class RowId>
    Column<RowId> declare_column(std::string_view name, std::size_t rows,
                                 Field::Role role = Field::Role::state) {
        return {declare({name, Field::Shape::dense, role, rows})};
    }

    [[nodiscard]] std::int64_t get(FieldId field, std::uint64_t row) const;
    void set(FieldId field, std::uint64_t row, std::int64_t value);

    template <class RowId>
    [[nodiscard]] std::int64_t get(Column<RowId> column, RowId row) const {
        return get(column.field, row.index());
    }

    template <class RowId>
    void set(Column<RowId> column, RowId row, std::int64_t value) {
        set(column.field, row.index(), value);
    }

    /// A field's entries from a row on, in row order. Valid until the next `set`.
    [[nodiscard]] std::span<const Entry> entries(FieldId field, std::uint64_t first_row = 0) const;

    /// Depends on the values alone, not on the order of the writes that led to them.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// Compares caches too. Both stores must have the same fields.
    [[nodiscard]] std::optional<Difference> first_difference(const Store& other) const;

    /// Starts the journal if need be, and returns a position in it.
    [[nodiscard]] std::size_t mark();
    /// Takes back every write since `mark` returned this position.
    void rewind(std::size_t position);
    /// Empties the journal and stops it until the next `mark`.
    void forget();

private:
    struct Values {
        Field description;
        std::uint64_t salt;
        std::pmr::vector<Entry> entries;
    };

    struct Undo {
        FieldId field;
        Entry before;
    };

    std::int64_t exchange(FieldId field, Entry entry);

    std::pmr::vector<Values> fields_;
    std::pmr::vector<Undo> journal_;
    bool journaling_ = false;
    std::uint64_t hash_ = 0;
};

}  // namespace steelyard
