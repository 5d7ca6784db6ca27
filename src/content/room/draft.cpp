#include "content/room/draft.hpp"

#include <utility>

#include <fmt/core.h>

#include "content/text.hpp"
#include "content/toml/source.hpp"

namespace steelyard::content {

Fields Draft::fields_of(const Node* table, std::string what,
                        std::initializer_list<std::string_view> keys) const {
    static constexpr std::array<std::string_view, 5> top_keys{"format", "areas", "map", "reset", "restart"};
    return {table, std::move(what), keys, log, top_keys};
}

Fields Draft::fields_of(Symbol::Kind kind, const Node& entry,
                        std::initializer_list<std::string_view> keys) const {
    return fields_of(&entry, fmt::format("the {} {}", noun(kind), quote(entry.key)), keys);
}

SiteId Draft::site_or_report(const Geography::Found& found, Position position) const {
    if (!found) log.report(position, found.error());
    return found ? *found : SiteId{};
}

SiteId Draft::surroundings(const Node* node, std::string_view keyword) {
    if (!is_a(Node::Kind::text, node, log) || (!keyword.empty() && node->text == keyword)) return {};
    return site_or_report(geography.surroundings(node->text, keyword), node->position);
}

PlaceId Draft::single_place(const Node* node, std::string_view keyword) {
    if (!is_a(Node::Kind::text, node, log)) return {};
    const SiteId site = site_or_report(geography.places(node->text, keyword), node->position);
    if (!site || room.sites[site].places.empty()) return {};

    const std::vector<PlaceId>& places = room.sites[site].places;
    if (places.size() > 1) {
        log.report(node->position, fmt::format("{} must be a single place, but {} is {} cells",
                                               quote(node->key), quote(node->text), places.size()));
    } else if (room.places[places.front()].kind == Place::Kind::pit) {
        log.report(node->position,
                   fmt::format("{} cannot be in a pit, and {} is one", quote(node->key), quote(node->text)));
    } else {
        return places.front();
    }
    return {};
}

std::optional<Condition> Draft::condition(const Node* node) {
    if (node == nullptr) return std::nullopt;
    if (node->kind == Node::Kind::boolean) {
        return Condition{node->number != 0 ? "true" : "false", Expression{node->number}};
    }
    if (node->kind == Node::Kind::whole) {
        return Condition{std::to_string(node->number),
                         Expression{number_in(any_number, node, log).value_or(0)}};
    }
    if (!is_a(Node::Kind::text, node, log)) return std::nullopt;

    auto compiled = Expression::compile(
        node->text, [this](const Reference& written) { return resolve_term(*this, written); });
    if (compiled) return Condition{node->text, std::move(*compiled)};
    for (const ExpressionError& error : compiled.error()) {
        log.report(position_in_string(source, node->position, error.offset), error.message);
    }
    return std::nullopt;
}

Expression Draft::expression(const Node* node, std::int64_t fallback) {
    auto read = condition(node);
    return read ? std::move(read->expression) : Expression{fallback};
}

}  // namespace steelyard::content
