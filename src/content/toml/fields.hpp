#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/toml/node.hpp"

// Typed reading of nodes. Whatever is wrong is reported to the log, and reading goes on with a harmless
// value.
namespace steelyard::content {

/// Whether the node is there and of that kind. Only a wrong kind is an error.
[[nodiscard]] bool is_a(Node::Kind kind, const Node* node, ErrorLog& log);

[[nodiscard]] std::optional<std::int64_t> number_in(Range range, const Node* node, ErrorLog& log);

/// The entries of a table or an array; none if the node is missing.
[[nodiscard]] std::span<const Node> entries_of(Node::Kind kind, const Node* node, ErrorLog& log);

/// The entries of an array, or one value that stands for a list of one.
[[nodiscard]] std::span<const Node> one_or_many(const Node* node);

/// Those of the nodes that are text. It reports the others.
[[nodiscard]] std::vector<const Node*> texts_among(std::span<const Node> nodes, ErrorLog& log);

using KeyList = std::vector<std::string_view>;

/// The keys that the first release lacked. A table that another program has keys in may well have had these,
/// or some like them, so there they count only with a prefix, and nothing is taken for a typo of one.
inline constexpr std::array<std::string_view, 21> keys_with_a_prefix{
    "belts",           "cells",   "pours",     "container", "characters_only", "chests",   "conveyors",
    "destroy",         "ice",     "inserters", "key",       "machines",        "pull",     "recipes",
    "resets_on_entry", "secrets", "splitters", "spoils",    "stays",           "triggers", "work"};

/// A table whose keys are fixed.
class Fields {
public:
    /// A key that belongs elsewhere, and what to tell someone who writes it here.
    struct Stray {
        std::string_view key;
        std::string_view advice;
    };

    /// Reports every key but these. A missing node is an empty table. `what` names the table in messages.
    /// One of `top_keys` is taken to have strayed under a table's header, and the message says so.
    Fields(const Node* table, std::string what, const KeyList& keys, ErrorLog& log,
           std::span<const std::string_view> top_keys = {}, std::span<const Stray> strays = {});

    [[nodiscard]] const Node* find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Whether the key is there, even if it is misspelled.
    [[nodiscard]] bool mentions(std::string_view key) const { return has(key) || is_misspelled(key); }
    [[nodiscard]] bool mentions_any(const KeyList& keys) const;
    /// Whether an unknown key was reported as a misspelling of this one.
    [[nodiscard]] bool is_misspelled(std::string_view key) const;
    /// As `find`, but it is an error if the key is missing.
    [[nodiscard]] const Node* require(std::string_view key) const;
    /// Reports that the table has none of these keys, unless an earlier error already explains that.
    void report_missing(const KeyList& keys, std::string_view wanted) const;
    /// Finds the first of these keys, and reports each later one as "'key' <why> 'first'".
    [[nodiscard]] const Node* one_of(std::span<const std::string_view> keys, std::string_view why) const;

    [[nodiscard]] std::int64_t number(std::string_view key, std::int64_t fallback, Range range) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, const std::string& fallback = {}) const;
    /// These give the entries of a table, of a list, and of a list of texts.
    [[nodiscard]] std::span<const Node> entries(std::string_view key) const;
    [[nodiscard]] std::span<const Node> list(std::string_view key) const;
    [[nodiscard]] std::vector<const Node*> texts(std::string_view key) const;

    /// Reports a key that does not belong here, with the message "'key' <why>".
    void forbid(std::string_view key, std::string_view why) const;
    void forbid_each(const KeyList& keys, std::string_view why) const;
    /// These two are like `forbid`, except that the key's default may be written out.
    void forbid_but_default(std::string_view key, std::int64_t fallback, Range range,
                            std::string_view why) const;
    void forbid_flag(std::string_view key, std::string_view why) const;

private:
    const Node* table_;
    std::string what_;
    ErrorLog& log_;
    KeyList misspelled_;
};

}  // namespace steelyard::content
