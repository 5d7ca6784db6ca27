#include "content/toml/table_writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/soak_plan.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// The elements of a list have its key.
void give_key(Node& node, std::string_view key) {
    node.key = key;
    if (node.kind != Node::Kind::array) return;
    for (Node& child : node.children) give_key(child, key.substr(0, Node::element_key_size));
}

bool is_same(const Node& a, const Node& b) {
    const auto are_same = [&](const Node& x, const Node& y) {
        return (a.kind == Node::Kind::array || x.key == y.key) && is_same(x, y);
    };
    return a.kind == b.kind && a.text == b.text && a.number == b.number &&
           std::ranges::equal(a.children, b.children, are_same);
}

}  // namespace

std::size_t TableWriter::index_of(std::string_view key) const {
    auto& keys = index_->keys;
    for (std::size_t row = keys.size(); row < node_->children.size(); ++row) {
        keys.emplace(node_->children[row].key, row);
    }
    const auto found = keys.find(key);
    return found != keys.end() ? found->second : node_->children.size();
}

TableWriter TableWriter::entry(const std::string& key, TextPosition position, Node::Kind kind) const {
    const std::size_t index = index_of(key);
    if (index == node_->children.size()) node_->children.push_back({kind, position, key, position});
    return element(index, position, kind);
}

TableWriter TableWriter::element(std::size_t index, TextPosition position, Node::Kind kind) const {
    if (index > node_->children.size()) {
        throw TableError(fmt::format("set [{}] first, since a list has no gaps", node_->children.size()));
    }
    if (index == node_->children.size()) {
        append({.kind = kind, .position = position, .key_position = position});
    }
    Node& child = node_->children[index];
    if (child.kind != kind) throw TableError(quote(child.key) + " is given twice, in different ways");
    return {child, index_->children.try_emplace(index, std::make_shared<Index>()).first->second};
}

const Node* TableWriter::find(std::string_view key) const {
    const Node* node = node_;
    for (std::size_t dot = key.find('.'); dot != std::string_view::npos && node != nullptr;
         dot = key.find('.')) {
        node = node->find(key.substr(0, dot));
        key.remove_prefix(dot + 1);
    }
    return node != nullptr ? node->find(key) : nullptr;
}

void TableWriter::set(std::string_view key, Node value) const {
    if (const std::size_t dot = key.find('.'); dot != std::string_view::npos) {
        if (std::cmp_greater_equal(std::ranges::count(key, '.'), limits::key_parts)) {
            throw TableError(quote(key) + " has too many parts");
        }
        const TableWriter inner = entry(std::string(key.substr(0, dot)), value.position);
        inner.set(key.substr(dot + 1), std::move(value));
        return;
    }
    give_key(value, key);
    const std::size_t index = index_of(key);
    const Node* const earlier = index < node_->children.size() ? &node_->children[index] : nullptr;
    if (earlier == nullptr) {
        node_->children.push_back(std::move(value));
    } else if (earlier->kind == Node::Kind::table && value.kind == Node::Kind::table) {
        for (const Node& member : value.children) entry(value.key, value.position).set(member.key, member);
    } else if (!is_same(*earlier, value)) {
        throw TableError("its " + quote(key) +
                         " is not the same as on an earlier object of this name, or on the map");
    }
}

void TableWriter::append(Node value) const {
    give_key(value, std::string_view(node_->key).substr(0, Node::element_key_size));
    node_->children.push_back(std::move(value));
}

void TableWriter::make_list_of(std::string_view key) const {
    const auto found = std::ranges::find(node_->children, key, &Node::key);
    if (found == node_->children.end() || found->kind == Node::Kind::array) return;
    Node single = *found;
    found->kind = Node::Kind::array;
    found->children = {std::move(single)};
}

void relocate_origins(RoomContent& room, const std::string& file,
                      const std::function<Origin(TextPosition)>& real_origin) {
    const auto relocate = [&](Origin& origin) {
        if (origin.file != file) return;
        Origin real = real_origin({origin.line, origin.column});
        real.expression = std::move(origin.expression);
        origin = std::move(real);
    };
    for (auto& [key, origin] : room.sources.origins) relocate(origin);
    if (!room.soak) return;
    SoakPlan plan = *room.soak;
    for (auto& [part, written] : plan.parts) relocate(written.origin);
    room.soak = std::make_shared<const SoakPlan>(std::move(plan));
}

}  // namespace steelyard::content
