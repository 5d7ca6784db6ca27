#include "base/snapshot.hpp"

#include <algorithm>
#include <map>

namespace steelyard {
namespace {

/// `base` plus `factor` times `added`, value by value. It wraps, so that it can always be undone.
std::vector<Snapshot::Values> weighted_sum(const Snapshot& base, const Snapshot& added, std::int64_t factor) {
    std::vector<Snapshot::Values> fields = base.fields;
    for (Snapshot::Values& field : fields) {
        std::map<std::uint64_t, std::uint64_t> sums;
        for (const auto [row, value] : field.entries) sums[row] = static_cast<std::uint64_t>(value);
        for (const auto [row, value] : added.entries_of(field.name)) {
            sums[row] += static_cast<std::uint64_t>(factor) * static_cast<std::uint64_t>(value);
        }
        field.entries.clear();
        for (const auto& [row, sum] : sums) {
            if (sum != 0) field.entries.push_back({row, static_cast<std::int64_t>(sum)});
        }
    }
    return fields;
}

}  // namespace

std::span<const Entry> Snapshot::entries_of(std::string_view field) const {
    const auto found = std::ranges::find(fields, field, &Values::name);
    return found != fields.end() ? std::span<const Entry>(found->entries) : std::span<const Entry>();
}

std::span<const std::string> NamedSnapshot::names_of(Noun noun) const {
    if (noun == stored_text) return snapshot.texts;
    const auto found = std::ranges::find(rosters, noun, &Roster::noun);
    return found != rosters.end() ? std::span<const std::string>(found->names)
                                  : std::span<const std::string>();
}

std::string NamedSnapshot::name_of(Noun noun, std::uint64_t index) const {
    const std::span<const std::string> names = names_of(noun);
    return index < names.size() ? names[static_cast<std::size_t>(index)] : std::to_string(index);
}

Snapshot snapshot_of(const Store& store, Field::Role role) {
    Snapshot snapshot;
    for (const std::string_view text : store.texts()) snapshot.texts.emplace_back(text);
    for (const FieldId id : store.fields()) {
        const Field& field = store.description(id);
        if (role == Field::Role::cache ? field.role != role : !field.is_saved()) continue;
        snapshot.fields.push_back({std::string(field.name), std::string(field.owner), std::string(field.item),
                                   std::string(field.refers_to), store.entries(id)});
    }
    return snapshot;
}

bool for_each_chunk(std::span<const Entry> entries, std::size_t chunks, std::size_t words,
                    const std::function<void(std::size_t, std::span<std::int64_t>)>& visit) {
    std::vector<std::int64_t> chunk;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const std::uint64_t row = owner_in(entry->row);
        chunk.assign(words, 0);
        for (; entry != entries.end() && owner_in(entry->row) == row; ++entry) {
            if (row >= chunks || item_in(entry->row) >= words) return false;
            chunk[item_in(entry->row)] = entry->value;
        }
        visit(static_cast<std::size_t>(row), chunk);
    }
    return true;
}

Snapshot change_between(const Snapshot& before, const Snapshot& after) {
    Snapshot change{{after.texts.begin() + std::ssize(before.texts), after.texts.end()},
                    weighted_sum(after, before, -1)};
    std::erase_if(change.fields, [](const Snapshot::Values& field) { return field.entries.empty(); });
    return change;
}

Snapshot with_change(const Snapshot& before, const Snapshot& change) {
    Snapshot after{before.texts, weighted_sum(before, change, 1)};
    after.texts.insert(after.texts.end(), change.texts.begin(), change.texts.end());
    return after;
}

void encode(ByteWriter& out, const std::vector<Entry>& entries) {
    out.number(entries.size());
    std::uint64_t next_row = 0;
    for (const auto [row, value] : entries) {
        out.number(row - next_row);
        encode(out, value);
        next_row = row + 1;
    }
}

void decode(ByteReader& in, std::vector<Entry>& entries) {
    std::uint64_t next_row = 0;
    for (std::uint64_t left = in.number(); left > 0 && !in.has_failed(); --left) {
        Entry entry{next_row + in.number()};
        decode(in, entry.value);
        if (entry.value == 0 || (!entries.empty() && entry.row <= entries.back().row)) in.fail();
        entries.push_back(entry);
        next_row = entry.row + 1;
    }
}

}  // namespace steelyard
