#include <utility>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/toml/table_writer.hpp"
#include "content/zone/zone_draft.hpp"
#include "rules/codec.hpp"
#include "world/wiring.hpp"

// What a zone's file declares for all its rooms: things, vars, signals and the player.
namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

Node keyed(std::string key, Node value) {
    value.key = std::move(key);
    return value;
}

Node without_keys(Node table, const KeyList& keys) {
    std::erase_if(table.children, [&](const Node& entry) { return std::ranges::count(keys, entry.key) > 0; });
    return table;
}

void declare_thing(ZoneDraft& draft, const Node& entry, ZoneScope& scope) {
    // Blocks, gear and what stays or decays belong to a room.
    const KeyList of_a_room{"push", "pull", "stays", "bonus"};
    KeyList keys = keys_of<Thing>({"at", "count"});
    std::erase_if(keys, [&](std::string_view key) {
        return std::ranges::count(of_a_room, key) > 0 && entry.find(key) == nullptr;
    });
    const Fields fields = draft.fields_of("thing", entry, keys);
    fields.forbid_each(of_a_room, "is for a room's own thing; declare this one in its room");
    Thing thing{entry.key};
    read_keys(fields, thing);
    const ThingId id = draft.zone.things.add(std::move(thing));
    ++draft.zone.zone_things;
    if (const Node* const at = fields.find("at"); at == nullptr) {
        fields.forbid_but_default("count", 1, any_count, R"(needs at = "player")");
    } else if (const Count count = fields.number("count", 1, any_count); at->text == "player") {
        draft.zone.start.push_back({Spot::with(the_player), id, count});
    } else {
        draft.report(
            at->position,
            R"('at' can only be "player" here; to put some in a room, write things.{}.at in its file)",
            entry.key);
    }
    scope.declare(Kind::thing, without_keys(without_keys(entry, of_a_room), {"at", "count"}));
}

/// Until all rules are read, nobody knows whether a var with no `max` is a flag. So the rooms take it for a
/// counter.
void declare_var(ZoneDraft& draft, const Node& entry, ZoneScope& scope) {
    const VarDefinition var =
        read_var(draft, entry, draft.fields_of("var", entry, keys_of<VarDefinition>({"loses"})));
    scope.declare(Kind::var,
                  {.key = entry.key,
                   .children = {keyed("start", number_node(var.start)), keyed("min", number_node(var.min)),
                                keyed("max", number_node(std::min(var.max, RoomDefinition::max_number)))}});
    draft.zone.vars.add(var);
}

Fields player_fields(const ZoneDraft& draft, const Fields& top) {
    return draft.fields_of(top.find("player"), "[player]", keys_of<ActorDefinition>({"at"}));
}

void read_start(ZoneDraft& draft, const Node* at) {
    const std::optional<ZoneDraft::Address> address =
        at != nullptr ? draft.address(at) : ZoneDraft::Address{};
    if (!address) return;
    const PlaceId start =
        draft.entrance(*address, at != nullptr ? at->position : draft.members.front().position);
    if (!start) return;
    draft.zone.actors[the_player].start = start;
    const auto is_in_the_way = [&](const Pile& pile) {
        return pile.spot.place == start && draft.zone.is_map() && draft.zone.things[pile.thing].is_block;
    };
    if (at != nullptr && std::ranges::any_of(draft.zone.start, is_in_the_way)) {
        draft.report(at->position, "the player cannot start on a block");
    }
}

}  // namespace

ZoneScope read_declarations(ZoneDraft& draft, const Fields& top) {
    ZoneScope scope;
    for (const Node* const entry : draft.own.entries(Kind::thing)) declare_thing(draft, *entry, scope);
    for (const Node* const entry : draft.own.entries(Kind::var)) declare_var(draft, *entry, scope);
    for (const Node* const entry : draft.own.entries(Kind::signal)) {
        draft.zone.signals.add({entry->key});
        scope.declare(Kind::signal, keyed(entry->key, number_node(0)));
    }
    for (const Node* const entry : draft.own.entries(Kind::trigger)) {
        if (fires_once(*entry)) draft.zone.vars.add({entry->key});
    }
    for (const Kind kind : {Kind::thing, Kind::var, Kind::signal, Kind::trigger}) {
        for (const Node* const entry : draft.own.entries(kind)) {
            note_origin(draft.zone, entry->key, entry, draft.log);
            const Node* const written = kind == Kind::signal ? entry : entry->find("if");
            if (written != nullptr && !fires_once(*entry)) {
                draft.zone.sources.origins[entry->key].expression = written->text;
            }
        }
    }
    ActorDefinition player;
    read_keys(player_fields(draft, top), player);
    if (const Node* const table = top.find("player")) scope.set_player(without_keys(*table, {"at"}));
    draft.log.stop_if_any();
    return scope;
}

void read_zone_player(ZoneDraft& draft, const Fields& top) {
    const Fields fields = player_fields(draft, top);
    const ActorDefinition& joined = draft.zone.actors[the_player];
    ActorDefinition wanted = joined;
    read_keys(fields, wanted);
    if (encode_definition(inspect(wanted)) != encode_definition(inspect(joined))) {
        draft.report(top.find("player")->key_position, "the rooms give the player other settings than these");
    }
    read_start(draft, fields.find("at"));
}

void read_zone_logic(ZoneDraft& draft) {
    RoomContent& zone = draft.zone;
    for (std::size_t index = 0; const Node* const entry : draft.own.entries(Kind::signal)) {
        zone.signals[SignalId{index++}].value = draft.read_expression(entry, draft.resolver(), 0);
    }
    for (std::size_t index = 0; const Node* const entry : draft.own.entries(Kind::var)) {
        const VarDefinition& var = zone.vars[VarId{index}];
        read_decay(draft, draft.resolver(), entry->find("loses"), {.var = VarId{index++}},
                   {var.min, std::min(var.max, RoomDefinition::max_number)}, zone);
    }
    if (draft.own.entries(Kind::signal).empty()) return;
    const auto name_of = [&](Gate gate) {
        return gate.kind == Gate::Kind::scale ? zone.scales[ScaleId{gate.index}].name
                                              : zone.signals[SignalId{gate.index}].name;
    };
    for (std::vector<Gate> circle : Wiring::circles(zone)) {
        // No room has a circle by itself, so one of these is the zone's.
        const auto is_own = [&](Gate gate) { return draft.own.find(name_of(gate)) != nullptr; };
        std::ranges::rotate(circle, std::ranges::find_if(circle, is_own));
        std::string path;
        for (const Gate gate : circle) path += name_of(gate) + " -> ";
        const std::string first = name_of(circle.front());
        draft.report(draft.own.find(first)->position, "{} depends on itself, in a circle: {}{}", quote(first),
                     path, first);
    }
}

}  // namespace steelyard::content
