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
    : fields_(memory), texts_(memory), text_ids_(memory), journal_(memory), replaced_(memory) {}

Store::Store(const Store& other, std::pmr::memory_resource* memory, std::optional<Mark> as_of)
    : fields_(memory),
      texts_(other.texts_, memory),
      text_ids_(other.text_ids_, memory),
      hash_(other.hash_),
      journal_(memory),
      replaced_(memory) {
    fields_.reserve(other.fields_.size());
    for (const Values& values : other.fields_) {
        fields_.push_back({values.description,
                           values.salt,
                           {values.dense, memory},
                           {values.sparse, memory},
                           {values.chunks, memory}});
    }
    if (!as_of) return;
    assert(other.remembers(*as_of));
    for (Mark mark = other.journal_end(); mark > *as_of; --mark) {
        undo(other.journal_[static_cast<std::size_t>(mark - 1 - other.journal_start_)], other);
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
    const std::size_t chunks = field.shape == Field::Shape::chunked ? field.rows : 0;
    // Salted by name, so that a field's share of the hash does not depend on what is declared before it.
    fields_.push_back({field, checksum(field.name), std::pmr::vector<std::int64_t>(rows, memory),
                       SparseRows(memory), std::pmr::vector<SharedChunk>(chunks, memory)});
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

void Store::set_chunk(FieldId field, std::size_t row, SharedChunk chunk) {
    if (chunk == this->chunk(field, row)) return;
    SharedChunk before = exchange(field, row, std::move(chunk));
    if (!journaling_) return;
    journal_.push_back({field, {row, replaced_start_ + std::ssize(replaced_)}});
    replaced_.push_back(std::move(before));
}

SharedChunk Store::exchange(FieldId field, std::size_t row, SharedChunk chunk) {
    Values& values = fields_[field.index()];
    const auto share_of = [&](const SharedChunk& one) {
        return one ? share_of_hash(values.salt, row, static_cast<std::int64_t>(one->hash())) : 0;
    };
    hash_ += share_of(chunk) - share_of(values.chunks[row]);
    return std::exchange(values.chunks[row], std::move(chunk));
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
    for (std::size_t row = 0; row < values.chunks.size(); ++row) {
        const auto words = values.chunks[row] ? values.chunks[row]->words() : std::span<const std::int64_t>{};
        for (std::uint32_t item = 0; item < words.size(); ++item) {
            if (words[item] != 0) found.push_back({row_of(row, item), words[item]});
        }
    }
    return found;
}

void Store::clear(FieldId field) {
    const Values& values = fields_[field.index()];
    for (std::size_t index = 0; index < values.dense.size(); ++index) set(field, values.row_at(index), 0);
    while (const auto entry = values.sparse.last()) set(field, entry->row, 0);
    for (std::size_t row = 0; row < values.chunks.size(); ++row) set_chunk(field, row, nullptr);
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

void Store::undo(const Undo& step, const Store& owner) {
    if (replaces_a_chunk(step)) {
        exchange(step.field, static_cast<std::size_t>(step.before.row),
                 owner.replaced_[static_cast<std::size_t>(step.before.value - owner.replaced_start_)]);
        return;
    }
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
    for (; journal_end() > mark; journal_.pop_back()) {
        undo(journal_.back(), *this);
        if (!replaced_.empty() && replaces_a_chunk(journal_.back())) replaced_.pop_back();
    }
}

void Store::forget_before(Mark mark) {
    assert(remembers(mark));
    oldest_mark_ = mark;
    // Moving the rest only once it is the smaller part keeps the cost of a write constant.
    const Mark unwanted = mark - journal_start_;
    if (unwanted < journal_.size() / 2) return;
    const auto kept = journal_.begin() + static_cast<std::ptrdiff_t>(unwanted);
    if (!replaced_.empty()) {
        const std::ptrdiff_t chunks = std::count_if(
            journal_.begin(), kept, [this](const Undo& step) { return replaces_a_chunk(step); });
        replaced_.erase(replaced_.begin(), replaced_.begin() + chunks);
        replaced_start_ += chunks;
    }
    journal_.erase(journal_.begin(), kept);
    journal_start_ = mark;
}

void Store::forget(const Store& earlier) {
    oldest_mark_ = journal_start_ = std::max(journal_end(), earlier.journal_end()) + 1;
    journal_.clear();
    replaced_.clear();
    journaling_ = false;
}

}  // namespace steelyard
