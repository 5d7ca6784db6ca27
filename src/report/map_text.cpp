#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "report/doors.hpp"
#include "report/letters.hpp"
#include "report/life/words.hpp"
#include "report/scene.hpp"
#include "world/commands/commands.hpp"

namespace steelyard::report {
namespace {

// A larger map scrolls.
constexpr int columns_shown = 40;
constexpr int rows_shown = 24;
/// An action that can be done from more cells than this has no one spot to mark.
constexpr std::size_t largest_spot = 4;

/// Draws cells, and builds a legend of just what it has drawn.
class Painter {
public:
    Painter(const World& world, ActorId you, bool shows_hidden)
        : world_(world),
          room_(RoomData::of(world.room())),
          you_(you),
          shows_hidden_(shows_hidden),
          letters_(letters_for(world.room(), world.place_of(you))) {
        for (const ActorId actor : world.actors()) {
            if (!world.template_of(actor)) {
                players_.insert(world.place_of(actor));
            } else if (!world.is_gone(actor)) {
                characters_.emplace(world.place_of(actor), actor);
            }
        }
        for (const ObjectId object : world.objects()) {
            objects_.emplace(world.object(object).place, world.object(object).kind);
        }
        for (const ActionId action : world.room().actions()) {
            const SiteId at = room_.actions[action].at;
            if (at && room_.sites[at].places.size() <= largest_spot &&
                !has_been_done(WorldState::of(world), action)) {
                spots_.insert(room_.sites[at].places.begin(), room_.sites[at].places.end());
            }
        }
    }

    /// Returns two characters: what is on the cell, and then what the cell is.
    std::string cell(int x, int y) {
        const PlaceId place = shown(x, y);
        if (!place) return borders_a_place(x, y) ? "##" : "  ";
        if (world_.is_walled(place)) return "##";
        if (const auto object = objects_.find(place); object != objects_.end()) {
            const std::string sign = sign_of(object->second);
            return {occupant_of(place).value_or(sign.front()), sign.back()};
        }
        if (const auto way = room_.places[place].conveyor; way && room_.passages_from(place).empty()) {
            constexpr std::array<std::string_view, 4> arrows{"/\\", "->", "\\/", "<-"};
            const std::string_view arrow = arrows.at(static_cast<std::size_t>(*way));
            legend_[std::string(arrow)].insert(fmt::format("conveyor, {}", to_string(*way)));
            return {occupant_of(place).value_or(arrow.front()), arrow.back()};
        }
        const char ground = ground_of(place);
        return {occupant_of(place).value_or(ground), ground};
    }

    [[nodiscard]] std::string legend() const {
        constexpr std::size_t line_width = 78;
        std::string text;
        std::string line;
        for (const auto& [glyph, meanings] : legend_) {
            const std::string entry = fmt::format("{} {}", glyph, fmt::join(meanings, " or "));
            if (!line.empty() && line.size() + entry.size() > line_width) {
                text += std::exchange(line, "") + "\n";
            }
            line += (line.empty() ? "" : "   ") + entry;
        }
        return text + line + "\n";
    }

private:
    char drawn(char glyph, std::string meaning) {
        legend_[std::string(1, glyph)].insert(std::move(meaning));
        return glyph;
    }

    /// A kind's two-letter sign: its first letter, and the first later letter that makes the sign unique.
    std::string sign_of(KindId kind) {
        const Cast& cast = room_.shared_cast;
        while (!signs_.contains(kind)) {
            const std::string name = content::lower_case(last_part(cast.name_of(KindId{signs_.size()})));
            std::string sign;
            for (const char second : name.substr(1) + "123456789?") {
                sign = {name.front(), second};
                if (std::ranges::count(signs_, sign) == 0) break;
            }
            signs_.add(sign);
        }
        legend_[signs_[kind]].emplace(last_part(cast.name_of(kind)));
        return signs_[kind];
    }

    /// The first letter of a character's template, as a capital.
    char initial_of(ActorId character) {
        const std::string_view name = last_part(room_.shared_cast.name_of(world_.template_of(character)));
        const char initial = name.front() >= 'a' ? static_cast<char>(name.front() - 'a' + 'A') : name.front();
        return drawn(initial, std::string(name));
    }

    /// The place at a position, or null if it is in another room of the zone.
    [[nodiscard]] PlaceId shown(int x, int y) const {
        const PlaceId place = room_.cell(x, y);
        return place && room_.zone_room_at(place) == room_.zone_room_at(world_.place_of(you_)) ? place
                                                                                               : PlaceId{};
    }

