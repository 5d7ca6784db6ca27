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

void read_drift(Draft& draft, const Node* loses, Drift drift, Range levels) {
    if (loses == nullptr) return;
    drift.down_to = levels.low;
    if (loses->kind == Node::Kind::table) {
        const Fields fields = draft.fields_of(loses, "'loses'", {"amount", "every", "down_to", "while"});
        drift.amount = fields.number("amount", drift.amount, {.low = 1});
        drift.every = fields.number("every", drift.every, any_duration);
        drift.down_to = fields.number("down_to", levels.low, levels);
        drift.condition = draft.expression(fields.find("while"), 1);
    } else {
        drift.amount = number_in(not_negative, loses, draft.log).value_or(0);
    }
    if (drift.amount == 0) return;
    if (!draft.room.time) draft.room.time.emplace();
    draft.room.drifts.add(std::move(drift));
}

}  // namespace steelyard::content
