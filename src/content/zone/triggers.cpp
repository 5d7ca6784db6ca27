#include <algorithm>
#include <map>
#include <set>

#include "content/text.hpp"
#include "content/zone/zone_draft.hpp"

// A zone's own triggers, and the rules that hold on every way between its rooms.
namespace steelyard::content {
namespace {

using Operation = Expression::Operation;

SiteId read_places_of(ZoneDraft& draft, const Node* at) {
    std::set<SiteId> sites;
    for (const Node* const place : draft.texts(at)) {
        if (const auto address = draft.address(place)) {
            sites.insert(address->site ? address->site : draft.placements[address->room].whole);
        }
    }
    if (at != nullptr && at->kind == Node::Kind::array && at->children.empty()) {
        draft.report(at->position, "'at' lists no place");
    }
    if (sites.empty()) return {};
    // An area's name stands for its pans too.
    std::set<PlaceId> places;
    for (const SiteId site : sites) {
        for (const PlaceId place : draft.zone.sites[site].places) {
            std::ranges::copy(draft.around(place), std::inserter(places, places.end()));
        }
    }
    return draft.zone.sites.add({draft.zone.sites[*sites.begin()].name, {places.begin(), places.end()}});
}

void read_zone_trigger(ZoneDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("trigger", entry, keys_of_a_trigger());
    ActionDefinition trigger = read_trigger(draft, entry, fields, draft.rule_names(), draft.zone,
                                            draft.names.vars.find(draft.zone.vars, entry.key));
    trigger.at = read_places_of(draft, fields.find("at"));
    if (const Node* const key = fields.find("door"); is_a(Node::Kind::text, key, draft.log)) {
        if (const auto exit = draft.exits.find(key->text); exit != draft.exits.end()) {
            set_off_by_doors(draft, *key, exit->second, draft.zone, trigger);
        } else {
            KeyList known;
            for (const auto& [name, doors] : draft.exits) known.emplace_back(name);
            draft.log.report(key->position, no_such("exit", key->text, known));
        }
    }
    draft.zone.actions.add(std::move(trigger));
}

/// The things that cannot leave a room, and the signal that says whether the player has any.
struct Confined {
    std::vector<ThingId> things;
    SignalId is_carried{};
};

std::map<const ZoneRoom*, Confined> things_that_stay(ZoneDraft& draft) {
    RoomContent& zone = draft.zone;
    std::map<const ZoneRoom*, Confined> all;
    const Table<ThingId, const ZoneRoom*> homes = zone.homes();
    for (const ThingId thing : zone.things.ids()) {
        if (!zone.things[thing].stays) continue;
        if (homes[thing] != nullptr) {
            all[homes[thing]].things.push_back(thing);
        } else {
            draft.report(draft.members.front().position,
                         "{} has 'stays', so all of it must come from one room",
                         quote(zone.things[thing].name));
        }
    }
    for (auto& [room, confined] : all) {
        std::vector<Expression::Instruction> code;
        for (const ThingId thing : confined.things) {
            code.push_back({Operation::term, make_term(TermKind::player_has, thing.index())});
            if (code.size() > 1) code.push_back({Operation::logical_or});
        }
        confined.is_carried =
            zone.signals.add({room->name + std::string(Sources::has_what_stays),
                              Expression::from_code(std::move(code)).value_or(Expression{})});
    }
    return all;
}

}  // namespace

void read_zone_triggers(ZoneDraft& draft) {
    for (const Node* const entry : draft.own.entries(Symbol::Kind::trigger)) read_zone_trigger(draft, *entry);
    std::ranges::stable_sort(draft.zone.actions.rows(), {}, &ActionDefinition::is_trigger);
}

void keep_things_in_their_rooms(ZoneDraft& draft) {
    RoomContent& zone = draft.zone;
    const std::map<const ZoneRoom*, Confined> all = things_that_stay(draft);
    const auto shut_to = [&](const Confined& confined, const std::string& name, Expression& condition) {
        condition = joined_with(
            condition, negated(Expression{make_term(TermKind::signal, confined.is_carried.index())}));
        zone.sources.origins[name].expression.clear();
    };
    for (DoorDefinition& door : zone.doors.rows()) {
        const auto left = door.from ? all.find(zone.zone_room_at(door.from)) : all.end();
        if (left != all.end() && left->first != zone.zone_room_at(door.to)) {
            shut_to(left->second, door.name, door.open);
        }
    }
    for (ActionDefinition& trigger : zone.actions.rows()) {
        if (all.empty() || !trigger.is_trigger || !trigger.goes_to()) continue;
        const auto is_destroyed = [&](ThingId thing) {
            return std::ranges::any_of(trigger.all(Effect::Kind::destroy), [&](const Effect& effect) {
                return effect.destroys(thing, zone.things[thing].is_kept);
            });
        };
        std::set<const ZoneRoom*> rooms;
        for (const PlaceId place : zone.sites[trigger.at].places) rooms.insert(zone.zone_room_at(place));
        rooms.erase(zone.zone_room_at(trigger.goes_to()));
        for (const ZoneRoom* const room : rooms) {
            const auto left = all.find(room);
            if (left != all.end() && !std::ranges::all_of(left->second.things, is_destroyed)) {
                shut_to(left->second, trigger.name, trigger.condition);
            }
        }
    }
}

void check_rooms_can_reset(const ZoneDraft& draft) {
    const RoomContent& zone = draft.zone;
    std::set<PlaceId> under_blocks;
    for (const Pile& pile : zone.start) {
        if (zone.is_map() && zone.things[pile.thing].is_block) under_blocks.insert(pile.spot.place);
    }
    const auto check = [&](PlaceId from, PlaceId to, const std::string& way) {
        const ZoneRoom* const entered = under_blocks.contains(to) && to ? zone.zone_room_at(to) : nullptr;
        if (entered == nullptr || !entered->resets_on_entry || entered == zone.zone_room_at(from)) return;
        draft.report(draft.members[static_cast<std::size_t>(entered - zone.zone_rooms.data())].position,
                     "{} resets on entry, and {} leads to {}, where that puts a block", quote(entered->name),
                     quote(way), zone.places[to].name);
    };
    for (const DoorDefinition& door : zone.doors) check(door.from, door.to, door.name);
    for (const ActionDefinition& trigger : zone.actions) {
        if (!trigger.is_trigger) continue;
        const std::vector<PlaceId>& places = zone.sites[trigger.at].places;
        check(zone.zone_room_at(places.front()) == zone.zone_room_at(trigger.goes_to()) ? places.back()
                                                                                        : places.front(),
              trigger.goes_to(), trigger.name);
    }
}

}  // namespace steelyard::content
