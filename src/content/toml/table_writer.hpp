#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "content/toml/node.hpp"

namespace steelyard::content {

/// Thrown when a value does not fit into the tree that has been written so far.
struct TableError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Writes the tree that `parse_toml` would give, for content that is not TOML: a Tiled map, or a
/// `RoomBuilder`. A writer points to one table or list, and is valid until that node's parent gets another
/// child.
class TableWriter {
public:
    explicit TableWriter(Node& root) : TableWriter(root, std::make_shared<Index>()) {}

    [[nodiscard]] Node& node() const { return *node_; }

    /// Finds a table's entry, or adds an empty one at `position`. It throws if the entry is of another kind.
    [[nodiscard]] TableWriter entry(const std::string& key, TextPosition position,
                                    Node::Kind kind = Node::Kind::table) const;
    /// Does the same for an element of a list. It throws if that would leave a gap.
    [[nodiscard]] TableWriter element(std::size_t index, TextPosition position, Node::Kind kind) const;
    void append(Node value) const;

    /// In these two, a key with dots is a path. This returns null if there is no such entry.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// Merges an object's property into a map's tree. It throws if the key already has another value.
    void set(std::string_view key, Node value) const;

    /// Turns an entry that is a single value into a list of one.
    void make_list_of(std::string_view key) const;

private:
    /// Maps a node's keys to its children, so that writing a large table does not take quadratic time.
    struct Index {
        std::map<std::string, std::size_t, std::less<>> keys;
        std::map<std::size_t, std::shared_ptr<Index>> children;
    };

    TableWriter(Node& node, std::shared_ptr<Index> index) : node_(&node), index_(std::move(index)) {}
    /// Returns the number of children if there is no such key.
    [[nodiscard]] std::size_t index_of(std::string_view key) const;

    Node* node_;
    std::shared_ptr<Index> index_;
};

[[nodiscard]] inline Node text_node(std::string text, TextPosition position = {}) {
    return {
        .kind = Node::Kind::text, .position = position, .key_position = position, .text = std::move(text)};
}

[[nodiscard]] inline Node number_node(std::int64_t number, TextPosition position = {}) {
    return {.kind = Node::Kind::whole, .position = position, .key_position = position, .number = number};
}

/// A tree that was not parsed has made-up positions. This replaces those of `file` in a room's origins.
void relocate_origins(RoomContent& room, const std::string& file,
                      const std::function<Origin(TextPosition)>& real_origin);

}  // namespace steelyard::content
