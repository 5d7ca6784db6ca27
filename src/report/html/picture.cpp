#include "report/html/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/doors.hpp"
#include "report/letters.hpp"
#include "report/scene.hpp"
#include "report/sketch.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

constexpr int side = 10;

/// Draws in units of a tenth of a cell. The style sheet gives all colours, and each kind of cell has a sign
/// too.
class MapPainter {
public:
    explicit MapPainter(const World& world)
        : world_(world),
          room_(RoomData::of(world.room())),
          letters_(letters_for(world.room(), world.place_of())) {}

    void draw(Element parent, const std::vector<Motion>& motions) {
        const std::vector<PlaceId> cells = cells_in_view(world_);
        const auto [west, east] =
            std::ranges::minmax(cells, {}, [&](PlaceId cell) { return room_.places[cell].x; });
        const int left = room_.places[west].x;
        const int top = room_.places[cells.front()].y;
        const int width = (room_.places[east].x - left + 2) * side;
        const int height = (room_.places[cells.back()].y - top + 2) * side;
        const Element svg = parent.add(
            "svg",
            {{"viewBox", fmt::format("{} {} {} {}", (left - 1) * side, (top - 1) * side, width, height)},
             {"width", std::to_string(width * 4)},
             {"role", "img"},
             {"aria-label", "The map"}});
        for (const PlaceId cell : cells) draw_cell(svg, cell);
        for (const Motion& motion : motions) draw_arrow(svg, motion);
        legend_.insert("@ the player");
        parent.add("p", {{"class", "legend"}}).add_text(fmt::format("{}", fmt::join(legend_, " · ")));
    }

private:
    static void add_square(Element parent, int size, const std::string& style) {
        const std::string corner = fmt::format("{}", -size / 2.0);
        parent.add("rect", {{"x", corner},
                            {"y", corner},
                            {"width", std::to_string(size)},
                            {"height", std::to_string(size)},
                            {"class", style}});
    }

    /// Gives a cell's class in the style sheet, its sign, and what the sign means.
    [[nodiscard]] std::array<std::string, 3> ground_of(PlaceId id) const {
        const Place& place = room_.places[id];
        if (world_.is_pit(id)) return {"pit", "×", "pit"};
        if (place.one_way) {
            return {"floor", std::array{"↑", "→", "↓", "←"}[static_cast<std::size_t>(*place.one_way)],
                    "one way"};
        }
        if (place.conveyor) {
            return {"floor", std::array{"⇑", "⇒", "⇓", "⇐"}[static_cast<std::size_t>(*place.conveyor)],
                    "conveyor"};
        }
        if (place.door && is_open_doorway(world_, id)) return {"open", "/", "open door"};
        if (place.door) return {"closed", "+", "closed door"};
        if (place.pan) return {"pan", "=", "pan"};
        if (!room_.passages_from(id).empty()) return {"open", "«", "exit"};
        if (room_.goal.reach && room_.within(room_.goal.reach, id)) return {"goal", "★", "goal"};
        if (!room_.triggers_at(id).empty()) return {"floor", "!", "trigger"};
        if (place.is_ice) return {"floor", "≈", "ice"};
        return {"floor", "", ""};
    }

    void draw_cell(Element svg, PlaceId id) {
        const PlaceDefinition& place = room_.places[id];
        const Element cell =
            svg.add("g", {{"transform", fmt::format("translate({} {})", place.x * side, place.y * side)}});
        const auto [style, sign, meaning] = ground_of(id);
        const std::vector<std::string> things = things_in(world_, Spot::on(id));
        cell.add("title").add_text(fmt::format("{} {}", place.name, fmt::join(things, ", ")));
        add_square(cell, side, style);
        if (!sign.empty()) legend_.insert(sign + " " + meaning);

        const std::vector<Pile> piles = world_.piles(Spot::on(id));
        const auto block =
            std::ranges::find_if(piles, [&](const Pile& pile) { return room_.things[pile.thing].is_block; });
        if (id == world_.place_of()) {
            cell.add("circle", {{"r", "4"}, {"class", "player"}});
            cell.add("text", {{"class", "inverse"}}).add_text("@");
        } else if (!piles.empty()) {
            const ThingId thing = (block != piles.end() ? *block : piles.front()).thing;
            const std::string letter(1, letters_[thing]);
            add_square(cell, block != piles.end() ? 8 : 6, "thing");
            cell.add("text").add_text(letter);
            legend_.insert(
                fmt::format("{} {} ({})", letter, room_.things[thing].name, world_.weight_of(thing)));
        } else if (!sign.empty()) {
            cell.add("text", {{"class", style == "pit" ? "inverse" : "sign"}}).add_text(sign);
        }
    }

    void draw_arrow(Element svg, Motion motion) const {
        const Place& from = room_.places[motion.from];
        const Place& to = room_.places[motion.to];
        const Element there =
            svg.add("g", {{"transform", fmt::format("translate({} {})", to.x * side, to.y * side)}});
        add_square(there, side, "mark");
        const double length = std::hypot(to.x - from.x, to.y - from.y) * side;
        if (length == 0) return;
        const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
        there.add("path", {{"class", "arrow"},
                           {"transform", fmt::format("rotate({:.0f})", degrees)},
                           {"d", fmt::format("M{:.0f} 0H-1m-2 -2l2 2l-2 2", 4 - length)}});
    }

    const World& world_;
    const RoomData& room_;
    Table<ThingId, char> letters_;
    std::set<std::string> legend_;
};

void add_fixture(Element card, const World& world, const Fixture& fixture,
                 const std::vector<Motion>& motions) {
    constexpr std::array<std::string_view, 5> styles{"floor", "pan", "pit", "open", "closed"};
    const bool is_door =
        fixture.kind == Fixture::Kind::open_door || fixture.kind == Fixture::Kind::closed_door;
    const std::string_view style = styles[static_cast<std::size_t>(fixture.kind)];
    const bool is_marked = !is_door && std::ranges::count(motions, fixture.place, &Motion::to) > 0;
    const Element row = card.add("div", {{"class", fmt::format("{}{}", style, is_marked ? " marked" : "")}});
    row.add("b").add_text(fixture.name);
    if (fixture.kind != Fixture::Kind::floor) {
        row.add("i").add_text(is_door ? fmt::format("{}, to {}", style, world.room().name_of(fixture.place))
                                      : std::string(style));
    }
    if (is_marked) row.add("strong").add_text("← to here");
    if (fixture.has_player) row.add("span", {{"class", "player"}}).add_text(first_player_text(world.room()));
    for (const std::string& thing : fixture.things) row.add("span", {{"class", "thing"}}).add_text(thing);
}

}  // namespace

void add_picture(Element parent, const World& world, const std::vector<Motion>& motions) {
    if (world.room().is_map()) MapPainter(world).draw(parent, motions);
    for (const std::vector<Fixture>& area : areas_of(world).areas) {
        const Element card = parent.add("div", {{"class", "area"}});
        for (const Fixture& fixture : area) add_fixture(card, world, fixture, motions);
    }
    for (const std::string& caption : captions_of(world)) parent.add("p").add_text(caption);
}

}  // namespace steelyard::report
