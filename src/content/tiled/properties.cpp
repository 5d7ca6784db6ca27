#include "content/tiled/properties.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

void place(Node& node, Position position) {
    node.position = node.key_position = position;
    for (Node& child : node.children) {
        if (node.kind == Node::Kind::array) child.key = node.key;
        place(child, position);
    }
}

bool is_same(const Node& a, const Node& b) {
    const auto are_same = [&](const Node& x, const Node& y) {
        return (a.kind == Node::Kind::array || x.key == y.key) && is_same(x, y);
    };
    return a.kind == b.kind && a.text == b.text && a.number == b.number &&
           std::ranges::equal(a.children, b.children, are_same);
}

/// Tiled has no lists, and its properties are strings unless told otherwise. So text that is a TOML number,
/// boolean, list or table stands for that.
Node node_of(const Json& value, std::string_view key) {
    static constexpr std::array<std::string_view, 4> always_text{"name", "label", "unit", "ask"};
    if (value.is_object()) {
        Node table;
        for (const auto& [member, held] : value.items()) {
            table.children.emplace_back(node_of(held, member)).key = member;
        }
        return table;
    }
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    if (std::ranges::find(always_text, key.substr(key.rfind('.') + 1)) != always_text.end()) {
        return text_node(text);
    }
    const std::optional<Node> parsed = parse_toml_value(text);
    const bool is_plain = !parsed || parsed->kind == Node::Kind::text || parsed->kind == Node::Kind::date;
    return is_plain ? text_node(std::string(trimmed(text))) : *parsed;
}

}  // namespace

TableWriter TableWriter::entry(const std::string& key, Node::Kind kind) const {
    std::vector<Node>& entries = table_->children;
    const auto found = std::ranges::find(entries, key, &Node::key);
    if (found == entries.end()) {
        return {entries.emplace_back(Node{kind, position_, key, position_}), position_};
    }
    if (found->kind != kind) throw Fault(quote(key) + " is given twice, in different ways");
    return {*found, position_};
}

void TableWriter::set(std::string_view key, Node value) const {
    if (const std::size_t dot = key.find('.'); dot != std::string_view::npos) {
        if (std::cmp_greater_equal(std::ranges::count(key, '.'), limits::key_parts)) {
            throw Fault(quote(key) + " has too many parts");
        }
        entry(std::string(key.substr(0, dot))).set(key.substr(dot + 1), std::move(value));
        return;
    }
    value.key = key;
    place(value, position_);
    const Node* const earlier = table_->find(key);
    if (earlier == nullptr) {
        table_->children.push_back(std::move(value));
    } else if (earlier->kind == Node::Kind::table && value.kind == Node::Kind::table) {
        for (const Node& member : value.children) entry(value.key).set(member.key, member);
    } else if (!is_same(*earlier, value)) {
        throw Fault("its " + quote(key) +
                    " is not the same as on an earlier object of this name, or on the map");
    }
}

void TableWriter::append(const std::string& text) const {
    table_->children.push_back({Node::Kind::text, position_, table_->key, position_, text});
}

void TableWriter::make_list_of(std::string_view key) const {
    const auto found = std::ranges::find(table_->children, key, &Node::key);
    if (found == table_->children.end() || found->kind == Node::Kind::array) return;
    Node single = *found;
    found->kind = Node::Kind::array;
    found->children = {std::move(single)};
}

void TableWriter::set_all(const Marks& marks, const ObjectNames& names) const {
    table_->has_foreign_keys = true;
    for (const auto& [key, property] : marks.properties) {
        const Json& value = property.at("value");
        if (is_blank(property)) continue;
        Node node = node_of(value, key);
        if (property.value("type", "") == "object") {
            const auto named = names.find(node.number);
            if (node.number == 0) continue;
            node = text_node(named != names.end() && !named->second.empty()
                                 ? named->second
                                 : "object_" + std::to_string(node.number));
        }
        set(key, std::move(node));
    }
}

}  // namespace steelyard::content::tiled
