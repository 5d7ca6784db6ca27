#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// A kind of entity that has names, as in "actor". Saves and reports use those names in place of ids.
using Noun = std::string_view;
/// Rows that are plain numbers, such as ticks.
inline constexpr Noun numbered = "number";
/// The texts that a store holds itself.
inline constexpr Noun stored_text = "text";

using FieldId = Id<struct FieldTag>;
using TextId = Id<struct TextTag>;

/// The one description of a piece of state. It is all that copying, rewinding, hashing, saving and comparing
/// need. Stored files hold its names, and their hashes rest on its rows: neither may change.
struct Field {
    enum class Shape : std::uint8_t {
        dense,    ///< One value for each of `rows` owners, or for each of their items.
        sparse,   ///< Only values other than 0 take space.
        chunked,  ///< Each of `rows` is a `Chunk` of up to `items` values, which change all at once.
    };
    enum class Role : std::uint8_t {
        state,
        label,  ///< It is saved but not hashed. It tells the host about the state, and never affects play.
        cache,  ///< Derived from state. It is rewound with the rest, but neither hashed nor saved.
        hint,   ///< A cache that may hold more than a rebuilt one would, so it is not compared either.
    };

    /// Like the nouns, it must outlive the store. One that content gives rise to is "NOUN:NAME".
    std::string_view name;
    Shape shape = Shape::dense;
    Role role = Role::state;
    std::size_t rows = 1;
    /// The kind of entity that each row belongs to. If it is empty, there is one row.
    Noun owner{};
    /// What each owner has a row for, if it has several. See `row_of`.
    Noun item{};
    /// In a dense field that has items, how many there are.
    std::size_t items = 0;
    /// What the values name, if they are no plain numbers. See `reference_to`.
    Noun refers_to{};
    /// The plain numbers that a save may hold.
    std::int64_t low = INT64_MIN;
    std::int64_t high = INT64_MAX;
    /// Whether a row lapses when a patch removes what it is of, or names. Otherwise the save is refused.
    bool lapses = false;
    /// A restart sets a system's other fields back to 0.
    bool survives_restart = false;

    [[nodiscard]] constexpr bool is_saved() const { return role == Role::state || role == Role::label; }

    // These chain, as in `sparse_field("mind.other", "actor").naming("actor").lapsing()`.
    [[nodiscard]] constexpr Field up_to(std::int64_t most) && {
        low = 0;
        high = most;
        return *this;
    }
    [[nodiscard]] constexpr Field naming(Noun noun) && {
        refers_to = noun;
        return *this;
    }
    [[nodiscard]] constexpr Field with_items(Noun noun, std::size_t count) && {
        item = noun;
        items = count;
        return *this;
    }
    [[nodiscard]] constexpr Field lapsing() && {
        lapses = true;
        return *this;
    }
    [[nodiscard]] constexpr Field surviving_restart() && {
        survives_restart = true;
        return *this;
    }
    [[nodiscard]] constexpr Field as_a_hint() && {
        role = Role::hint;
        return *this;
    }
    [[nodiscard]] constexpr Field unhashed() && {
        role = Role::label;
        return *this;
    }
};

[[nodiscard]] constexpr Field dense_field(std::string_view name, Noun owner, std::size_t rows) {
    return {.name = name, .rows = rows, .owner = owner};
}

[[nodiscard]] constexpr Field sparse_field(std::string_view name, Noun owner, Noun item = {}) {
    return {.name = name, .shape = Field::Shape::sparse, .owner = owner, .item = item};
}

[[nodiscard]] constexpr Field chunked_field(std::string_view name, std::size_t chunks, std::size_t words) {
    return {name, Field::Shape::chunked, Field::Role::state, chunks, numbered, numbered, words};
}

[[nodiscard]] constexpr Field dense_cache(std::string_view name, Noun owner, std::size_t rows) {
    return {.name = name, .role = Field::Role::cache, .rows = rows, .owner = owner};
}

[[nodiscard]] constexpr Field sparse_cache(std::string_view name, Noun owner, Noun item = {}) {
    return {name, Field::Shape::sparse, Field::Role::cache, 1, owner, item};
}

inline constexpr unsigned item_bits = 24;
/// Owners are below this.
inline constexpr std::uint64_t owner_limit = std::uint64_t{1} << (64 - item_bits);

/// The row of a field that has items. An owner's rows are together.
[[nodiscard]] constexpr std::uint64_t row_of(std::uint64_t owner, std::uint32_t item) {
    return (owner << item_bits) | item;
}

[[nodiscard]] constexpr std::uint64_t owner_in(std::uint64_t row) {
    return row >> item_bits;
}

[[nodiscard]] constexpr std::uint32_t item_in(std::uint64_t row) {
    return static_cast<std::uint32_t>(row) & ((1U << item_bits) - 1);
}

/// An id as a value. No id is 0.
template <class Tag>
[[nodiscard]] constexpr std::int64_t reference_to(Id<Tag> id) {
    return id ? std::int64_t{id.index()} + 1 : 0;
}

template <class RowId>
[[nodiscard]] constexpr RowId referent(std::int64_t value) {
    return value != 0 ? RowId{static_cast<std::size_t>(value - 1)} : RowId{};
}

}  // namespace steelyard
