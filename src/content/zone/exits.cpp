#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/zone/zone_draft.hpp"

namespace steelyard::content {
namespace {

using Address = ZoneDraft::Address;

struct Exit {
    /// Its name, condition and length, and whether there is a way back.
    DoorDefinition door;
    Address from;
    Address to;
    TextPosition position;
    /// Its `open` as it was written.
    std::string open{};
    std::optional<Quantity> key{};
};

VarId lock_of(ZoneDraft& draft, const std::string& exit) {
    return draft.names.vars.find(draft.zone.vars, exit + ".unlocked");
}

/// A name that is taken gets a number after it, which is above `copy`. Returns the last number used.
int add_door(ZoneDraft& draft, DoorDefinition door, std::size_t room, TextPosition position,
             const std::string& open, int copy = 1) {
    RoomContent& zone = draft.zone;
    if (zone.doors.size() >= limits::entries) {
        draft.stop(position, "a zone may have at most {} doors and exits", limits::entries);
    }
    const std::string plain = draft.members[room].name + "." + door.name;
    door.name = plain;
    while (draft.names.doors.find(zone.doors, door.name)) door.name = fmt::format("{}_{}", plain, ++copy);
    door.is_two_way = false;
    Origin& origin = zone.sources.origins[door.name] = draft.log.origin_at(position);
    origin.expression = open;
    zone.doors.add(std::move(door));
    return copy;
}

void add_lock_to(ZoneDraft& draft, const Exit& exit, Quantity key, const std::vector<PlaceId>& ends) {
    Site site{"an end of " + exit.door.name, {}};
    for (const PlaceId end : ends) std::ranges::copy(draft.around(end), std::back_inserter(site.places));
    add_lock(draft.zone, exit.door.name, lock_of(draft, exit.door.name), key, std::move(site));
    const std::string& action = draft.zone.actions.rows().back().name;
    draft.zone.sources.origins[action] = draft.log.origin_at(exit.position);
    if (const Symbol* const namesake = draft.own.find(action)) {
        draft.report(namesake->position, "{} is already the name of the action that {} brings, on line {}",
                     quote(action), quote(exit.door.name), exit.position.line);
    }
}

void add_exit(ZoneDraft& draft, const Exit& exit) {
    const RoomPlacement& left = draft.placements[exit.from.room];
    const RoomData& room = draft.members[exit.from.room].data();
    const Goal& goal = room.goal;
    SiteId from = exit.from.site ? exit.from.site : left(goal.reach);
    if (!exit.from.site) draft.goals_in_use.insert(exit.from.room);
    if (!from && !goal.when && has_one_area(room)) from = left.whole;
    if (!from) {
        draft.report(exit.position,
                     "the goal of {} has no 'reach' to leave by; give it one, or name a place under [exits]",
                     quote(left.name));
        return;
    }
    const std::vector<PlaceId> starts = draft.ways_in(from);
    if (starts.empty() || (exit.to.site && draft.ways_in(exit.to.site).size() != 1) ||
        exit.from.room == exit.to.room) {
        draft.report(exit.position,
                     "an exit must lead to a single place in another room, and neither end can be a pit");
        return;
    }
    const PlaceId end = draft.entrance(exit.to, exit.position);
    if (!end) return;
    if (exit.key) {
        std::vector<PlaceId> ends = starts;
        if (exit.door.is_two_way) ends.push_back(end);
        add_lock_to(draft, exit, *exit.key, ends);
    }

    DoorDefinition door = exit.door;
    std::string open = exit.open;
    if (!exit.from.site && goal.when) {
        // The two together were written nowhere.
        open.clear();
        door.open = combined(left(goal.when->expression), Expression::Operation::logical_and, door.open);
    }
    door.to = end;
    int copy = 1;
    for (const PlaceId place : starts) {
        door.from = place;
        copy = add_door(draft, door, exit.from.room, exit.position, open, copy);
    }
    if (!exit.door.is_two_way) return;
    DoorDefinition back = exit.door;
    std::tie(back.name, back.from, back.to) = std::tuple{back.name + "_back", end, starts.front()};
    add_door(draft, back, exit.to.room, exit.position, exit.open);
}

void read_exit(ZoneDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("exit", entry, {"between", "from", "to", "open", "length", "key"});
    draft.check_name(entry);
    DoorDefinition door;
    door.name = entry.key;
    door.length = fields.number("length", 0, {1, longest_duration});
    if (door.length > 0 && !draft.zone.time) draft.zone.time.emplace();
    const std::optional<Condition> open = draft.condition(fields.find("open"));
    if (open) door.open = open->expression;
    const DoorEnds ends = read_door_ends(fields, draft.log);
    door.is_two_way = ends.is_two_way;
    const auto from = draft.address(ends.from);
    const auto to = draft.address(ends.to);
    const std::optional<Quantity> key =
        read_quantity(draft, fields.find("key"), draft.rule_names(), draft.zone);
    if (key) door.open = behind_lock(lock_of(draft, entry.key), door.open);
    std::size_t next = draft.zone.doors.size();
    if (from && to) {
        add_exit(draft,
                 {std::move(door), *from, *to, entry.key_position, open && !key ? open->text : "", key});
    }
    std::vector<DoorId>& made = draft.exits[entry.key];
    while (next < draft.zone.doors.size()) made.emplace_back(next++);
}

}  // namespace

void declare_locks(ZoneDraft& draft, const Node* exits) {
    for (const Node& entry : exits != nullptr ? std::span(exits->children) : std::span<const Node>{}) {
        if (entry.find("key") == nullptr) continue;
        if (lock_of(draft, entry.key)) {
            draft.report(entry.key_position,
                         "the room {0} has a var 'unlocked', so an exit with a key cannot be named {0}",
                         quote(entry.key));
        }
        draft.zone.vars.add({entry.key + ".unlocked"});
        note_origin(draft.zone, entry.key + ".unlocked", &entry, draft.log);
    }
}

void read_exits(ZoneDraft& draft, const Node* table) {
    for (const Node& entry : entries_of(Node::Kind::table, table, draft.log)) read_exit(draft, entry);
    DoorDefinition onward;
    onward.name = "exit";
    onward.is_two_way = true;
    for (std::size_t next = 1; table == nullptr && next < draft.members.size(); ++next) {
        add_exit(draft, {onward, {next - 1}, {next}, draft.members[next - 1].position});
    }
}

void check_rooms_are_entered(const ZoneDraft& draft) {
    const RoomDefinition& zone = draft.zone;
    std::set<const ZoneRoom*> entered{zone.zone_room_at(zone.actors[the_player].start)};
    for (const ActionDefinition& action : zone.actions) {
        // Only the zone's own triggers can lead to another room.
        if (action.goes_to() && draft.own.find(action.name) != nullptr) {
            entered.insert(zone.zone_room_at(action.goes_to()));
        }
    }
    for (const DoorDefinition& door : zone.doors) {
        if (door.from && zone.zone_room_at(door.from) != zone.zone_room_at(door.to)) {
            entered.insert(zone.zone_room_at(door.to));
        }
    }
    for (std::size_t room = 0; room < draft.members.size(); ++room) {
        if (!entered.contains(&zone.zone_rooms[room])) {
            draft.log.report(draft.members[room].position,
                             "no exit leads to " + quote(draft.members[room].name));
        }
    }
}

}  // namespace steelyard::content
