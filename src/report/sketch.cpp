#include "report/sketch.hpp"

#include <sstream>

#include <fmt/format.h>

#include "report/scene.hpp"
#include "report/sentences.hpp"
#include "report/wording.hpp"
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
    if (fixture.has_player) contents.insert(contents.begin(), "@ the player");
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

}  // namespace

std::vector<std::string> things_in(const World& world, Spot spot, bool shows_hidden) {
    std::vector<std::string> items;
    for (const Pile& pile : world.piles(spot)) {
        const std::string& name = world.room().name_of(pile.thing);
        const std::string weight =
            shows_hidden ? std::to_string(world.weight_of(pile.thing)) : weight_text(world, pile.thing);
        items.push_back(pile.count == 1 ? fmt::format("{} ({})", name, weight)
                                        : fmt::format("{} {} ({} each)", pile.count, name, weight));
    }
    return items;
}

std::vector<std::vector<Fixture>> areas_of(const World& world) {
    const RoomData& room = RoomData::of(world.room());
    std::vector<std::vector<Fixture>> areas;
    for (const PlaceId area : room.area_places.ids()) {
        if (room.area_places[area].empty() ||
            room.zone_room_at(area) != room.zone_room_at(world.place_of())) {
            continue;
        }
        areas.push_back(fixtures_of(world, area));
    }
    return areas;
}

std::vector<std::string> captions_of(const World& world) {
    constexpr std::size_t most = 8;
    const WorldState& state = WorldState::of(world);
    const std::string_view here = world.room().room_at(world.place_of());
    std::vector<std::string> captions;
    if (const auto carried = things_in(world, Spot::with(the_player)); !carried.empty()) {
        captions.push_back("Carried: " + listed(carried));
    }
    for (const ScaleId id : world.room().scales()) {
        const ScaleDefinition& scale = state.data().scales[id];
        if (captions.size() == most || !(here.empty() || scale.name.starts_with(std::string(here) + '.'))) {
            continue;
        }
        captions.push_back(fmt::format("{} reads {}, and is {}", scale.name,
                                       rule_of(state, scale).text(load_on(state, scale)),
                                       world.is_on(id) ? "on" : "off"));
    }
    return captions;
}

std::vector<std::string> sketch_lines(const World& world) {
    std::vector<std::string> lines;
    for (const std::vector<Fixture>& area : areas_of(world)) {
        for (const Fixture& fixture : area) lines.push_back(line_for(world.room(), fixture));
    }
    std::istringstream drawing(world.room().is_map() ? map_text(world) : first_lines(lines, ""));
    lines.clear();
    for (std::string line; std::getline(drawing, line);) lines.push_back(line);
    const std::vector<std::string> captions = captions_of(world);
    lines.insert(lines.end(), captions.begin(), captions.end());
    return lines;
}

}  // namespace steelyard::report
