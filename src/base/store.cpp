#include "base/store.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/checksum.hpp"
#include "base/mix.hpp"

namespace steelyard {
namespace {

/// The hash is the sum of these. Zero adds nothing, so an untouched row costs nothing.
std::uint64_t share_of_hash(std::uint64_t salt, std::uint64_t row, std::int64_t value) {
    return value == 0 ? 0 : mix(mix(salt + row) ^ static_cast<std::uint64_t>(value));
}

std::uint64_t share_of_hash(std::string_view text, TextId id) {
    return share_of_hash(checksum(text), id.index(), 1);
}

}  // namespace

Store::Store(std::pmr::memory_resource* memory)
    : fields_(memory), texts_(memory), text_ids_(memory), journal_(memory) {}

Store::Store(const Store& other, std::pmr::memory_resource* memory, std::optional<Mark> as_of)
    : fields_(memory),
      texts_(other.texts_, memory),
      text_ids_(other.text_ids_, memory),
      hash_(other.hash_),
      journal_(memory) {
    fields_.reserve(other.fields_.size());
    for (const Values& values : other.fields_) {
        fields_.push_back({values.description, values.salt, {values.dense, memory}, {values.sparse, memory}});
    }
    if (!as_of) return;
    assert(other.remembers(*as_of));
    for (Mark mark = other.journal_end(); mark > *as_of; --mark) {
        undo(other.journal_[static_cast<std::size_t>(mark - 1 - other.journal_start_)]);
    }
}

FieldId Store::declare(const Field& field) {
    if (declared_ < fields_.size()) {
        assert(fields_[declared_].description.name == field.name);
        return FieldId{declared_++};
    }
    std::pmr::memory_resource* const memory = fields_.get_allocator().resource();
    const std::size_t each = field.item.empty() ? 1 : field.items;
    const std::size_t rows = field.shape == Field::Shape::dense ? field.rows * each : 0;
    // Salted by name, so that a field's share of the hash does not depend on what is declared before it.
    fields_.push_back(
        {field, checksum(field.name), std::pmr::vector<std::int64_t>(rows, memory), SparseRows(memory)});
    return FieldId{declared_++};
}

void Store::grow(Noun owner, std::size_t rows) {
    for (Values& values : fields_) {
        Field& field = values.description;
        if (!values.is_dense() || field.owner != owner || field.rows >= rows) continue;
        field.rows = rows;
        values.dense.resize(rows * (field.item.empty() ? 1 : field.items));
    }
}

void Store::set(FieldId field, std::uint64_t row, std::int64_t value) {
    const std::int64_t before = exchange(field, {row, value});
    if (journaling_ && before != value) journal_.push_back({field, {row, before}});
}

std::int64_t Store::exchange(FieldId field, Entry entry) {
    Values& values = fields_[field.index()];
    const std::int64_t before = values.is_dense()
                                    ? std::exchange(values.dense[values.index_of(entry.row)], entry.value)
                                    : values.sparse.exchange(entry);
    if (values.description.role == Field::Role::state) {
        hash_ += share_of_hash(values.salt, entry.row, entry.value) -
                 share_of_hash(values.salt, entry.row, before);
    }
    return before;
}

std::vector<Entry> Store::entries(FieldId field) const {
    const Values& values = fields_[field.index()];
    std::vector<Entry> found;
    for (std::size_t index = 0; index < values.dense.size(); ++index) {
        if (values.dense[index] != 0) found.push_back({values.row_at(index), values.dense[index]});
    }
    values.sparse.for_each(0, UINT64_MAX, [&](Entry entry) {
        found.push_back(entry);
        return true;
    });
    return found;
}

void Store::clear(FieldId field) {
    const Values& values = fields_[field.index()];
    for (std::size_t index = 0; index < values.dense.size(); ++index) set(field, values.row_at(index), 0);
    while (const auto entry = values.sparse.last()) set(field, entry->row, 0);
}

void Store::clear(FieldId field, std::uint64_t owner) {
    for (auto entry = rows(field).first_from(row_of(owner, 0)); entry && owner_in(entry->row) == owner;
         entry = rows(field).first_from(entry->row)) {
        set(field, entry->row, 0);
    }
}

void Store::clear_caches() {
    for (const FieldId field : fields()) {
        if (!description(field).is_saved()) clear(field);
    }
}

TextId Store::intern(std::string_view text) {
    if (const TextId known = find_text(text)) return known;
    const TextId id{texts_.size()};
    text_ids_.emplace(texts_.emplace_back(text), id);
    hash_ += share_of_hash(text, id);
    if (journaling_) journal_.emplace_back();
    return id;
}

TextId Store::find_text(std::string_view text) const {
    const auto found = text_ids_.find(text);
    return found != text_ids_.end() ? found->second : TextId{};
}

void Store::undo(const Undo& step) {
    if (step.field) {
        exchange(step.field, step.before);
        return;
    }
    hash_ -= share_of_hash(texts_.back(), TextId{texts_.size() - 1});
    text_ids_.erase(texts_.back());
    texts_.pop_back();
}

Store::Mark Store::mark() {
    journaling_ = true;
    return journal_end();
}

bool Store::remembers(Mark mark) const {
    return journaling_ && mark >= oldest_mark_ && mark <= journal_end();
}

void Store::rewind(Mark mark) {
    assert(remembers(mark));
    for (; journal_end() > mark; journal_.pop_back()) undo(journal_.back());
}

void Store::forget_before(Mark mark) {
    assert(remembers(mark));
    oldest_mark_ = mark;
    // Moving the rest only once it is the smaller part keeps the cost of a write constant.
    const Mark unwanted = mark - journal_start_;
    if (unwanted < journal_.size() / 2) return;
    journal_.erase(journal_.begin(), journal_.begin() + static_cast<std::ptrdiff_t>(unwanted));
    journal_start_ = mark;
}

void Store::forget(const Store& earlier) {
    oldest_mark_ = journal_start_ = std::max(journal_end(), earlier.journal_end()) + 1;
    journal_.clear();
    journaling_ = false;
}

}  // namespace steelyard
