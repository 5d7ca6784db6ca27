#include "content/room/draft.hpp"

namespace steelyard::content {
namespace {

constexpr Range any_duration{1, Durations::longest};

}  // namespace

Tick Draft::duration(const Fields& fields, std::string_view key, Tick fallback) {
    if (fields.find(key) != nullptr && !room.time) room.time.emplace();
    return fields.number(key, fallback, any_duration);
}

void read_time(Draft& draft, const Node* table) {
    if (table == nullptr) return;
    const Fields fields = draft.fields_of(table, "[time]", {"walk", "push", "take", "put", "reset"});
    const auto ticks = [&](const std::string& key) {
        if (fields.find(key) != nullptr) draft.room.sources.settings.insert("time." + key);
        return fields.number(key, 1, any_duration);
    };
    draft.room.time = {ticks("walk"), ticks("push"), ticks("take"), ticks("put"), ticks("reset")};
}

void read_decay(Draft& draft, const Node* loses, Decay decay, Range levels) {
    if (loses == nullptr) return;
    decay.down_to = levels.low;
    if (loses->kind == Node::Kind::table) {
        const Fields fields = draft.fields_of(loses, "'loses'", {"amount", "every", "down_to", "while"});
        decay.amount = fields.number("amount", decay.amount, {.low = 1});
        decay.every = fields.number("every", decay.every, any_duration);
        decay.down_to = fields.number("down_to", levels.low, levels);
        decay.condition = draft.expression(fields.find("while"), 1);
    } else {
        decay.amount = number_in(not_negative, loses, draft.log).value_or(0);
    }
    if (decay.amount == 0) return;
    if (!draft.room.time) draft.room.time.emplace();
    draft.room.decays.add(std::move(decay));
}

}  // namespace steelyard::content
