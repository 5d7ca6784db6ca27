#include "content/room/common.hpp"

#include <utility>

#include <fmt/core.h>

#include "content/toml/source.hpp"

namespace steelyard::content {

void check_format(const Node& root, ErrorLog& log) {
    constexpr std::int64_t current_format = 1;
    const Node* const node = root.find("format");
    const auto format = number_in(any_number, node, log);
    if (format && *format != current_format) {
        log.stop(node->position,
                 fmt::format("this version of Steelyard reads format {}, not {}", current_format, *format));
    }
}

std::optional<Condition> read_condition(const Node* node, const Resolver& resolve, std::string_view source,
                                        ErrorLog& log) {
    if (node == nullptr) return std::nullopt;
    if (node->kind == Node::Kind::boolean) {
        return Condition{node->number != 0 ? "true" : "false", Expression{node->number}};
    }
    if (node->kind == Node::Kind::whole) {
        return Condition{std::to_string(node->number),
                         Expression{number_in(any_number, node, log).value_or(0)}};
    }
    if (!is_a(Node::Kind::text, node, log)) return std::nullopt;

    auto compiled = Expression::compile(node->text, resolve);
    if (compiled) return Condition{node->text, std::move(*compiled)};
    for (const ExpressionError& error : compiled.error()) {
        log.report(position_in_string(source, node->position, error.offset), error.message);
    }
    return std::nullopt;
}

DoorEnds read_door_ends(const Fields& fields, ErrorLog& log) {
    fields.report_missing({"between", "from", "to", "at"}, "'between', or 'from' and 'to'");
    const Node* const between = fields.find("between");
    if (between == nullptr) {
        if (fields.find("from") == nullptr && fields.find("to") == nullptr) return {};
        return {fields.require("from"), fields.require("to")};
    }
    for (const std::string_view key : {"from", "to"}) fields.forbid(key, "cannot be used with 'between'");
    if (!is_a(Node::Kind::array, between, log)) return {};
    if (between->children.size() == 2) return {&between->children.front(), &between->children.back(), true};
    log.report(between->position, "'between' takes exactly two places");
    return {};
}

void note_origin(RoomDefinition& room, std::string_view key, const Node* node, const ErrorLog& log) {
    if (node != nullptr) room.sources.origins[std::string(key)] = log.origin_at(node->key_position);
}

}  // namespace steelyard::content
