#include <set>

#include "content/room/draft.hpp"
#include "content/room/effects.hpp"
#include "content/text.hpp"

// A room's actions, those that its locks and chests stand for, and its triggers.
namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

RuleNames rule_names_of(Draft& draft) {
    return {
        [&draft](std::string_view name, TextPosition at) {
            return draft.named<ThingId>(Kind::thing, name, at);
        },
        [&draft](std::string_view name, TextPosition at) { return draft.named<VarId>(Kind::var, name, at); },
        [&draft](const Node& node) { return draft.named<ScaleId>(Kind::scale, &node); },
        [&draft](const Node& node, std::string_view keyword) { return draft.single_place(&node, keyword); },
        draft.resolver()};
}

ActionDefinition read_action(Draft& draft, const RuleNames& names, const Node& entry) {
    const Fields fields = draft.fields_of("action", entry, keys_of_an_action());
    ActionDefinition action{entry.key, draft.surroundings(fields.find("at"), "anywhere")};
    read_rule(draft, fields, names, draft.room, action);
    if (fields.has("takes") && !draft.room.time) draft.room.time.emplace();
    return action;
}

/// Takes the name of the room's last action, which stands for that entry.
void claim_action_name(Draft& draft, const Node& entry) {
    const std::string& name = draft.room.actions.rows().back().name;
    if (const Symbol* const namesake = draft.names.find(name)) {
        draft.report(namesake->position, "{} is already the name of the action that {} brings, on line {}",
                     quote(name), quote(entry.key), entry.key_position.line);
    }
    note_origin(draft.room, name, &entry, draft.log);
}

/// Where a player can reach a door's lock. It has no places if the door has none.
Site beside_door(Draft& draft, const DoorDefinition& door) {
    const RoomDefinition& room = draft.room;
    Site site{"a cell beside " + door.name, {}};
    if (room.is_map()) {
        for (const PlaceId doorway : draft.places_in(draft.geography.places(door.name).value_or(SiteId{}))) {
            std::ranges::copy_if(room.places[doorway].neighbours, std::back_inserter(site.places),
                                 [](PlaceId cell) { return static_cast<bool>(cell); });
        }
    } else if (door.from && door.to) {
        site.name.clear();
        for (const PlaceId end : {door.from, door.is_two_way ? door.to : PlaceId{}}) {
            if (!end) continue;
            const std::string name = room.places[end].name;
            site.name += (site.name.empty() ? "" : " or ") + name;
            std::ranges::copy(draft.places_in(draft.geography.surroundings(name).value_or(SiteId{})),
                              std::back_inserter(site.places));
        }
    }
    return site;
}

void read_lock(Draft& draft, const RuleNames& names, const Node& entry, DoorDefinition& door) {
    const std::optional<Quantity> key = read_quantity(draft, entry.find("key"), names, draft.room);
    if (!key) return;
    Site site = beside_door(draft, door);
    if (site.places.empty()) {
        if (draft.room.is_map()) {
            draft.report(entry.key_position, "no cell is beside {}, to unlock it from", quote(door.name));
        }
        return;
    }
    door.open = behind_lock(draft.record_of(door.name), door.open);
    note_origin(draft.room, door.name + ".unlocked", &entry, draft.log);
    add_lock(draft.room, door.name, draft.record_of(door.name), *key, std::move(site));
    claim_action_name(draft, entry);
}

void read_chest(Draft& draft, const RuleNames& names, const Node& entry) {
    const Fields fields = draft.fields_of("chest", entry, {"at", "holds", "if"});
    ActionDefinition open{"open_" + entry.key, draft.surroundings(fields.find("at"), "anywhere"),
                          draft.expression(fields.find("if"), 1)};
    const std::optional<Quantity> held = read_quantity(draft, fields.require("holds"), names, draft.room);
    if (!held) return;
    open.effects.push_back({.kind = Effect::Kind::spawn, .thing = held->thing, .count = held->count});
    allow_only_once(open, draft.record_of(entry.key));
    draft.room.actions.add(std::move(open));
    draft.room.records.push_back({draft.record_of(entry.key), held->thing});
    claim_action_name(draft, entry);
}

void read_room_trigger(Draft& draft, const RuleNames& names, const Node& entry) {
    const Fields fields = draft.fields_of("trigger", entry, keys_of_a_trigger());
    ActionDefinition trigger =
        read_trigger(draft, entry, fields, names, draft.room, draft.record_of(entry.key));
    trigger.at = draft.surroundings(fields.find("at"));
    const Node* const key = fields.find("door");
    if (const auto door = draft.named<DoorId>(Kind::door, key); door && draft.room.is_map()) {
        fields.forbid("at", "cannot be used with 'door' on a map, where the door's cells are the trigger's");
        trigger.at = draft.surroundings(key);
    } else if (door) {
        set_off_by_doors(draft, *key, {door}, draft.room, trigger);
    }
    draft.room.actions.add(std::move(trigger));
}

void check_weigh_ins_are_committed(const Draft& draft) {
    const RoomDefinition& room = draft.room;
    std::set<ScaleId> weighed;
    for (const ActionDefinition& action : room.actions) weighed.insert(action.weighs());
    for (const ScaleId scale : room.scales.ids()) {
        if (!room.scales[scale].progress || weighed.contains(scale)) continue;
        const Node* const entry = draft.names.entries(Kind::scale)[scale.index()];
        draft.log.report(entry->key_position, "nothing commits the readings of " + quote(entry->key) +
                                                  "; add an action with weigh = \"" + entry->key + '"');
    }
}

}  // namespace

void read_actions(Draft& draft) {
    RoomDefinition& room = draft.room;
    const RuleNames names = rule_names_of(draft);
    for (const Node* entry : draft.names.entries(Kind::action)) {
        room.actions.add(read_action(draft, names, *entry));
    }
    read_recipes(draft);
    for (const DoorId door : room.doors.ids()) {
        read_lock(draft, names, *draft.names.entries(Kind::door)[door.index()], room.doors[door]);
    }
    for (const Node* entry : draft.names.entries(Kind::chest)) read_chest(draft, names, *entry);
    for (const Node* entry : draft.names.entries(Kind::trigger)) read_room_trigger(draft, names, *entry);
    check_weigh_ins_are_committed(draft);
}

}  // namespace steelyard::content
