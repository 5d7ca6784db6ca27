#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "content/toml/node.hpp"

namespace steelyard::content::tiled {

/// Builds a table of a room's file. It is good until its table's parent gets another entry.
class TableWriter {
public:
    explicit TableWriter(Node& table) : table_(&table) {}

    /// The entry with that key, which is made at that position as an empty table or list if need be.
    [[nodiscard]] TableWriter entry(const std::string& key, TextPosition position,
                                    Node::Kind kind = Node::Kind::table) const;
    [[nodiscard]] Node& node() const { return *table_; }

    /// For both, a key with dots is a path. Null if there is no such entry.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// Throws `Fault` if the key already has another value. Two tables are merged.
    void set(std::string_view key, Node value) const;

    /// Of a list.
    void append(Node value) const;
    /// If that entry is a single value, it becomes a list of it.
    void make_list_of(std::string_view key) const;

private:
    Node* table_;
};

[[nodiscard]] inline Node text_node(std::string text, TextPosition position = {}) {
    return {
        .kind = Node::Kind::text, .position = position, .key_position = position, .text = std::move(text)};
}

[[nodiscard]] inline Node number_node(std::int64_t number, TextPosition position = {}) {
    return {.kind = Node::Kind::whole, .position = position, .key_position = position, .number = number};
}

}  // namespace steelyard::content::tiled
