#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/encoding.hpp"
#include "base/store.hpp"
#include "steelyard/base/difference.hpp"
#include "steelyard/base/result.hpp"

namespace steelyard {

/// The names of one noun's entities, by id.
struct Roster {
    std::string noun;
    std::vector<std::string> names;
};

using Rosters = std::vector<Roster>;

template <class Rows>
[[nodiscard]] Roster roster_of(Noun noun, const Rows& rows) {
    Roster roster{std::string(noun), {}};
    roster.names.reserve(rows.size());
    for (const auto& row : rows) roster.names.push_back(row.name);
    return roster;
}

/// A store's state with its description, apart from any store. One that was decoded may hold anything.
struct Snapshot {
    struct Values {
        std::string name;
        std::string owner;
        std::string item;
        std::string refers_to;
        std::vector<Entry> entries{};  ///< In order of row.

        friend bool operator==(const Values&, const Values&) = default;
    };

    std::vector<std::string> texts;
    std::vector<Values> fields;

    /// Empty for a field that it does not have.
    [[nodiscard]] std::span<const Entry> entries_of(std::string_view field) const;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// A snapshot, and the names of the content that it was taken in.
struct NamedSnapshot {
    const Snapshot& snapshot;
    const Rosters& rosters;

    /// Empty for a noun that it does not have.
    [[nodiscard]] std::span<const std::string> names_of(Noun noun) const;
    /// The entity's name, or its number if it has none.
    [[nodiscard]] std::string name_of(Noun noun, std::uint64_t index) const;
};

[[nodiscard]] Snapshot snapshot_of(const Store& store, Field::Role role = Field::Role::state);

/// Writes a snapshot into a store that has no texts yet, matching entities by name. A row or a field that the
/// snapshot cannot have known keeps its value. Caches are left stale; after a failure, so is the rest.
[[nodiscard]] Result<void, ReadError> restore(Store& store, const Rosters& rosters, NamedSnapshot saved);

/// Visits the words of each chunk that a chunked field's entries are of. It returns false at an entry that is
/// beyond so many chunks of so many words.
[[nodiscard]] bool for_each_chunk(std::span<const Entry> entries, std::size_t chunks, std::size_t words,
                                  const std::function<void(std::size_t, std::span<std::int64_t>)>& visit);

/// Matches entities by name, so the two may be of different content.
[[nodiscard]] std::vector<Difference> differences(NamedSnapshot ours, NamedSnapshot theirs);

/// What changed, which is small if little did. `with_change` gives `after` back from `before`.
[[nodiscard]] Snapshot change_between(const Snapshot& before, const Snapshot& after);
[[nodiscard]] Snapshot with_change(const Snapshot& before, const Snapshot& change);

/// Each row is written as the gap from the last, so decoded rows are in order.
void encode(ByteWriter& out, const std::vector<Entry>& entries);
void decode(ByteReader& in, std::vector<Entry>& entries);

auto stored_members(Either<Roster> auto& roster) {
    return std::tie(roster.noun, roster.names);
}

auto stored_members(Either<Snapshot::Values> auto& values) {
    return std::tie(values.name, values.owner, values.item, values.refers_to, values.entries);
}

auto stored_members(Either<Snapshot> auto& snapshot) {
    return std::tie(snapshot.texts, snapshot.fields);
}

}  // namespace steelyard
