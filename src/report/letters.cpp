#include "report/letters.hpp"

#include <algorithm>
#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "content/text.hpp"
#include "report/life/words.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

/// Whether it is one column wide, and a drawing of this room has no other use for it.
bool can_stand_for_a_thing(const RoomData& room, char label) {
    const auto is_among = [&](std::string_view signs) { return signs.find(label) != std::string_view::npos; };
    return label > ' ' && label <= '~' && !is_among("@!*+/<>^=_~:%&") &&
           (room.fillable_pits.empty() || label != '0') && (!room.has_one_way_cells || !is_among("2468")) &&
           (!room.has_arrivals() || !is_among("9)7(?-"));
}

/// Those that start on every cell of a site that marks nothing else, such as a pan or the goal.
std::vector<ThingId> things_marked_by(const RoomData& room, const Site& site) {
    std::vector<ThingId> things;
    for (const PlaceId cell : site.places) {
        const bool is_plain = room.places[cell].kind == Place::Kind::floor &&
                              !(room.goal.reach && room.within(room.goal.reach, cell));
        if (!is_plain) return {};
        const auto lying = std::ranges::equal_range(room.start, Spot::on(cell), {}, &Pile::spot);
        if (cell == site.places.front()) {
            for (const Pile& pile : lying) things.push_back(pile.thing);
        }
        std::erase_if(things,
                      [&](ThingId thing) { return std::ranges::count(lying, thing, &Pile::thing) == 0; });
    }
    return things;
}

/// The best first. Things that are told apart by a last letter, as `crate_a` and `crate_b` are, would like
/// that.
std::string letters_in_name_of(const Thing& thing) {
    const std::string name = content::lower_case(last_part(thing.name));
    std::string letters = name + "abcdefghijklmnopqrstuvwxyz";
    if (name.size() > 2 && name[name.size() - 2] == '_') letters.insert(0, 1, name.back());
    std::erase_if(letters, [](char c) { return c < 'a'; });
    if (thing.is_block) {
        std::ranges::transform(letters, letters.begin(),
                               [](char c) { return static_cast<char>(c - 'a' + 'A'); });
    }
    return letters;
}

}  // namespace

Table<ThingId, char> letters_for(const Room& room, PlaceId place) {
    const RoomData& data = RoomData::of(room);
    const ZoneRoom* const here = data.zone_room_at(place);
    Table<ThingId, char> letters(data.things.size());
    std::bitset<128> taken;
    const auto is_free = [&](char letter) { return !taken[static_cast<std::size_t>(letter)]; };
    const auto give = [&](ThingId thing, char letter) {
        letters[thing] = letter;
        taken.set(static_cast<std::size_t>(letter));
    };
    for (const bool is_of_here : {true, false}) {
        for (const Site& site : data.sites) {
            const std::string_view label = last_part(site.name);
            if (label.size() != 1 || site.places.empty() ||
                (data.zone_room_at(site.places.front()) == here) != is_of_here ||
                !can_stand_for_a_thing(data, label.front())) {
                continue;
            }
            for (const ThingId thing : things_marked_by(data, site)) {
                if (letters[thing] == 0 && is_free(label.front())) give(thing, label.front());
            }
        }
        for (const ThingId thing : data.things.ids()) {
            if (letters[thing] != 0 || (is_of_here && data.home[thing] != here)) continue;
            const std::string choices = letters_in_name_of(data.things[thing]);
            const auto unused = std::ranges::find_if(choices, is_free);
            give(thing, unused != choices.end() ? *unused : choices.front());
        }
    }
    return letters;
}

}  // namespace steelyard::report
