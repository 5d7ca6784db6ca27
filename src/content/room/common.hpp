#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include <fmt/format.h>

#include "content/text.hpp"
#include "content/toml/keys.hpp"
#include "rules/resolver.hpp"

// What the files of rooms, zones and casts have in common.
namespace steelyard::content {

/// The top-level keys that TOML makes it easy to write under a table by mistake.
inline constexpr std::array<std::string_view, 10> keys_of_the_top{
    "format", "packs", "repeat", "areas", "map", "rooms", "reset", "restart", "ice", "resets_on_entry"};

/// The base of the drafts of rooms, casts and zones: the file being read, and how to read its values.
/// A reader takes a node that may be null, reports what is wrong with it, and then gives no id or no value.
struct FileDraft {
    /// The fields of a table below the top. `what` names it in messages.
    [[nodiscard]] Fields fields_of(const Node* table, std::string what, const KeyList& keys) const {
        return {table, std::move(what), keys, log, top_keys};
    }
    /// The fields of an entry such as `things.NAME`.
    [[nodiscard]] Fields fields_of(std::string_view noun, const Node& entry, const KeyList& keys) const {
        return fields_of(&entry, fmt::format("the {} {}", noun, quote(entry.key)), keys);
    }
    /// Reads text in the rule language, or a plain number or boolean.
    [[nodiscard]] std::optional<Condition> read_condition(const Node* node, const Resolver& resolve) const;
    [[nodiscard]] Expression read_expression(const Node* node, const Resolver& resolve,
                                             std::int64_t fallback) const;
    /// Reads one text, or a list of them.
    [[nodiscard]] auto texts(const Node* node) const { return texts_among(one_or_many(node), log); }
    /// Where a byte of a text was written.
    [[nodiscard]] TextPosition position_in(const Node& text, std::size_t offset) const;
    /// Reports an entry whose key cannot be a name.
    void check_name(const Node& entry) const;

    template <class... Values>
    void report(TextPosition position, fmt::format_string<Values...> message, Values&&... values) const {
        log.report(position, fmt::format(message, std::forward<Values>(values)...));
    }
    template <class... Values>
    [[noreturn]] void stop(TextPosition position, fmt::format_string<Values...> message,
                           Values&&... values) const {
        log.stop(position, fmt::format(message, std::forward<Values>(values)...));
    }

    std::string_view source;
    ErrorLog& log;
    std::span<const std::string_view> top_keys = keys_of_the_top;
};

/// The fields of a whole file. It stops at another `format`, whose keys would only be reported as unknown.
[[nodiscard]] Fields top_fields(const Node& root, std::string what, const KeyList& keys, ErrorLog& log,
                                std::span<const Fields::Stray> strays = {});

/// The names of the rows of some tables, for suggestions.
[[nodiscard]] KeyList row_names(const auto&... tables) {
    KeyList names;
    const auto add = [&](const auto& rows) {
        for (const auto& row : rows) names.emplace_back(row.name);
    };
    (add(tables), ...);
    return names;
}

[[nodiscard]] std::optional<std::uint32_t> index_among(const auto& words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) return std::nullopt;
    return static_cast<std::uint32_t>(found - words.begin());
}

/// The error for an unknown name. It suggests the nearest valid one.
[[nodiscard]] std::string no_such(std::string_view noun, std::string_view name, const KeyList& valid);

[[nodiscard]] Expression combined(const Expression& left, Expression::Operation operation,
                                  const Expression& right);
/// Both must hold. One that always does is left out.
[[nodiscard]] Expression joined_with(const Expression& left, const Expression& right);
[[nodiscard]] Expression negated(const Expression& condition);

[[nodiscard]] bool has_one_area(const RoomDefinition& room);

/// An end is null if it is missing.
struct DoorEnds {
    const Node* from = nullptr;
    const Node* to = nullptr;
    bool is_two_way = false;
};

/// Reads `between`, or `from` and `to`.
[[nodiscard]] DoorEnds read_door_ends(const Fields& fields, ErrorLog& log);

/// The `max` of a var or a stat that has none written, until `settle_counters`.
inline constexpr std::int64_t unwritten_max = RoomDefinition::max_number + 1;

/// Makes each var or stat with no `max` a counter if anything can take it above 1, and otherwise a flag.
void settle_counters(RoomDefinition& room);
void settle_counters(minds::CastDefinition& cast);

/// Reads a var's name, `start`, `min` and `max`. Call `settle_counters` once the rules have been read.
[[nodiscard]] VarDefinition read_var(const FileDraft& draft, const Node& entry, const Fields& fields);

/// Reads the `loses` of the thing or the var in `decay`, which can fall to any of these levels.
void read_decay(const FileDraft& draft, const Resolver& resolve, const Node* loses, Decay decay, Range levels,
                RoomDefinition& room);

/// Whether a trigger's entry says `once = true`.
[[nodiscard]] bool fires_once(const Node& entry);

/// A null entry gives a budget that defers no work.
[[nodiscard]] Budget read_budget(const Node* entry, ErrorLog& log);

/// Gives a file's stem, with '_' for each hyphen and space.
[[nodiscard]] std::string name_of_file(const std::filesystem::path& path);

/// Notes where a key was written, if it was.
void note_origin(RoomContent& room, std::string_view key, const Node* node, const ErrorLog& log);
/// The same for a goal, and for each of its conditions.
void note_goal_origins(RoomContent& room, const Node* goal, const ErrorLog& log);

/// Adds an `[expect]` table to a room or a zone, whose scales and `sources` must be there already.
void read_expectations(const FileDraft& draft, const Node* table, const Resolver& resolve, RoomContent& room);

}  // namespace steelyard::content
