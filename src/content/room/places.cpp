#include <algorithm>
#include <utility>

#include "content/limits.hpp"
#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// How many times a map of this size is laid across, and down.
std::pair<int, int> read_repeat(const Draft& draft, const Node* node, int width, int height) {
    if (node == nullptr) return {1, 1};
    if (node->kind != Node::Kind::array || node->children.size() != 2) {
        draft.stop(node->position, "'repeat' takes [times across, times down]");
    }
    const auto times = [&](const Node& given, int cells) {
        const std::int64_t number = number_in({.low = 1}, &given, draft.log).value_or(1);
        if (std::cmp_greater(number * cells, limits::map_side)) {
            draft.stop(given.position, "a map may be at most {0} by {0} cells, and this makes {1}",
                       limits::map_side, number * cells);
        }
        return static_cast<int>(number);
    };
    return {times(node->children.front(), width), times(node->children.back(), height)};
}

void read_map(Draft& draft, const Node& map, const Node* repeat) {
    struct Glyph {
        int x;
        std::string_view text;
        std::size_t offset;
    };
    int width = 1;
    std::vector<std::vector<Glyph>> rows(1);
    int x = 0;
    std::size_t y = 0;
    for (std::size_t offset = 0; offset < map.text.size();) {
        const std::string_view glyph = first_code_point(std::string_view(map.text).substr(offset));
        if (glyph == "\n") {
            x = 0;
            ++y;
        } else if (std::cmp_greater_equal(x, limits::map_side) || y >= limits::map_side) {
            draft.stop(draft.position_in(map, offset), "a map may be at most {0} by {0} cells",
                       limits::map_side);
        } else {
            rows.resize(y + 1);
            if (glyph != "#") rows.back().push_back({x, glyph, offset});
            width = std::max(width, ++x);
        }
        offset += glyph.size();
    }
    const auto height = static_cast<int>(rows.size());
    const auto [across, down] = read_repeat(draft, repeat, width, height);
    draft.room.begin_map(width * across, height * down);
    for (int row = 0; row < height * down; ++row) {
        for (int copy = 0; copy < across; ++copy) {
            for (const auto& [column, glyph, offset] : rows[static_cast<std::size_t>(row % height)]) {
                const PlaceId cell = draft.room.add_cell((copy * width) + column, row);
                if (glyph != "." && glyph != " ") draft.geography.add_label(glyph, cell, offset);
            }
        }
    }
}

void add_named_place(Draft& draft, const std::string& name, const Place& place) {
    draft.geography.add_named(name, {draft.room.places.add({place, name})});
}

/// Reads labels and cells of a map, but no names.
std::vector<PlaceId> read_cells(Draft& draft, const Node* node) {
    return draft.places_in(
        draft.site_of(node, [&](std::string_view text) { return draft.geography.cells(text); }));
}

/// Gives a map's cells to a pan, pit or door, whose name then stands for them. `like` has the kind and the
/// id.
void claim_cells(Draft& draft, const Node& entry, const Node* at, const Place& like) {
    std::vector<PlaceId> cells = read_cells(draft, at);
    const auto taken = std::ranges::find_if(
        cells, [&](PlaceId cell) { return draft.room.places[cell].kind != Place::Kind::floor; });
    if (taken != cells.end()) {
        draft.report(at->position, "the cell {} already belongs to another pan, pit or door",
                     draft.room.places[*taken].name);
        cells.clear();
    }
    for (const PlaceId cell : cells) {
        Place& place = draft.room.places[cell];
        place.kind = like.kind;
        place.pan = like.pan;
        place.door = like.door;
        place.fills = like.fills;
    }
    draft.geography.add_named(entry.key, std::move(cells));
}

/// Places a pan or a pit, in an area or on cells.
void place_fixture(Draft& draft, const Node& entry, const Fields& fields, Place like) {
    const Node* const at = fields.require("at");
    if (draft.room.is_map()) {
        claim_cells(draft, entry, at, like);
    } else {
        // The areas are the first places, in the same order.
        like.area = draft.named<PlaceId>(Kind::area, at);
        add_named_place(draft, entry.key, like);
    }
}

void read_pan(Draft& draft, const Node& entry) {
    const Fields fields =
        draft.fields_of("pan", entry, keys_of<PanDefinition>({"at", "accepts", "throw_from"}));
    PanDefinition pan{entry.key};
    draft.read(fields, pan);
    if (!fields.mentions("throw_from")) fields.forbid("throw_limit", "needs 'throw_from'");
    if (const Node* list = fields.find("accepts")) {
        std::vector<ThingId>& accepted = pan.accepts.emplace();
        for (const Node& name : entries_of(Node::Kind::array, list, draft.log)) {
            accepted.push_back(draft.named<ThingId>(Kind::thing, &name));
        }
        std::ranges::sort(accepted);
    }
    place_fixture(draft, entry, fields,
                  {.kind = Place::Kind::pan, .pan = draft.room.pans.add(std::move(pan))});
}

void read_named_places(Draft& draft, const Fields& top) {
    if (!draft.room.is_map()) {
        top.forbid("places", "is for rooms with a 'map'; in areas every place has a name");
    }
    for (const Node* entry : draft.names.entries(Kind::place)) {
        draft.geography.add_named(entry->key, read_cells(draft, draft.room.is_map() ? entry : nullptr));
    }
}

