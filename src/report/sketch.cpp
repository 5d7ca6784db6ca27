#include "report/sketch.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "check/review/scale_uses.hpp"
#include "report/scene.hpp"
#include "report/sentences.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {
namespace {

using Kind = Fixture::Kind;

std::string line_for(const Room& room, const Fixture& fixture) {
    if (fixture.kind == Kind::pit) return fmt::format("  {}: a pit", fixture.name);
    if (fixture.kind == Kind::open_door || fixture.kind == Kind::closed_door) {
        return fmt::format("  {}: {}, to {}", fixture.name,
                           fixture.kind == Kind::open_door ? "open" : "closed", room.name_of(fixture.place));
    }
    std::vector<std::string> contents = fixture.things;
    if (fixture.has_player) contents.insert(contents.begin(), first_player_text(room));
    return fmt::format("{}{}: {}", fixture.kind == Kind::pan ? "  " : "", fixture.name, listed(contents));
}

std::vector<Fixture> fixtures_of(const World& world, PlaceId area) {
    const RoomData& room = RoomData::of(world.room());
    std::vector<Fixture> fixtures;
    for (const PlaceId place : room.area_places[area]) {
        Kind kind = room.places[place].pan ? Kind::pan : Kind::floor;
        if (world.is_pit(place)) kind = Kind::pit;
        fixtures.push_back({kind, room.places[place].name, place, place == world.place_of(),
                            things_in(world, Spot::on(place))});
        for (const ActorId player : world.room().players()) {
            if (player == the_player || world.place_of(player) != place) continue;
            fixtures.back().things.insert(fixtures.back().things.begin(), "@ " + room.actors[player].name);
        }
    }
    // Move the player's line up if it would be cut off the screen.
    const auto players = std::ranges::find_if(fixtures, &Fixture::has_player);
    if (players != fixtures.end() && std::cmp_greater_equal(players - fixtures.begin(), lines_on_a_screen)) {
        std::rotate(fixtures.begin() + 1, players, players + 1);
    }
    for (const PlaceId place : room.area_places[area]) {
        for (const auto [to, door] : room.passages[place]) {
            if (door) {
                fixtures.push_back(
                    {world.is_open(door) ? Kind::open_door : Kind::closed_door, room.doors[door].name, to});
            }
        }
    }
    return fixtures;
}

/// Lists the areas of the player's room by distance in doors. Any to which no door leads come last.
std::vector<PlaceId> areas_by_distance(const World& world) {
    const RoomData& room = RoomData::of(world.room());
    std::vector<PlaceId> areas;
    std::vector<bool> is_listed(room.places.size());
    const auto add = [&](PlaceId place) {
        const PlaceId area = room.places[place].area;
        if (!area || is_listed[area.index()] ||
            room.zone_room_at(area) != room.zone_room_at(world.place_of())) {
            return;
        }
        is_listed[area.index()] = true;
        areas.push_back(area);
    };
    add(world.place_of());
    for (std::size_t head = 0; head < areas.size();) {
        for (const PlaceId place : room.area_places[areas[head++]]) {
            for (const RoomData::Passage& passage : room.passages[place]) add(passage.to);
        }
    }
    for (const PlaceId area : room.area_places.ids()) add(area);
    return areas;
}

}  // namespace

std::string first_player_text(const Room& room) {
    return RoomData::of(room).players() > 1 ? "@ " + room.name_of(the_player) : "@ the player";
}

std::vector<std::string> things_in(const World& world, Spot spot, bool shows_hidden) {
    return texts_of(world.piles(spot), [&](const Pile& pile) {
        const std::string& name = world.room().name_of(pile.thing);
        const std::string weight = weight_text(world, pile.thing, shows_hidden);
        return pile.count == 1 ? fmt::format("{} ({})", name, weight)
                               : fmt::format("{} {} ({} each)", pile.count, name, weight);
    });
}

AreasInView areas_of(const World& world) {
    const std::vector<PlaceId> all = areas_by_distance(world);
    AreasInView view{{}, all.size()};
    std::size_t lines = 0;
    for (const PlaceId area : all) {
        std::vector<Fixture> fixtures = fixtures_of(world, area);
        lines += fixtures.size();
        if (lines > lines_on_a_screen && !view.areas.empty()) return view;
        view.areas.push_back(std::move(fixtures));
        --view.left_out;
    }
    std::ranges::sort(view.areas, {}, [](const std::vector<Fixture>& area) { return area.front().place; });
    return view;
}

std::vector<std::string> captions_of(const World& world) {
    constexpr std::size_t most = 8;
    const WorldState& state = WorldState::of(world);
    const std::string_view here = world.room().room_at(world.place_of());
    std::vector<std::string> captions;
    if (const std::size_t left_out = areas_of(world).left_out; left_out > 0) {
        captions.push_back("Not shown: " + counted(left_out, "other area"));
    }
    for (const ActorId player : world.room().players()) {
        const std::vector<std::string> carried = things_in(world, Spot::with(player));
        const std::string by = state.data().players() > 1 ? " by " + world.room().name_of(player) : "";
        if (!carried.empty()) captions.push_back(fmt::format("Carried{}: {}", by, listed(carried)));
    }
    const Table<ScaleId, search::ScaleUse> uses = search::uses_of_scales(state.data());
    for (const ScaleId id : world.room().scales()) {
        const ScaleDefinition& scale = state.data().scales[id];
        if (captions.size() >= most || !(here.empty() || scale.name.starts_with(std::string(here) + '.'))) {
            continue;
        }
        const ScaleLoad load = load_on(state, scale);
        captions.push_back(uses[id].is_only_read ? fmt::format("{} reads {}", scale.name, load.reading())
                                                 : fmt::format("{} reads {}, and is {}", scale.name,
                                                               rule_of(state, scale).text(load),
                                                               world.is_on(id) ? "on" : "off"));
    }
    return captions;
}

std::vector<std::string> sketch_lines(const World& world) {
    std::vector<std::string> lines;
    for (const std::vector<Fixture>& area : areas_of(world).areas) {
        for (const Fixture& fixture : area) lines.push_back(line_for(world.room(), fixture));
    }
    std::istringstream drawing(world.room().is_map() ? map_text(world, the_player, true)
                                                     : first_lines(lines, ""));
    lines.clear();
    for (std::string line; std::getline(drawing, line);) lines.push_back(line);
    std::ranges::move(captions_of(world), std::back_inserter(lines));
    return lines;
}

}  // namespace steelyard::report
