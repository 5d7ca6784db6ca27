#include "content/room/draft.hpp"
#include "content/text.hpp"
#include "world/questions.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

void read_cost(const Draft& draft, const Node& entry, ActionDefinition& action) {
    const auto thing = draft.named<ThingId>(Kind::thing, entry.key, entry.key_position);
    const Count count = number_in(any_count, &entry, draft.log).value_or(0);
    if (!thing) return;
    if (draft.room.things[thing].is_block) {
        draft.log.report(entry.key_position,
                         quote(entry.key) + " is a block, which is never carried and cannot be spent");
    }
    action.spend.push_back({thing, count});
}

void read_spawn(Draft& draft, const Node& entry, ActionDefinition& action) {
    const auto thing = draft.named<ThingId>(Kind::thing, entry.key, entry.key_position);
    const bool carried = entry.text == "player";
    const PlaceId place = carried ? PlaceId{} : draft.single_place(&entry, "player");
    if (!thing) return;
    if (draft.room.things[thing].is_block && (carried || draft.room.is_map())) {
        draft.log.report(entry.key_position, quote(entry.key) + " is a block, which cannot be " +
                                                 (carried ? "carried" : "spawned on a map"));
    }
    action.spawn.push_back({thing, place});
}

std::string read_key(const Draft& draft, const Node* node) {
    if (!is_a(Node::Kind::text, node, draft.log)) return {};
    if (!is_key(node->text)) {
        draft.log.report(node->position, "'ask' takes a key: one word with no spaces, of at most " +
                                             std::to_string(Command::longest_key) + " bytes");
    }
    return node->text;
}

ActionDefinition read_action(Draft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(
        Kind::action, entry, {"at", "if", "spend", "spawn", "set", "go", "ask", "weigh", "takes"});
    const auto entries = [&](std::string_view key) {
        return entries_of(Node::Kind::table, fields.find(key), draft.log);
    };

    ActionDefinition action{entry.key};
    action.at = draft.surroundings(fields.find("at"), "anywhere");
    action.condition = draft.expression(fields.find("if"), 1);
    for (const Node& cost : entries("spend")) read_cost(draft, cost, action);
    for (const Node& spawn : entries("spawn")) read_spawn(draft, spawn, action);
    for (const Node& assignment : entries("set")) {
        action.set.push_back({draft.named<VarId>(Kind::var, assignment.key, assignment.key_position),
                              draft.expression(&assignment, 0)});
    }
    action.go = draft.single_place(fields.find("go"));
    action.ask = read_key(draft, fields.find("ask"));
    action.takes = draft.duration(fields, "takes", action.takes);
    action.weigh = draft.named<ScaleId>(Kind::scale, fields.find("weigh"));
    if (action.weigh && !draft.room.scales[action.weigh].progress) {
        draft.log.report(fields.find("weigh")->position, "'weigh' is for a scale that has 'readings'");
    }
    return action;
}

}  // namespace

void read_actions(Draft& draft) {
    for (const Node* entry : draft.names.entries(Kind::action)) {
        draft.room.actions.add(read_action(draft, *entry));
    }
    const RoomDefinition& room = draft.room;
    for (const ScaleId scale : room.scales.ids()) {
        if (!room.scales[scale].progress ||
            std::ranges::count(room.actions, scale, &ActionDefinition::weigh) > 0) {
            continue;
        }
        const Node* const entry = draft.names.entries(Kind::scale)[scale.index()];
        draft.log.report(entry->key_position, "nothing commits the readings of " + quote(entry->key) +
                                                  "; add an action with weigh = \"" + entry->key + '"');
    }
}

}  // namespace steelyard::content
