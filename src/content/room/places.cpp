#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/room/draft.hpp"
#include "content/text.hpp"
#include "content/toml/source.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// Calls `visit(x, y, glyph, offset)` for each cell of a map's text.
template <class Visitor>
void for_each_glyph(std::string_view text, const Visitor& visit) {
    int x = 0;
    int y = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::string_view glyph = first_code_point(text.substr(offset));
        if (glyph == "\n") {
            x = 0;
            ++y;
        } else {
            visit(x++, y, glyph, offset);
        }
        offset += glyph.size();
    }
}

/// How many times a map of this size is laid across, and down.
std::pair<int, int> read_repeat(const Draft& draft, const Node* node, int width, int height) {
    if (node == nullptr) return {1, 1};
    if (node->kind != Node::Kind::array || node->children.size() != 2) {
        draft.log.stop(node->position, "'repeat' takes [times across, times down]");
    }
    const auto times = [&](const Node& given, int cells) {
        const std::int64_t number = number_in({.low = 1}, &given, draft.log).value_or(1);
        if (std::cmp_greater(number * cells, limits::map_side)) {
            draft.log.stop(given.position,
                           fmt::format("a map may be at most {0} by {0} cells, and this makes {1}",
                                       limits::map_side, number * cells));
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
    for_each_glyph(map.text, [&](int x, int y, std::string_view glyph, std::size_t offset) {
        if (std::cmp_greater_equal(std::max(x, y), limits::map_side)) {
            draft.log.stop(position_in_string(draft.source, map.position, offset),
                           fmt::format("a map may be at most {0} by {0} cells", limits::map_side));
        }
        width = std::max(width, x + 1);
        rows.resize(static_cast<std::size_t>(y) + 1);
        if (glyph != "#") rows.back().push_back({x, glyph, offset});
    });
    const auto height = static_cast<int>(rows.size());
    const auto [across, down] = read_repeat(draft, repeat, width, height);
    draft.room.begin_map(width * across, height * down);
    for (int y = 0; y < height * down; ++y) {
        for (int copy = 0; copy < across; ++copy) {
            for (const auto& [x, glyph, offset] : rows[static_cast<std::size_t>(y % height)]) {
                const PlaceId cell = draft.room.add_cell((copy * width) + x, y);
                if (glyph != "." && glyph != " ") draft.geography.add_label(glyph, cell, offset);
            }
        }
    }
}

PlaceId add_named_place(Draft& draft, const std::string& name, const Place& place) {
    const PlaceId id = draft.room.places.add({place, name});
    draft.geography.add_named(name, {id});
    return id;
}

void read_areas(Draft& draft) {
    for (const Node* area : draft.names.entries(Kind::area)) {
        const PlaceId floor = add_named_place(draft, area->text, {});
        draft.room.places[floor].area = floor;
    }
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
        draft.fields_of(Kind::pan, entry, keys_of<PanDefinition>({"at", "accepts", "throw_from"}));
    PanDefinition pan{entry.key};
    draft.read(fields, pan);
    if (fields.find("throw_from") == nullptr && !fields.is_misspelled("throw_from")) {
        fields.forbid("throw_limit", "needs 'throw_from'");
    }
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
        const SiteId site = draft.room.is_map() ? draft.cells(entry) : SiteId{};
        draft.geography.add_named(entry->key, site ? draft.room.sites[site].places : std::vector<PlaceId>{});
    }
}

void read_one_way_cells(Draft& draft, const Fields& top) {
    if (!draft.room.is_map()) {
        top.forbid("one_way", "is for rooms with a 'map'; in areas, give a door 'from' and 'to'");
        return;
    }
    const Fields fields =
        draft.fields_of(top.find("one_way"), "[one_way]", {"north", "east", "south", "west"});
    for (const Direction direction : all_directions) {
        const Node* const node = fields.find(to_string(direction));
        const SiteId site = draft.surroundings(node);
        for (const PlaceId cell : site ? draft.room.sites[site].places : std::vector<PlaceId>{}) {
            PlaceDefinition& place = draft.room.places[cell];
            if (place.one_way) {
                draft.log.report(node->position, "the cell " + place.name + " already leads one way");
            }
            place.one_way = direction;
        }
    }
}

}  // namespace

void read_ways(Draft& draft, const Fields& top) {
    read_one_way_cells(draft, top);
    Table<PanId, Count> cells(draft.room.pans.size());
    for (const Place& place : draft.room.places) {
        if (place.pan) ++cells[place.pan];
    }
    for (const PanId pan : draft.room.pans.ids()) {
        const Node* const from = draft.names.entries(Kind::pan)[pan.index()]->find("throw_from");
        if (from == nullptr) continue;
        draft.room.pans[pan].throw_from = draft.surroundings(from);
        if (cells[pan] > 1) {
            draft.log.report(from->key_position,
                             "'throw_from' needs a pan of a single cell, for things to land on");
        }
    }
}

void claim_cells(Draft& draft, const Node& entry, const Node* at, const Place& like) {
    const SiteId site = draft.cells(at);
    std::vector<PlaceId> cells = site ? draft.room.sites[site].places : std::vector<PlaceId>{};
    const auto taken = std::ranges::find_if(
        cells, [&](PlaceId cell) { return draft.room.places[cell].kind != Place::Kind::floor; });
    if (taken != cells.end()) {
        draft.log.report(at->position, fmt::format("the cell {} already belongs to another pan, pit or door",
                                                   draft.room.places[*taken].name));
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

void read_places(Draft& draft, const Fields& top) {
    top.report_missing({"areas", "map"}, "either 'areas' or 'map'");
    if (const Node* map = top.find("map"); is_a(Node::Kind::text, map, draft.log)) {
        top.forbid("areas", "cannot be used with 'map': a room has one or the other");
        read_map(draft, *map, top.find("repeat"));
    } else if (top.find("areas") == nullptr && (map != nullptr || top.is_misspelled("map"))) {
        draft.room.begin_map(1, 1);
        draft.geography.give_up_on_map();
    } else {
        top.forbid("repeat", "is for rooms with a 'map'");
        read_areas(draft);
    }
    for (const Node* entry : draft.names.entries(Kind::pan)) read_pan(draft, *entry);
    for (const Node* entry : draft.names.entries(Kind::pit)) {
        const Fields fields = draft.fields_of(Kind::pit, *entry, {"at", "fills"});
        place_fixture(draft, *entry, fields, {.kind = Place::Kind::pit, .fills = fields.flag("fills")});
    }
    read_named_places(draft, top);
}

}  // namespace steelyard::content
