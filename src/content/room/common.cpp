#include "content/room/common.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/room/counters.hpp"
#include "content/text.hpp"
#include "content/toml/keys.hpp"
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

VarDefinition read_var(const Node& entry, const Fields& fields, ErrorLog& log) {
    VarDefinition var{.name = entry.key, .max = unwritten_max};
    read_keys(fields, var);
    if (var.max == unwritten_max && var.start < var.min) {
        log.report(entry.key_position, fmt::format("{} starts at {}, outside its range: 'min' is {}",
                                                   quote(var.name), var.start, var.min));
    } else if (var.min > var.max) {
        log.report(entry.key_position, fmt::format("the range of {} is empty: 'min' is {} and 'max' is {}",
                                                   quote(var.name), var.min, var.max));
    } else if (var.start < var.min || var.start > var.max) {
        log.report(entry.key_position,
                   fmt::format("{} starts at {}, outside its range: 'min' is {} and 'max' is {}",
                               quote(var.name), var.start, var.min, var.max));
    }
    return var;
}

Budget read_budget(const Node* entry, ErrorLog& log) {
    Budget budget;
    if (entry == nullptr) return budget;
    const Fields fields(entry, "the budget " + quote(entry->key), keys_of<Budget>(), log, keys_of_the_top);
    budget.per_tick = 1;
    read_keys(fields, budget);
    budget.burst = fields.number("burst", budget.burst, {budget.per_tick, Budget::most});
    return budget;
}

std::string name_of_file(const std::filesystem::path& path) {
    std::string name = path.stem().string();
    std::ranges::replace_if(name, [](char c) { return c == '-' || c == ' '; }, '_');
    return name;
}

void note_origin(RoomContent& room, std::string_view key, const Node* node, const ErrorLog& log) {
    if (node != nullptr) room.sources.origins[std::string(key)] = log.origin_at(node->key_position);
}

void note_goal_origins(RoomContent& room, const Node* goal, const ErrorLog& log) {
    if (goal == nullptr) return;
    note_origin(room, Sources::goal, goal, log);
    note_origin(room, Sources::when, goal->find("when"), log);
    note_origin(room, Sources::lose, goal->find("lose"), log);
}

}  // namespace steelyard::content
