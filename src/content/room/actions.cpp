#include <set>

#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

void read_cost(const Draft& draft, const Node& entry, ActionDefinition& action) {
    const auto thing = draft.named<ThingId>(Kind::thing, entry.key, entry.key_position);
    const Count count = number_in(any_count, &entry, draft.log).value_or(0);
    if (!thing) return;
    if (draft.room.things[thing].is_block) {
        draft.report(entry.key_position, "{} is a block, which is never carried and cannot be spent",
                     quote(entry.key));
    }
    action.effects.push_back({.kind = Effect::Kind::spend, .thing = thing, .count = count});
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
    action.effects.push_back({.kind = Effect::Kind::spawn, .thing = thing, .place = place});
}

ActionDefinition read_action(Draft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(
        "action", entry, keys_of<ActionDefinition>({"at", "spend", "spawn", "set", "add", "go", "weigh"}));
    ActionDefinition action{entry.key};
    action.at = draft.surroundings(fields.find("at"), "anywhere");
    draft.read(fields, action, "takes");
    if (const Node* ask = fields.find("ask"); is_a(Node::Kind::text, ask, draft.log) && !is_key(ask->text)) {
        draft.report(ask->position, "'ask' takes a key: one word with no spaces, of at most {} bytes",
                     Command::longest_key);
    }
    for (const Node& cost : fields.entries("spend")) read_cost(draft, cost, action);
    for (const Node& spawn : fields.entries("spawn")) read_spawn(draft, spawn, action);
    for (const auto& [key, kind] : {std::pair{"set", Effect::Kind::set}, {"add", Effect::Kind::add}}) {
        for (const Node& assignment : fields.entries(key)) {
            const auto var = draft.named<VarId>(Kind::var, assignment.key, assignment.key_position);
            action.effects.push_back(
                {kind, make_term(TermKind::var, var.index()), draft.expression(&assignment, 0)});
        }
    }
    if (const PlaceId place = draft.single_place(fields.find("go"))) {
        action.effects.push_back({.kind = Effect::Kind::go, .place = place});
    }
    if (const auto scale = draft.named<ScaleId>(Kind::scale, fields.find("weigh"))) {
        action.effects.push_back({.kind = Effect::Kind::weigh, .scale = scale});
        if (!draft.room.scales[scale].progress) {
            draft.report(fields.find("weigh")->position, "'weigh' is for a scale that has 'readings'");
        }
    }
    std::ranges::stable_sort(action.effects, {}, &Effect::kind);
    return action;
}

}  // namespace

void read_actions(Draft& draft) {
    RoomDefinition& room = draft.room;
    for (const Node* entry : draft.names.entries(Kind::action)) room.actions.add(read_action(draft, *entry));
    std::set<ScaleId> weighed;
    for (const ActionDefinition& action : room.actions) weighed.insert(action.weighs());
    for (const ScaleId scale : room.scales.ids()) {
        if (!room.scales[scale].progress || weighed.contains(scale)) continue;
        const Node* const entry = draft.names.entries(Kind::scale)[scale.index()];
        draft.log.report(entry->key_position, "nothing commits the readings of " + quote(entry->key) +
                                                  "; add an action with weigh = \"" + entry->key + '"');
    }
}

}  // namespace steelyard::content
