#include "content/room/draft.hpp"

namespace steelyard::content {

void read_time(Draft& draft, const Node* table) {
    if (table == nullptr) return;
    draft.read(draft.fields_of(table, "[time]", keys_of<Durations>()), draft.room.time.emplace());
    for (const Node& entry : table->children) draft.room.sources.settings.insert("time." + entry.key);
}

void read_decay(Draft& draft, const Node* loses, Decay decay, Range levels) {
    if (loses == nullptr) return;
    decay.down_to = levels.low;
    if (loses->kind == Node::Kind::table) {
        const Fields fields = draft.fields_of(loses, "'loses'", keys_of<Decay>({"down_to"}));
        draft.read(fields, decay);
        decay.down_to = fields.number("down_to", levels.low, levels);
    } else {
        decay.amount = number_in(not_negative, loses, draft.log).value_or(0);
    }
    if (decay.amount == 0) return;
    if (!draft.room.time) draft.room.time.emplace();
    draft.room.decays.add(std::move(decay));
}

}  // namespace steelyard::content
