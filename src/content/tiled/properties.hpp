#pragma once

#include <map>
#include <string>

#include "content/tiled/library.hpp"
#include "content/toml/node.hpp"

namespace steelyard::content::tiled {

/// The names of a map's objects, by id.
using ObjectNames = std::map<std::int64_t, std::string>;

/// A table of a room's file, where everything is said to be at one position.
class TableWriter {
public:
    TableWriter(Node& table, Position position) : table_(&table), position_(position) {}

    /// The entry with that key, which is made as an empty table or list if need be.
    [[nodiscard]] TableWriter entry(const std::string& key, Node::Kind kind = Node::Kind::table) const;
    [[nodiscard]] bool has(std::string_view key) const { return table_->find(key) != nullptr; }
    [[nodiscard]] Node& node() const { return *table_; }

    /// A key with dots is a path. Throws `Fault` if it already has another value.
    void set(std::string_view key, Node value) const;
    /// Of a list.
    void append(const std::string& text) const;
    /// If that entry is a single value, it becomes a list of it.
    void make_list_of(std::string_view key) const;
    /// Sets each that has a value. Those that a room has no key for are left for the game.
    void set_all(const Marks& marks, const ObjectNames& names) const;

private:
    Node* table_;
    Position position_;
};

/// An empty string is as if the property were not there.
[[nodiscard]] inline bool is_blank(const Json& property) {
    const auto* const text = property.at("value").get_ptr<const std::string*>();
    return text != nullptr && text->empty();
}

[[nodiscard]] inline Node text_node(std::string text) {
    return {.kind = Node::Kind::text, .text = std::move(text)};
}

[[nodiscard]] inline Node number_node(std::int64_t number) {
    return {.kind = Node::Kind::whole, .number = number};
}

}  // namespace steelyard::content::tiled