void read_doorways(Draft& draft, const Node& entry, const Fields& fields, DoorId id) {
    fields.forbid_each({"between", "from", "to"}, "is for rooms with 'areas'; on a map a door has 'at'");
    fields.forbid("length", "is for rooms with 'areas'; on a map each cell is one step");
    fields.report_missing({"at", "between", "from", "to"}, "'at'");
    claim_cells(draft, entry, fields.find("at"), {.kind = Place::Kind::doorway, .door = id});
}

void read_ends(Draft& draft, const Fields& fields, DoorDefinition& door) {
    fields.forbid("at", "is for rooms with a 'map'; in areas a door has 'between', or 'from' and 'to'");
    fields.forbid_flag("wedge", "is for rooms with a 'map'");

    const auto [from, to, is_two_way] = read_door_ends(fields, draft.log);
    door.is_two_way = is_two_way;
    door.from = draft.single_place(from);
    door.to = draft.single_place(to);
    if (to != nullptr && door.to && door.from == door.to) {
        draft.report(to->position, "the door names {} twice; it must join two places", quote(to->text));
    }
}

void read_doors(Draft& draft) {
    // Any door's `open` may name any door's cells, so all are placed first.
    Table<DoorId, const Node*> conditions;
    for (const Node* entry : draft.names.entries(Kind::door)) {
        const Fields fields = draft.fields_of(
            "door", *entry, keys_of<DoorDefinition>({"between", "from", "to", "at", "open", "key"}));
        const DoorId id = draft.room.doors.add(DoorDefinition());
        draft.room.doors[id].name = entry->key;
        draft.read(fields, draft.room.doors[id], "length");
        conditions.add(fields.find("open"));
        if (draft.room.is_map()) {
            read_doorways(draft, *entry, fields, id);
        } else {
            read_ends(draft, fields, draft.room.doors[id]);
        }
    }
    for (const DoorId id : conditions.ids()) draft.room.doors[id].open = draft.expression(conditions[id], 1);
}

/// Reads a table of the cells that lead each way.
void read_directions(Draft& draft, const Fields& top, const std::string& key,
                     std::optional<Direction> Place::* member, std::string_view conflict) {
    const Fields fields = draft.fields_of(top.find(key), "[" + key + "]", {"north", "east", "south", "west"});
    for (const Direction direction : all_directions) {
        const Node* const node = fields.find(to_string(direction));
        for (const PlaceId cell : draft.places_in(draft.surroundings(node))) {
            PlaceDefinition& place = draft.room.places[cell];
            if (place.*member) draft.report(node->position, "the cell {} {}", place.name, conflict);
            place.*member = direction;
        }
    }
}

void read_floors(Draft& draft, const Fields& top) {
    if (!draft.room.is_map()) {
        top.forbid("one_way", "is for rooms with a 'map'; in areas, give a door 'from' and 'to'");
        top.forbid_each({"ice", "conveyors"}, "is for rooms with a 'map'; in areas, use a trigger with 'go'");
        return;
    }
    read_directions(draft, top, "one_way", &Place::one_way, "already leads one way");
    read_directions(draft, top, "conveyors", &Place::conveyor, "is already a conveyor");
    const Node* const ice = top.find("ice");
    for (const PlaceId cell : draft.places_in(draft.surroundings(ice))) {
        PlaceDefinition& place = draft.room.places[cell];
        if (place.conveyor) draft.report(ice->position, "the cell {} is already a conveyor", place.name);
        place.is_ice = true;
    }
}

void read_throws(Draft& draft) {
    Table<PanId, Count> cells(draft.room.pans.size());
    for (const Place& place : draft.room.places) {
        if (place.pan) ++cells[place.pan];
    }
    for (const PanId pan : draft.room.pans.ids()) {
        const Node* const from = draft.names.entries(Kind::pan)[pan.index()]->find("throw_from");
        if (from == nullptr) continue;
        draft.room.pans[pan].throw_from = draft.surroundings(from);
        if (cells[pan] > 1) {
            draft.report(from->key_position,
                         "'throw_from' needs a pan of a single cell, for things to land on");
        }
    }
}

}  // namespace

void read_places(Draft& draft, const Fields& top) {
    top.report_missing({"areas", "map"}, "either 'areas' or 'map'");
    if (const Node* map = top.find("map"); is_a(Node::Kind::text, map, draft.log)) {
        top.forbid("areas", "cannot be used with 'map': a room has one or the other");
        read_map(draft, *map, top.find("repeat"));
    } else if (!top.has("areas") && (map != nullptr || top.is_misspelled("map"))) {
        draft.room.begin_map(1, 1);
        draft.geography.give_up_on_map();
    } else {
        top.forbid("repeat", "is for rooms with a 'map'");
        for (const Node* area : draft.names.entries(Kind::area)) {
            add_named_place(draft, area->text, {.area = PlaceId{draft.room.places.size()}});
        }
    }
    for (const Node* entry : draft.names.entries(Kind::pan)) read_pan(draft, *entry);
    for (const Node* entry : draft.names.entries(Kind::pit)) {
        const Fields fields = draft.fields_of("pit", *entry, {"at", "fills"});
        place_fixture(draft, *entry, fields, {.kind = Place::Kind::pit, .fills = fields.flag("fills")});
    }
    read_named_places(draft, top);
    read_doors(draft);
    read_floors(draft, top);
    read_throws(draft);
}

}  // namespace steelyard::content
