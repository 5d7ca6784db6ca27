#pragma once

#include <cstdint>
#include <map>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/chunk.hpp"
#include "base/field.hpp"
#include "base/prefetch.hpp"
#include "base/sparse_rows.hpp"

namespace steelyard {

/// A field with one value for each id of a table.
template <class RowId>
struct Column {
    FieldId field;
};

/// Described state. Every value is a whole number in a declared field, starts at 0, and changes only through
/// `set`. So nothing that works on a store can miss a field, and the hash and the journal cost only what
/// changed.
class Store {
public:
    /// A position in the journal.
    using Mark = std::uint64_t;

    /// Takes back every write that was made while it lived, and leaves the journal as it found it.
    class Trial {
    public:
        explicit Trial(Store& store)
            : store_(store), was_journaling_(store.journaling_), start_(store.mark()) {}
        Trial(const Trial&) = delete;
        Trial& operator=(const Trial&) = delete;
        ~Trial() {
            store_.rewind(start_);
            store_.journaling_ = was_journaling_;
        }

    private:
        Store& store_;
        bool was_journaling_;
        Mark start_;
    };

    explicit Store(std::pmr::memory_resource* memory);
    /// Copies the values, now or as they were at a mark. The journal is not copied.
    Store(const Store& other, std::pmr::memory_resource* memory, std::optional<Mark> as_of = {});

    /// In a copy, declaring the same fields in the same order gives the copied ones again.
    FieldId declare(const Field& field);
    /// Gives every dense field of this owner at least so many rows. New rows are 0, so that changes no state.
    void grow(Noun owner, std::size_t rows);
    [[nodiscard]] std::size_t allocated_rows(FieldId field) const { return description(field).rows; }
    /// The id that the next field to be declared will have.
    [[nodiscard]] FieldId next_field() const { return FieldId{declared_}; }
    [[nodiscard]] IdRange<FieldId> fields() const { return IdRange<FieldId>{fields_.size()}; }
    [[nodiscard]] const Field& description(FieldId field) const { return fields_[field.index()].description; }

    [[nodiscard]] std::int64_t get(FieldId field, std::uint64_t row = 0) const {
        const Values& values = fields_[field.index()];
        return values.is_dense() ? values.dense[values.index_of(row)] : values.sparse.get(row);
    }
    void set(FieldId field, std::uint64_t row, std::int64_t value);

    template <class RowId>
    [[nodiscard]] std::int64_t get(Column<RowId> column, RowId row) const {
        return get(column.field, row.index());
    }

    template <class RowId>
    void set(Column<RowId> column, RowId row, std::int64_t value) {
        set(column.field, row.index(), value);
    }

    /// All the rows of a dense field that has no items, for a loop that reads many. It is valid until they
    /// grow.
    [[nodiscard]] std::span<const std::int64_t> column(FieldId field) const {
        return fields_[field.index()].dense;
    }

    /// The field must be dense, with no items.
    void prefetch(FieldId field, std::size_t row) const {
        steelyard::prefetch(&fields_[field.index()].dense[row]);
    }
    template <class RowId>
    void prefetch(Column<RowId> column, RowId row) const {
        prefetch(column.field, row.index());
    }

    /// A chunked field is read and written only by these two.
    [[nodiscard]] const SharedChunk& chunk(FieldId field, std::size_t row) const {
        return fields_[field.index()].chunks[row];
    }
    void set_chunk(FieldId field, std::size_t row, SharedChunk chunk);

    /// The field must be sparse.
    [[nodiscard]] const SparseRows& rows(FieldId field) const { return fields_[field.index()].sparse; }
    /// Visits one owner's items and their values, in a sparse field that has items. It must not change them.
    template <class Visitor>
    void for_each_item(FieldId field, std::uint64_t owner, const Visitor& visit) const {
        rows(field).for_each(row_of(owner, 0), row_of(owner + 1, 0) - 1, [&](Entry entry) {
            visit(item_in(entry.row), entry.value);
            return true;
        });
    }
    /// A field's values other than 0, in order of row.
    [[nodiscard]] std::vector<Entry> entries(FieldId field) const;
    /// Sets all of a field to 0.
    void clear(FieldId field);
    /// Sets one owner's rows to 0, in a sparse field that has items.
    void clear(FieldId field, std::uint64_t owner);
    void clear_caches();

    /// The id of a text, which is added if it is new. Texts are state: hashed, saved and rewound.
    TextId intern(std::string_view text);
    [[nodiscard]] TextId find_text(std::string_view text) const;
    [[nodiscard]] const std::pmr::vector<std::pmr::string>& texts() const { return texts_; }

    /// Depends on the values alone, not on the order of the writes that led to them. A field that is all 0
    /// adds nothing, so declaring a new one leaves the hashes in old replays as they are.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// Starts the journal if need be.
    [[nodiscard]] Mark mark();
    /// Whether the journal still reaches back to a mark.
    [[nodiscard]] bool remembers(Mark mark) const;
    /// Takes back every write since a mark that it `remembers`.
    void rewind(Mark mark);
    /// Gives up the marks before one that it `remembers`.
    void forget_before(Mark mark);
    /// Gives up all marks, those that `earlier` gave too, and stops the journal until the next.
    void forget(const Store& earlier);

private:
    struct Values {
        Field description;
        std::uint64_t salt;
        std::pmr::vector<std::int64_t> dense;
        SparseRows sparse;
        std::pmr::vector<SharedChunk> chunks;

        [[nodiscard]] bool is_dense() const { return description.shape == Field::Shape::dense; }
        /// With no items, a dense field's rows are too few to have an owner part.
        [[nodiscard]] std::size_t index_of(std::uint64_t row) const {
            return (static_cast<std::size_t>(owner_in(row)) * description.items) + item_in(row);
        }
        [[nodiscard]] std::uint64_t row_at(std::size_t index) const {
            const std::size_t items = description.items;
            return items == 0 ? index : row_of(index / items, static_cast<std::uint32_t>(index % items));
        }
    };

    /// If the field is null, undoing it removes the newest text. If it is chunked, the value says which of
    /// the replaced chunks it had.
    struct Undo {
        FieldId field;
        Entry before;
    };

    [[nodiscard]] Mark journal_end() const { return journal_start_ + journal_.size(); }
    [[nodiscard]] bool replaces_a_chunk(const Undo& step) const {
        return step.field && description(step.field).shape == Field::Shape::chunked;
    }
    std::int64_t exchange(FieldId field, Entry entry);
    SharedChunk exchange(FieldId field, std::size_t row, SharedChunk chunk);
    /// `owner` is the store whose journal has the step.
    void undo(const Undo& step, const Store& owner);

    std::pmr::vector<Values> fields_;
    std::pmr::vector<std::pmr::string> texts_;
    std::pmr::map<std::pmr::string, TextId, std::less<>> text_ids_;
    std::size_t declared_ = 0;
    std::uint64_t hash_ = 0;

    std::pmr::vector<Undo> journal_;
    Mark journal_start_ = 0;
    /// Each is at the index that its step has, less `replaced_start_`.
    std::pmr::vector<SharedChunk> replaced_;
    std::int64_t replaced_start_ = 0;
    Mark oldest_mark_ = 0;
    bool journaling_ = false;
};

}  // namespace steelyard
