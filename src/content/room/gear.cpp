#include <fmt/format.h>

#include "carry/slots.hpp"
#include "content/limits.hpp"
#include "content/room/draft.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

SlotId equipment_slot(const Draft& draft, const Node* node) {
    if (!is_a(Node::Kind::text, node, draft.log)) return {};
    const SlotId slot = draft.equipment_names.find(draft.room.equipment, node->text);
    if (slot) return slot;
    std::vector<std::string_view> names;
    for (const BodyPart& part : draft.room.equipment) names.push_back(part.name);
    const std::string meant = suggestion(node->text, names);
    draft.log.report(
        node->position,
        fmt::format("no equipment slot named {}{}", quote(node->text),
                    meant.empty() ? "; list it under [equipment], with how many it holds" : meant));
    return {};
}

}  // namespace

void read_equipment(Draft& draft, const Node* table) {
    for (const Node& entry : entries_of(Node::Kind::table, table, draft.log)) {
        if (draft.room.equipment.size() == limits::entries) {
            draft.log.stop(entry.key_position,
                           fmt::format("a room may have at most {} equipment slots", limits::entries));
        }
        if (!is_name(entry.key)) draft.log.report(entry.key_position, not_a_name(entry.key));
        draft.room.equipment.add(
            {entry.key, number_in({1, largest_equipment_slot}, &entry, draft.log).value_or(1)});
    }
}

void read_gear(const Draft& draft, const Fields& fields, Thing& thing) {
    if (fields.find("wear") == nullptr) {
        if (fields.is_misspelled("wear")) return;
        fields.forbid("bonus",
                      "needs 'wear'; for a thing that only has to be carried, write a modifier with "
                      "if = \"player.has(" +
                          thing.name + ")\"");
        return;
    }
    fields.forbid("stack", "is for things in the bag, and what is worn takes a place of its own");
    thing.worn_on = equipment_slot(draft, fields.find("wear"));
    read_keys(draft.fields_of(fields.find("bonus"), "the bonus of " + quote(thing.name), keys_of<Bonus>()),
              thing.bonus);
}

void read_modifiers(Draft& draft) {
    for (const Node* entry : draft.names.entries(Symbol::Kind::modifier)) {
        const Fields fields = draft.fields_of(Symbol::Kind::modifier, *entry, keys_of<Bonus>({"if", "for"}));
        fields.report_missing({"capacity", "capacity_percent", "slots"},
                              "'capacity', 'capacity_percent' or 'slots'");
        ActorId whose = the_player;
        if (const Node* name = fields.find("for"); name != nullptr && name->text != "player") {
            if (const auto player = draft.named<ActorId>(Symbol::Kind::player, name)) {
                whose = draft.actor_of({Symbol::Kind::player, player.index(), {}});
            }
        }
        const SignalId signal = draft.room.signals.add({entry->key, draft.expression(fields.find("if"), 1)});
        read_keys(fields, draft.room.modifiers.emplace_back(ModifierDefinition{signal, whose}));
    }
}

}  // namespace steelyard::content
