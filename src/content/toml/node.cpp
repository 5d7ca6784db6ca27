#include "content/toml/node.hpp"

#include <algorithm>
#include <cmath>

#include <toml++/toml.h>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

TextPosition position_of(const toml::source_region& region) {
    return {std::max<std::size_t>(1, region.begin.line), std::max<std::size_t>(1, region.begin.column)};
}

void read_real(double real, Node& node) {
    constexpr double far_out_of_range = 1e18;
    node.kind = std::isfinite(real) && std::trunc(real) == real ? Node::Kind::whole : Node::Kind::fraction;
    if (node.kind == Node::Kind::whole) {
        node.number = static_cast<std::int64_t>(std::clamp(real, -far_out_of_range, far_out_of_range));
    }
}

Node convert(const toml::node& value, std::string_view key, TextPosition key_position) {
    Node node{.position = position_of(value.source()), .key = std::string(key), .key_position = key_position};
    if (const auto* table = value.as_table()) {
        for (const auto& [name, child] : *table) {
            node.children.push_back(convert(child, name.str(), position_of(name.source())));
        }
        std::ranges::sort(node.children, {}, &Node::key_position);
    } else if (const auto* array = value.as_array()) {
        node.kind = Node::Kind::array;
        for (const toml::node& child : *array) {
            node.children.push_back(
                convert(child, key.substr(0, Node::element_key_size), position_of(child.source())));
        }
    } else if (const auto* text = value.as_string()) {
        node.kind = Node::Kind::text;
        node.text = text->get();
    } else if (const auto* whole = value.as_integer()) {
        node.kind = Node::Kind::whole;
        node.number = whole->get();
    } else if (const auto* real = value.as_floating_point()) {
        read_real(real->get(), node);
    } else if (const auto* truth = value.as_boolean()) {
        node.kind = Node::Kind::boolean;
        node.number = truth->get() ? 1 : 0;
    } else {
        node.kind = Node::Kind::date;
    }
    return node;
}

}  // namespace

const Node* Node::find(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::key);
    return kind == Kind::table && found != children.end() ? &*found : nullptr;
}

Node parse_toml(std::string_view source, ErrorLog& log) {
    screen_toml(source, log);
    try {
        return convert(toml::parse(source), "", {});
    } catch (const toml::parse_error& error) {
        const std::string description(error.description());
        const bool is_bare_word = description.ends_with("could not determine value type");
        log.stop(position_of(error.source()),
                 "not valid TOML: " + description +
                     (is_bare_word ? "; names and expressions go in straight quotes" : ""));
    }
}

std::optional<Node> parse_toml_value(std::string_view text) {
    // A comment would let "5 # of 6" pass for a number.
    if (!trimmed(text).starts_with('[') && !trimmed(text).starts_with('{') &&
        text.find('#') != std::string_view::npos) {
        return std::nullopt;
    }
    std::optional<Node> value;
    ErrorLog::attempt([&](ErrorLog& log) {
        Node root = parse_toml("value = " + std::string(trimmed(text)), log);
        if (root.children.size() == 1) value = std::move(root.children.front());
    });
    return value;
}

}  // namespace steelyard::content
