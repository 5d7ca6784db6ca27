#include "content/room/common.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/room/names.hpp"
#include "content/spelling.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {

Fields top_fields(const Node& root, std::string what, const KeyList& keys, ErrorLog& log,
                  std::span<const Fields::Stray> strays) {
    constexpr std::int64_t current_format = 1;
    const Node* const node = root.find("format");
    const auto format = number_in(any_number, node, log);
    if (format && *format != current_format) {
        log.stop(node->position,
                 fmt::format("this version of Steelyard reads format {}, not {}", current_format, *format));
    }
    Fields top(&root, std::move(what), keys, log, {}, strays);
    top.report_missing({"format"}, "'format = 1' at the top");
    return top;
}

std::optional<Condition> FileDraft::read_condition(const Node* node, const Resolver& resolve) const {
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
    for (const auto& [offset, message] : compiled.error()) {
        // Finding a position reads the file up to it, and there is no limit to errors that are not shown.
        log.report(message.empty() ? node->position : position_in(*node, offset), message);
    }
    return std::nullopt;
}

Expression FileDraft::read_expression(const Node* node, const Resolver& resolve,
                                      std::int64_t fallback) const {
    auto read = read_condition(node, resolve);
    return read ? std::move(read->expression) : Expression{fallback};
}

TextPosition FileDraft::position_in(const Node& text, std::size_t offset) const {
    return text.position.file != 0 ? text.position : position_in_string(source, text.position, offset);
}

void FileDraft::check_name(const Node& entry) const {
    if (!is_name(entry.key)) log.report(entry.key_position, not_a_name(entry.key));
}

std::string no_such(std::string_view noun, std::string_view name, const KeyList& valid) {
    return fmt::format("no {} named {}{}", noun, quote(name), suggestion(name, valid));
}

Expression combined(const Expression& left, Expression::Operation operation, const Expression& right) {
    std::vector code(left.code().begin(), left.code().end());
    code.insert(code.end(), right.code().begin(), right.code().end());
    code.push_back({operation});
    std::optional<Expression> both = Expression::from_code(std::move(code));
    if (!both) throw std::logic_error("a combined expression nests too deeply");
    return std::move(*both);
}

Expression joined_with(const Expression& left, const Expression& right) {
    const auto always_holds = [](const Expression& one) {
        return one.code().size() == 1 && one.code().front().constant != 0;
    };
    if (always_holds(left)) return right;
    return always_holds(right) ? left : combined(left, Expression::Operation::logical_and, right);
}

Expression negated(const Expression& condition) {
    std::vector code(condition.code().begin(), condition.code().end());
    code.push_back({Expression::Operation::logical_not});
    return Expression::from_code(std::move(code)).value_or(Expression{});
}

bool has_one_area(const RoomDefinition& room) {
    return !room.is_map() && std::ranges::count(room.places, Place::Kind::floor, &Place::kind) == 1;
}

DoorEnds read_door_ends(const Fields& fields, ErrorLog& log) {
    fields.report_missing({"between", "from", "to", "at"}, "'between', or 'from' and 'to'");
    const Node* const between = fields.find("between");
    if (between == nullptr) {
        if (!fields.has("from") && !fields.has("to")) return {};
        return {fields.require("from"), fields.require("to")};
    }
    fields.forbid_each({"from", "to"}, "cannot be used with 'between'");
    if (!is_a(Node::Kind::array, between, log)) return {};
    if (between->children.size() == 2) return {&between->children.front(), &between->children.back(), true};
    log.report(between->position, "'between' takes exactly two places");
    return {};
}

VarDefinition read_var(const FileDraft& draft, const Node& entry, const Fields& fields) {
    VarDefinition var{.name = entry.key, .max = unwritten_max};
    read_keys(fields, var);
    std::string range = fmt::format("'min' is {}", var.min);
    if (var.max != unwritten_max) range += fmt::format(" and 'max' is {}", var.max);
    if (var.min > var.max) {
        draft.report(entry.key_position, "the range of {} is empty: {}", quote(var.name), range);
    } else if (var.start < var.min || var.start > var.max) {
        draft.report(entry.key_position, "{} starts at {}, outside its range: {}", quote(var.name), var.start,
                     range);
    }
    return var;
}

void read_decay(const FileDraft& draft, const Resolver& resolve, const Node* loses, Decay decay, Range levels,
                RoomDefinition& room) {
    if (loses == nullptr) return;
    decay.down_to = levels.low;
    if (loses->kind == Node::Kind::table) {
        const Fields fields = draft.fields_of(loses, "'loses'", keys_of<Decay>({"down_to"}));
        read_keys(fields, decay,
                  {[&](const Node& node) { return draft.read_expression(&node, resolve, 1); }});
        decay.down_to = fields.number("down_to", levels.low, levels);
    } else {
        decay.amount = number_in(not_negative, loses, draft.log).value_or(0);
    }
    if (decay.amount == 0) return;
    if (!room.time) room.time.emplace();
    room.decays.add(std::move(decay));
}

bool fires_once(const Node& entry) {
    const Node* const once = entry.find("once");
    return once != nullptr && once->kind == Node::Kind::boolean && once->number != 0;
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
    std::string name = utf8_text(path.stem());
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