    [[nodiscard]] bool borders_a_place(int x, int y) const {
        for (int near = 0; near < 9; ++near) {
            if (shown(x + (near % 3) - 1, y + (near / 3) - 1)) return true;
        }
        return false;
    }

    char ground_of(PlaceId id) {
        const Place& place = room_.places[id];
        if (world_.is_pit(id)) return place.fills ? drawn('0', "pit that a block fills") : drawn('^', "pit");
        if (const auto exits = room_.passages_from(id); !exits.empty()) {
            const auto is_open = [this](RoomData::Passage exit) { return world_.is_open(exit.door); };
            return std::ranges::any_of(exits, is_open) ? drawn('<', "exit") : drawn('[', "closed exit");
        }
        if (place.one_way) {
            return drawn(std::string_view("8624")[static_cast<std::size_t>(*place.one_way)],
                         fmt::format("one way, {}", to_string(*place.one_way)));
        }
        if (place.door) {
            return is_open_doorway(world_, id) ? drawn('/', "open door") : drawn('+', "closed door");
        }
        if (place.pan) {
            constexpr std::string_view glyphs = "=_~:%&";
            return drawn(glyphs[place.pan.index() % glyphs.size()],
                         room_.pans.size() <= glyphs.size() ? room_.pans[place.pan].name : "pan");
        }
        if (room_.goal.reach && room_.within(room_.goal.reach, id)) return drawn('>', "goal");
        const auto is_here = [&](ActionId trigger) { return room_.actions[trigger].doors.empty(); };
        if (std::ranges::any_of(room_.triggers_at(id), is_here)) return drawn('?', "trigger");
        if (spots_.contains(id)) return drawn('$', "something to do");
        return place.is_ice ? drawn('-', "ice") : ' ';
    }

    std::optional<char> occupant_of(PlaceId place) {
        if (place == world_.place_of(you_) && !room_.is_character(you_)) return drawn('@', "you");
        if (const auto character = characters_.find(place); character != characters_.end()) {
            return initial_of(character->second);
        }
        if (players_.contains(place)) return drawn('!', "another player");
        const std::vector<Pile> piles = world_.piles(Spot::on(place));
        const auto block =
            std::ranges::find_if(piles, [&](const Pile& pile) { return room_.things[pile.thing].is_block; });
        if (piles.empty()) return std::nullopt;
        if (block == piles.end() && piles.size() > 1) return drawn('*', "several things");
        const ThingId id = (block != piles.end() ? *block : piles.front()).thing;
        return drawn(letters_[id],
                     fmt::format("{} ({})", room_.things[id].name, weight_text(world_, id, shows_hidden_)));
    }

    const World& world_;
    const RoomData& room_;
    ActorId you_;
    bool shows_hidden_;
    Table<ThingId, char> letters_;
    std::set<PlaceId> players_;
    std::set<PlaceId> spots_;
    std::map<PlaceId, ActorId> characters_;
    std::map<PlaceId, KindId> objects_;
    Table<KindId, std::string> signs_;
    /// All that each glyph has been drawn for.
    std::map<std::string, std::set<std::string>> legend_;
};

/// Returns the left, the top, and one past the right and the bottom of the visible window.
std::array<int, 4> window_around(const Room& room, PlaceId centre) {
    const auto first = [](int middle, int size, int shown) {
        return std::clamp(middle - (shown / 2), 0, std::max(0, size - shown));
    };
    const int left = first(room.place(centre).x, room.width(), columns_shown);
    const int top = first(room.place(centre).y, room.height(), rows_shown);
    return {left, top, std::min(room.width(), left + columns_shown),
            std::min(room.height(), top + rows_shown)};
}

}  // namespace

std::vector<PlaceId> cells_in_view(const World& world) {
    const Room& room = world.room();
    const auto [left, top, right, bottom] = window_around(room, world.place_of());
    std::vector<PlaceId> cells;
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const PlaceId cell = room.cell(x, y);
            if (cell && room.room_at(cell) == room.room_at(world.place_of())) cells.push_back(cell);
        }
    }
    return cells;
}

std::string map_text(const World& world, ActorId you, bool shows_hidden) {
    const Room& room = world.room();
    const auto [left, top, right, bottom] = window_around(room, world.place_of(you));
    Painter painter(world, you, shows_hidden);
    std::string text;
    for (int y = top; y < bottom; ++y) {
        std::string row;
        for (int x = left; x < right; ++x) row += painter.cell(x, y);
        row.erase(row.find_last_not_of(' ') + 1);
        if (!row.empty() || room.room_at(world.place_of(you)).empty()) text += row + "\n";
    }
    return text + painter.legend();
}

}  // namespace steelyard::report
