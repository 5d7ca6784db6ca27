#include "content/room/effects.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

class ActionEffectReader {
public:
    ActionEffectReader(const FileDraft& draft, const RuleNames& names, const RoomDefinition& room,
                       std::vector<Effect>& effects)
        : draft_(draft), names_(names), room_(room), effects_(effects) {}

    void read(const Fields& fields) {
        for (const Node& cost : fields.entries("spend")) read_cost(cost);
        read_destroyed(fields.find("destroy"));
        for (const Node& spawn : fields.entries("spawn")) read_spawn(spawn);
        for (const auto& [key, kind] : {std::pair{"set", Effect::Kind::set}, {"add", Effect::Kind::add}}) {
            for (const Node& assignment : fields.entries(key)) {
                const VarId var = names_.var(assignment.key, assignment.key_position);
                effects_.push_back({kind, make_term(TermKind::var, var.index()),
                                    draft_.read_expression(&assignment, names_.resolve, 0)});
            }
        }
        if (const Node* const go = fields.find("go")) {
            if (const PlaceId place = names_.place(*go, {})) {
                effects_.push_back({.kind = Effect::Kind::go, .place = place});
            }
        }
        if (const Node* const weigh = fields.find("weigh")) read_weighing(*weigh);
        std::ranges::stable_sort(effects_, {}, &Effect::kind);
    }

    /// `fate` says what is done to the thing.
    [[nodiscard]] ThingId carried_thing(std::string_view name, TextPosition position,
                                        std::string_view fate) const {
        const ThingId thing = names_.thing(name, position);
        if (thing && room_.things[thing].is_block) {
            draft_.report(position, "{} is a block, which is never carried and cannot be {}", quote(name),
                          fate);
        }
        return thing;
    }

private:
    void read_cost(const Node& entry) {
        const ThingId thing = carried_thing(entry.key, entry.key_position, "spent");
        const Count count = number_in(any_count, &entry, draft_.log).value_or(0);
        if (thing) effects_.push_back({.kind = Effect::Kind::spend, .thing = thing, .count = count});
    }

    void read_destroyed(const Node* node) {
        if (node != nullptr && node->kind == Node::Kind::boolean) {
            if (node->number != 0) effects_.push_back({.kind = Effect::Kind::destroy});
            return;
        }
        std::set<ThingId> things;
        for (const Node* const name : draft_.texts(node)) {
            const ThingId thing = carried_thing(name->text, name->position, "destroyed");
            if (thing && things.insert(thing).second) {
                effects_.push_back({.kind = Effect::Kind::destroy, .thing = thing});
            }
        }
    }

    void read_spawn(const Node& entry) {
        const ThingId thing = names_.thing(entry.key, entry.key_position);
        const bool carried = entry.text == "player";
        const PlaceId place = carried ? PlaceId{} : names_.place(entry, "player");
        if (!thing) return;
        if (room_.things[thing].is_block && (carried || room_.is_map())) {
            draft_.report(entry.key_position, "{} is a block, which cannot be {}", quote(entry.key),
                          carried ? "carried" : "spawned on a map");
        }
        effects_.push_back({.kind = Effect::Kind::spawn, .thing = thing, .place = place});
    }

    void read_weighing(const Node& node) {
        const ScaleId scale = names_.scale(node);
        if (!scale) return;
        effects_.push_back({.kind = Effect::Kind::weigh, .scale = scale});
        if (!room_.scales[scale].progress) {
            draft_.report(node.position, "'weigh' is for a scale that has 'readings'");
        }
    }

    const FileDraft& draft_;
    const RuleNames& names_;
    const RoomDefinition& room_;
    std::vector<Effect>& effects_;
};

/// The player walks to a place, not through a door, so two doors that lead the same way cannot be told apart.
DoorId twin_of(const RoomDefinition& room, const std::vector<DoorId>& doors) {
    std::set<std::pair<PlaceId, PlaceId>> ways;
    for (const DoorId id : doors) {
        const DoorDefinition& door = room.doors[id];
        ways.emplace(door.from, door.to);
        if (door.is_two_way) ways.emplace(door.to, door.from);
    }
    for (const DoorId id : room.doors.ids()) {
        const DoorDefinition& door = room.doors[id];
        const bool is_alike =
            ways.contains({door.from, door.to}) || (door.is_two_way && ways.contains({door.to, door.from}));
        if (is_alike && std::ranges::count(doors, id) == 0) return id;
    }
    return {};
}

}  // namespace

