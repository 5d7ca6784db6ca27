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
};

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

/// An area's floor comes first, and stands for its pans.
std::vector<PlaceId> ways_in(const RoomDefinition& zone, SiteId site) {
    std::vector<PlaceId> places = zone.sites[site].places;
    std::erase_if(places, [&](PlaceId place) { return zone.places[place].kind == Place::Kind::pit; });
    if (!zone.is_map()) {
        std::erase_if(places, [&](PlaceId place) {
            return zone.places[place].area != place && zone.sites[site].contains(zone.places[place].area);
        });
    }
    return places;
}

void add_exit(ZoneDraft& draft, const Exit& exit) {
    const RoomPlacement& left = draft.placements[exit.from.room];
    const Goal& goal = draft.members[exit.from.room].data().goal;
    const SiteId from = exit.from.site ? exit.from.site : left(goal.reach);
    if (!from) {
        draft.report(exit.position,
                     "the goal of {} has no 'reach' to leave by; give it one, or name a place under [exits]",
                     quote(left.name));
        return;
    }
    const PlaceId start =
        draft.placements[exit.to.room](draft.members[exit.to.room].data().actors[the_player].start);
    const std::vector<PlaceId> starts = ways_in(draft.zone, from);
    const std::vector<PlaceId> ends = exit.to.site ? ways_in(draft.zone, exit.to.site) : std::vector{start};
    if (starts.empty() || ends.size() != 1 || exit.from.room == exit.to.room) {
        draft.report(exit.position,
                     "an exit must lead to a single place in another room, and neither end can be a pit");
        return;
    }

    DoorDefinition door = exit.door;
    std::string open = exit.open;
    if (!exit.from.site && goal.when) {
        // The two together were written nowhere.
        open.clear();
        door.open = combined(left(goal.when->expression), Expression::Operation::logical_and, door.open);
    }
    door.to = ends.front();
    int copy = 1;
    for (const PlaceId place : starts) {
        door.from = place;
        copy = add_door(draft, door, exit.from.room, exit.position, open, copy);
    }
    if (!exit.door.is_two_way) return;
    DoorDefinition back = exit.door;
    std::tie(back.name, back.from, back.to) = std::tuple{back.name + "_back", ends.front(), starts.front()};
    add_door(draft, back, exit.to.room, exit.position, exit.open);
}

void read_exit(ZoneDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("exit", entry, {"between", "from", "to", "open", "length"});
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
    if (from && to) {
        add_exit(draft, {std::move(door), *from, *to, entry.key_position, open ? open->text : ""});
    }
}

}  // namespace

void read_exits(ZoneDraft& draft, const Node* table) {
    for (const Node& entry : entries_of(Node::Kind::table, table, draft.log)) read_exit(draft, entry);
    DoorDefinition onward;
    onward.name = "exit";
    onward.is_two_way = true;
    for (std::size_t next = 1; table == nullptr && next < draft.members.size(); ++next) {
        add_exit(draft, {onward, {next - 1}, {next}, draft.members[next - 1].position});
    }
    draft.log.stop_if_any();
    const RoomDefinition& zone = draft.zone;
    std::set<const ZoneRoom*> entered;
    for (const DoorDefinition& door : zone.doors) {
        if (door.from && zone.zone_room_at(door.from) != zone.zone_room_at(door.to)) {
            entered.insert(zone.zone_room_at(door.to));
        }
    }
    for (std::size_t room = 1; room < draft.members.size(); ++room) {
        if (!entered.contains(&zone.zone_rooms[room])) {
            draft.log.report(draft.members[room].position,
                             "no exit leads to " + quote(draft.members[room].name));
        }
    }
}

}  // namespace steelyard::content
