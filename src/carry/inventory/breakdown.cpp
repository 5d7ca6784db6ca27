#include <algorithm>
#include <string>

#include "carry/inventory/state.hpp"

namespace steelyard {
namespace {

std::string with_sign(std::int64_t number, const std::string& text) {
    return number < 0 ? text : '+' + text;
}

std::string stack_line(const Stack& stack, DataView data, const Frame& frame, const DisplayUnit& unit) {
    const Item& item = frame.catalog[stack.item];
    std::string line(2 * (stack.depth + 1), ' ');
    if (stack.count > 1) line += std::to_string(stack.count) + ' ';
    line += item.name;
    for (const Datum& datum : data) {
        const auto* const number = std::get_if<std::int64_t>(&datum.value);
        line += " [";
        line += datum.name;
        line += ": ";
        line += number != nullptr ? std::to_string(*number) : *std::get_if<std::string>(&datum.value);
        line += ']';
    }
    if (const auto* slot = std::get_if<SlotId>(&stack.in)) {
        line += " (" + frame.rules.equipment[slot->index()].name + ')';
    }
    line += ": " + to_string(stack.weight, unit);
    if (item.container && stack.contents > 0) {
        const std::int64_t percent = item.container->contents_percent;
        line += " = " + to_string(stack.each, unit) + " + ";
        if (percent != 100) line += std::to_string(percent) + " % of ";
        line += to_string(stack.contents, unit);
    }
    return line + '\n';
}

std::string part_line(const CapacityPart& part, std::span<const Modifier> modifiers,
                      const DisplayUnit& unit) {
    if (part.source == CapacityPart::Source::base) return "  base: " + to_string(part.amount, unit) + '\n';
    const auto [flat, percent, slots] = part.bonus;
    std::string line = "  " + part.name;
    if (percent != 0) line += " (" + with_sign(percent, std::to_string(percent)) + " %)";
    line += ": " + with_sign(part.amount, to_string(part.amount, unit));
    if (slots != 0) line += ", slots " + with_sign(slots, std::to_string(slots));
    if (part.source == CapacityPart::Source::modifier) {
        const Millis left = std::ranges::find(modifiers, part.name, &Modifier::name)->time_left;
        if (left != no_limit) line += ", for " + to_string(left, {"s", 1000}) + " more";
    }
    return line + '\n';
}

}  // namespace

std::string Inventory::breakdown(const DisplayUnit& unit) const {
    std::string text = "Load " + to_string(load(), unit);
    if (slots() != no_limit) {
        text += ", slots " + std::to_string(slots_used()) + " / " + std::to_string(slots());
    }
    text += '\n';
    for (const Stack& stack : stacks()) {
        text += stack_line(stack, data(stack.id), *state_->tree.frame(), unit);
    }
    if (rules().capacity == no_limit) return text;

    text += "Capacity " + to_string(rules().capacity, unit) + ", limit " +
            to_string(hard_limit(rules()), unit) + '\n';
    for (const CapacityPart& part : capacity_parts()) text += part_line(part, modifiers(), unit);
    return text;
}

}  // namespace steelyard
