#include "content/tiled/table_writer.hpp"

#include <algorithm>
#include <vector>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/tiled/document.hpp"

namespace steelyard::content::tiled {
namespace {

/// The elements of a list have its key.
void give_key(Node& node, std::string_view key) {
    node.key = key;
    if (node.kind != Node::Kind::array) return;
    for (Node& child : node.children) give_key(child, key);
}

bool is_same(const Node& a, const Node& b) {
    const auto are_same = [&](const Node& x, const Node& y) {
        return (a.kind == Node::Kind::array || x.key == y.key) && is_same(x, y);
    };
    return a.kind == b.kind && a.text == b.text && a.number == b.number &&
           std::ranges::equal(a.children, b.children, are_same);
}

}  // namespace

TableWriter TableWriter::entry(const std::string& key, TextPosition position, Node::Kind kind) const {
    std::vector<Node>& entries = table_->children;
    const auto found = std::ranges::find(entries, key, &Node::key);
    if (found == entries.end()) return TableWriter(entries.emplace_back(Node{kind, position, key, position}));
    if (found->kind != kind) throw Fault(quote(key) + " is given twice, in different ways");
    return TableWriter(*found);
}

const Node* TableWriter::find(std::string_view key) const {
    const Node* node = table_;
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
            throw Fault(quote(key) + " has too many parts");
        }
        const TableWriter inner = entry(std::string(key.substr(0, dot)), value.position);
        inner.set(key.substr(dot + 1), std::move(value));
        return;
    }
    give_key(value, key);
    const Node* const earlier = table_->find(key);
    if (earlier == nullptr) {
        table_->children.push_back(std::move(value));
    } else if (earlier->kind == Node::Kind::table && value.kind == Node::Kind::table) {
        for (const Node& member : value.children) entry(value.key, value.position).set(member.key, member);
    } else if (!is_same(*earlier, value)) {
        throw Fault("its " + quote(key) +
                    " is not the same as on an earlier object of this name, or on the map");
    }
}

void TableWriter::append(Node value) const {
    give_key(value, table_->key);
    table_->children.push_back(std::move(value));
}

void TableWriter::make_list_of(std::string_view key) const {
    const auto found = std::ranges::find(table_->children, key, &Node::key);
    if (found == table_->children.end() || found->kind == Node::Kind::array) return;
    Node single = *found;
    found->kind = Node::Kind::array;
    found->children = {std::move(single)};
}

}  // namespace steelyard::content::tiled
