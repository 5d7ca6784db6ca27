#include "base/store.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/mix.hpp"

namespace steelyard {
namespace {

/// From the name, so that a field's share of the hash does not depend on what is declared before it.
std::uint64_t salt_of(std::string_view name) {
    std::uint64_t salt = name.size();
    for (const char letter : name) salt = mix(salt ^ static_cast<std::uint8_t>(letter));
    return salt;
}

/// The hash is the sum of these. Zero adds nothing, so an untouched row costs nothing.
std::uint64_t share_of_hash(std::uint64_t salt, std::uint64_t row, std::int64_t value) {
    return value == 0 ? 0 : mix(mix(salt + row) ^ static_cast<std::uint64_t>(value));
}

std::ptrdiff_t position_of(const Field& field, std::span<const Store::Entry> entries, std::uint64_t row) {
    if (field.shape == Field::Shape::dense) {
        assert(row <= entries.size());
        return static_cast<std::ptrdiff_t>(row);
    }
    return std::ranges::lower_bound(entries, row, {}, &Store::Entry::row) - entries.begin();
}

}  // namespace

Store::Store(std::pmr::memory_resource* memory) : fields_(memory), journal_(memory) {}

Store::Store(const Store& other, std::pmr::memory_resource* memory)
    : fields_(memory), journal_(memory), hash_(other.hash_) {
    fields_.reserve(other.fields_.size());
    for (const Values& values : other.fields_) {
        fields_.push_back({values.description, values.salt, {values.entries, memory}});
    }
}

FieldId Store::declare(const Field& field) {
    std::pmr::vector<Entry> entries(field.rows, fields_.get_allocator());
    for (std::size_t row = 0; row < field.rows; ++row) entries[row].row = row;
    fields_.push_back({field, salt_of(field.name), std::move(entries)});
    return FieldId{fields_.size() - 1};
}

std::span<const Store::Entry> Store::entries(FieldId field, std::uint64_t first_row) const {
    const Values& values = fields_[field.index()];
    return {values.entries.begin() + position_of(values.description, values.entries, first_row),
            values.entries.end()};
}

std::int64_t Store::get(FieldId field, std::uint64_t row) const {
    const std::span<const Entry> rest = entries(field, row);
    return !rest.empty() && rest.front().row == row ? rest.front().value : 0;
}

void Store::set(FieldId field, std::uint64_t row, std::int64_t value) {
    const std::int64_t before = exchange(field, {row, value});
    if (journaling_ && before != value) journal_.push_back({field, {row, before}});
}

std::int64_t Store::exchange(FieldId field, Entry entry) {
    auto& [description, salt, entries] = fields_[field.index()];
    const auto at = entries.begin() + position_of(description, entries, entry.row);
    std::int64_t before = 0;
    if (at != entries.end() && at->row == entry.row) {
        before = std::exchange(at->value, entry.value);
        if (entry.value == 0 && description.shape == Field::Shape::sparse) entries.erase(at);
    } else if (entry.value != 0) {
        assert(description.shape == Field::Shape::sparse);
        entries.insert(at, entry);
    }
    if (description.role == Field::Role::state) {
        hash_ += share_of_hash(salt, entry.row, entry.value) - share_of_hash(salt, entry.row, before);
    }
    return before;
}

std::optional<Store::Difference> Store::first_difference(const Store& other) const {
    assert(fields_.size() == other.fields_.size());
    for (const FieldId field : IdRange<FieldId>{fields_.size()}) {
        const auto ours = entries(field);
        const auto theirs = other.entries(field);
        const auto [our, their] = std::ranges::mismatch(
            ours, theirs, [](Entry a, Entry b) { return a.row == b.row && a.value == b.value; });
        if (our == ours.end() && their == theirs.end()) continue;
        const std::uint64_t row = std::min(our == ours.end() ? UINT64_MAX : our->row,
                                           their == theirs.end() ? UINT64_MAX : their->row);
        return Difference{fields_[field.index()].description.name, row, get(field, row),
                          other.get(field, row)};
    }
    return std::nullopt;
}

std::size_t Store::mark() {
    journaling_ = true;
    return journal_.size();
}

void Store::rewind(std::size_t position) {
    assert(position <= journal_.size());
    for (; journal_.size() > position; journal_.pop_back()) {
        exchange(journal_.back().field, journal_.back().before);
    }
}

void Store::forget() {
    journal_.clear();
    journaling_ = false;
}

}  // namespace steelyard