KeyList keys_of_an_action() {
    return keys_of<ActionDefinition>({"at", "spend", "spawn", "set", "add", "go", "weigh", "destroy"});
}

KeyList keys_of_a_trigger() {
    KeyList keys = keys_of_an_action();
    std::erase(keys, "takes");
    std::erase(keys, "characters_only");
    keys.insert(keys.end(), {"door", "once"});
    return keys;
}

void read_rule(const FileDraft& draft, const Fields& fields, const RuleNames& names,
               const RoomDefinition& room, ActionDefinition& rule) {
    read_keys(fields, rule,
              {[&](const Node& node) { return draft.read_expression(&node, names.resolve, 1); }});
    if (const Node* ask = fields.find("ask"); is_a(Node::Kind::text, ask, draft.log) && !is_key(ask->text)) {
        draft.report(ask->position, "'ask' takes a key: one word with no spaces, of at most {} bytes",
                     Command::longest_key);
    }
    ActionEffectReader(draft, names, room, rule.effects).read(fields);
}

std::optional<Quantity> read_quantity(const FileDraft& draft, const Node* node, const RuleNames& names,
                                      const RoomDefinition& room) {
    if (node == nullptr) return std::nullopt;
    const bool is_counted = node->kind == Node::Kind::table && node->children.size() == 1;
    if (!is_counted && node->kind != Node::Kind::text) {
        draft.report(node->position, R"({} takes one kind of thing, as in "coin" or {{ coin = 5 }})",
                     quote(node->key));
        return std::nullopt;
    }
    const Node& entry = is_counted ? node->children.front() : *node;
    std::vector<Effect> none;
    const ThingId thing = ActionEffectReader(draft, names, room, none)
                              .carried_thing(is_counted ? entry.key : entry.text,
                                             is_counted ? entry.key_position : entry.position, "used here");
    const auto count = is_counted ? number_in({1, Effect::max_count}, &entry, draft.log) : 1;
    return thing && count ? std::optional(Quantity{thing, *count}) : std::nullopt;
}

void allow_only_once(ActionDefinition& rule, VarId record) {
    const Term term = make_term(TermKind::var, record.index());
    rule.condition = joined_with(negated(Expression{term}), rule.condition);
    rule.effects.push_back(Effect::set(term, 1));
    std::ranges::stable_sort(rule.effects, {}, &Effect::kind);
}

void add_lock(RoomDefinition& room, const std::string& door, VarId unlocked, Quantity key, Site at) {
    std::ranges::sort(at.places);
    at.places.erase(std::ranges::unique(at.places).begin(), at.places.end());
    ActionDefinition unlock{"unlock_" + door, room.sites.add(std::move(at))};
    unlock.effects.push_back({.kind = Effect::Kind::spend, .thing = key.thing, .count = key.count});
    allow_only_once(unlock, unlocked);
    room.actions.add(std::move(unlock));
    room.records.push_back({unlocked, key.thing});
}

Expression behind_lock(VarId unlocked, const Expression& open) {
    return joined_with(Expression{make_term(TermKind::var, unlocked.index())}, open);
}

ActionDefinition read_trigger(const FileDraft& draft, const Node& entry, const Fields& fields,
                              const RuleNames& names, const RoomDefinition& room, VarId record) {
    ActionDefinition trigger{.name = entry.key, .is_trigger = true};
    fields.report_missing({"at", "door"}, "'at' or 'door'");
    read_rule(draft, fields, names, room, trigger);
    if (fields.flag("once")) allow_only_once(trigger, record);
    return trigger;
}

void set_off_by_doors(const FileDraft& draft, const Node& key, std::vector<DoorId> doors,
                      RoomDefinition& room, ActionDefinition& trigger) {
    std::set<PlaceId> ends;
    for (const DoorId id : doors) {
        const DoorDefinition& door = room.doors[id];
        for (const PlaceId end : {door.to, door.is_two_way ? door.from : PlaceId{}}) {
            if (end && room.within(trigger.at, end)) ends.insert(end);
        }
    }
    if (ends.empty()) {
        draft.report(key.position, "{} does not lead to the trigger's 'at'", quote(key.text));
        return;
    }
    if (const DoorId twin = twin_of(room, doors)) {
        draft.report(key.position,
                     "a walk through {} cannot be told from one through {}, which joins the same places",
                     quote(key.text), quote(room.doors[twin].name));
    }
    trigger.at = room.sites.add({"the end of " + key.text, {ends.begin(), ends.end()}});
    trigger.doors = std::move(doors);
}

}  // namespace steelyard::content
