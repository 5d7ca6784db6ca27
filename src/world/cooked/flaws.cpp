#include "world/cooked/flaws.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/names.hpp"
#include "carry/slots.hpp"
#include "rules/lexer.hpp"
#include "story/flaws.hpp"
#include "world/layout_rules.hpp"
#include "world/questions.hpp"
#include "world/wiring.hpp"

namespace steelyard {
namespace {

constexpr std::int64_t largest = RoomDefinition::max_number;

constexpr bool is_between(std::int64_t value, std::int64_t low, std::int64_t high = largest) {
    return value >= low && value <= high;
}

template <class Rows>
bool are_well_named(const Rows& rows, std::size_t most = RoomDefinition::max_entries) {
    const auto name_of = [](const auto& row) { return std::string_view(row.name); };
    return rows.size() <= most && std::ranges::all_of(rows, is_dotted_name, name_of) &&
           are_distinct(rows, name_of);
}

/// Each test may rely on those that `first_flaw` makes before it.
class Inspector {
public:
    explicit Inspector(const RoomDefinition& room) : room_(room) {}

    [[nodiscard]] std::optional<std::string> first_flaw() const {
        std::optional<std::string> flaw = flaw_in_a_table();
        if (!flaw && room_.life) flaw = flaw_in_life(*room_.life);
        return flaw ? flaw : flaw_in_the_whole();
    }

private:
    [[nodiscard]] std::optional<std::string> flaw_in_a_table() const {
        if (!has_sound_names()) return "a name is not valid or comes twice, or a table is too large";
        if (!(room_.is_map() ? is_sound_map() : are_sound_areas())) return "its places do not fit together";
        if (!all_sound(room_.sites)) return "a group of places is unsound";
        if (!all_sound(room_.actors) || room_.actors.empty()) return "a player is unsound, or there is none";
        if (!all_sound(room_.things)) return "a thing is unsound";
        if (!all_sound(room_.equipment) || !all_sound(room_.modifiers) ||
            room_.modifiers.size() > RoomDefinition::max_entries) {
            return "an equipment slot or a modifier is unsound";
        }
        if (!all_sound(room_.pans)) return "a pan is unsound";
        if (!all_sound(room_.scales)) return "a scale is unsound";
        if (!all_sound(room_.doors)) return "a door is unsound";
        if (!all_sound(room_.vars)) return "a var is unsound";
        if (!all_sound(room_.actions)) return "an action is unsound";
        if (!all_sound(room_.start) || room_.start.size() > RoomDefinition::max_piles) {
            return "a pile is unsound";
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> flaw_in_the_whole() const {
        if (!has_sound_time()) return "a duration, or something that changes with time, is unsound";
        if (!has_sound_allowances()) return "what a player may carry is unsound";
        if (!is_sound(room_.legend) || !is_sound_zone()) return "its legend or its rooms are unsound";
        if (!has_sound_settings()) return "its goal, its reset or a budget is unsound";
        if (!has_sound_terms()) return "an expression refers to something that is not there";
        if (!Wiring::circles(room_).empty()) return "its scales and signals depend on each other in a circle";
        if (room_.first_too_heavy(room_.ceilings())) return "its total weight could pass 2^62";

        Table<ActorId, PlaceId> starts;
        for (const ActorDefinition& actor : room_.actors) starts.add(actor.start);
        const auto is_pit = [this](PlaceId place) { return !is_ground(place); };
        if (const auto misfit = misfit_of_layout(room_, starts, room_.start, is_pit)) return misfit->text();
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> flaw_in_life(const LifeDefinition& life) const {
        using minds::Step;
        const auto can_do = [&](const Step& step) {
            if (step.verb == Step::Verb::go) return step.subject <= life.landmarks.size() && step.amount == 0;
            if (step.verb == Step::Verb::act) return step.subject < room_.actions.size() && step.amount == 0;
            return step.subject < room_.things.size();
        };
        const minds::HostChecks host{[this](Term term) { return is_sound(term); },
                                     [](Term term) { return kind_of(term) == TermKind::var; }, can_do};
        if (auto flaw = validate(life.cast, host)) return flaw;
        if (auto flaw = validate(life.story, life.cast, host, {room_.things.size(), room_.vars.size()})) {
            return flaw;
        }
        const auto is_made = [&](TemplateId pattern) { return life.cast.templates.contains(pattern); };
        const auto is_placed = [&](const ObjectDefinition& object) {
            return object.kind ? life.cast.kinds.contains(object.kind) && is_ground(object.start)
                               : !object.start;
        };
        const bool fits_the_room =
            room_.time && room_.zone_rooms.empty() && life.characters.size() <= room_.actors.size() &&
            std::ranges::all_of(life.characters, is_made) && std::ranges::is_sorted(life.characters) &&
            are_well_named(life.objects, CastData::most_objects) &&
            std::ranges::all_of(life.objects, is_placed) &&
            std::ranges::all_of(life.landmarks, [this](SiteId site) { return room_.sites.contains(site); }) &&
            are_distinct(life.landmarks, [this](SiteId site) { return room_.sites[site].name; }) &&
            room_.field_cells() <= LifeDefinition::most_field_cells &&
            (room_.players() > 0 || !room_.goal.reach);
        if (!fits_the_room) return "its characters or its objects do not fit it";
        return std::nullopt;
    }

    template <class Rows>
    [[nodiscard]] bool all_sound(const Rows& rows) const {
        return std::ranges::all_of(rows, [this](const auto& row) { return this->is_sound(row); });
    }

    [[nodiscard]] bool is_ground(PlaceId place) const {
        return room_.places.contains(place) && room_.places[place].kind != Place::Kind::pit;
    }

    [[nodiscard]] bool is_site_or_none(SiteId site) const { return !site || room_.sites.contains(site); }

    [[nodiscard]] bool has_sound_names() const {
        return are_well_named(room_.actors, RoomDefinition::max_actors) && are_well_named(room_.things) &&
               are_well_named(room_.pans) && are_well_named(room_.scales) && are_well_named(room_.doors) &&
               are_well_named(room_.signals, 2 * RoomDefinition::max_entries) &&
               are_well_named(room_.equipment) &&
               are_well_named(room_.vars, 2 * RoomDefinition::max_entries) && are_well_named(room_.actions) &&
               (room_.is_map() || are_well_named(room_.places, 3 * RoomDefinition::max_entries));
    }

    [[nodiscard]] bool has_sound_kind(const Place& place) const {
        return place.kind <= Place::Kind::doorway && (!place.fills || place.kind == Place::Kind::pit) &&
               (!place.one_way || (room_.is_map() && *place.one_way <= Direction::west)) &&
               (place.kind == Place::Kind::pan ? room_.pans.contains(place.pan) : !place.pan) &&
               (place.kind == Place::Kind::doorway ? room_.doors.contains(place.door) : !place.door);
    }

    [[nodiscard]] bool is_sound_map() const {
        constexpr auto side = static_cast<std::int64_t>(RoomDefinition::max_side);
        std::pair last{0, -1};
        return room_.width <= side && is_between(room_.height, 1, side) &&
               std::ranges::all_of(room_.places, [&](const Place& cell) {
                   const bool is_in_reading_order =
                       std::exchange(last, {cell.y, cell.x}) < std::pair{cell.y, cell.x};
                   return is_in_reading_order && has_sound_kind(cell) && !cell.area &&
                          is_between(cell.x, 0, room_.width - 1) && cell.y < room_.height;
               });
    }

    [[nodiscard]] bool are_sound_areas() const {
        Table<PanId, Count> places_of(room_.pans.size());
        for (const PlaceId id : room_.places.ids()) {
            const Place& place = room_.places[id];
            if (!has_sound_kind(place) || place.door || !room_.places.contains(place.area)) return false;
            if (room_.places[place.area].kind != Place::Kind::floor) return false;
            if ((place.kind == Place::Kind::floor) != (place.area == id)) return false;
            if (place.x != 0 || place.y != 0) return false;
            if (place.pan) ++places_of[place.pan];
        }
        return room_.width == 0 && room_.height == 0 &&
               std::ranges::all_of(places_of, [](Count places) { return places == 1; });
    }

    [[nodiscard]] bool is_sound(const Site& site) const {
        return !site.places.empty() && room_.places.contains(site.places.back()) &&
               std::ranges::adjacent_find(site.places, std::greater_equal{}) == site.places.end();
    }

    [[nodiscard]] bool is_sound(const ActorDefinition& actor) const {
        return is_ground(actor.start) && is_between(actor.weight, 0) && is_between(actor.hands, 0) &&
               actor.slots >= 0 && actor.carry.valid() && actor.carry.capacity <= largest &&
               actor.carry.hard_limit_percent <= largest;
    }

    [[nodiscard]] bool is_sound(const Thing& thing) const {
        return is_between(thing.weight, 0) &&
               (!thing.is_block || (!thing.is_bulky && !thing.is_kept && !thing.worn_on)) &&
               thing.max_stack >= 1 && thing.bonus.valid() &&
               (!thing.worn_on || room_.equipment.contains(thing.worn_on));
    }

    [[nodiscard]] static bool is_sound(const BodyPart& part) {
        return is_between(part.size, 1, largest_equipment_slot);
    }

    [[nodiscard]] bool is_sound(const ModifierDefinition& modifier) const {
        return room_.signals.contains(modifier.signal) && room_.actors.contains(modifier.actor) &&
               modifier.bonus.valid();
    }

    [[nodiscard]] bool is_sound(const PanDefinition& pan) const {
        return is_site_or_none(pan.throw_from) &&
               (!pan.accepts || pan.accepts->empty() ||
                (std::ranges::is_sorted(*pan.accepts) && room_.things.contains(pan.accepts->back())));
    }

    [[nodiscard]] bool is_sound(const ScaleDefinition& scale) const {
        const bool has_its_pans = scale.rule.kind == ScaleRule::Kind::balance
                                      ? room_.pans.contains(scale.right_pan) && scale.right_pan != scale.pan
                                      : !scale.right_pan;
        return has_its_pans && room_.pans.contains(scale.pan) && scale.rule.valid(largest) &&
               (scale.include_avatar || !scale.include_load) &&
               (scale.progress ? is_sound_weigh_in(scale) : scale.readings.empty());
    }

    [[nodiscard]] bool is_sound_weigh_in(const ScaleDefinition& scale) const {
        return !scale.readings.empty() && !scale.rule.remembers() && is_between(scale.rule.band.high, 0) &&
               room_.vars.contains(scale.progress) && room_.vars[scale.progress].min == 0 &&
               room_.vars[scale.progress].max == std::ssize(scale.readings) &&
               std::ranges::all_of(scale.readings, [](Weight reading) { return is_between(reading, 0); });
    }

    [[nodiscard]] bool is_sound(const DoorDefinition& door) const {
        if (!is_between(door.length, 0, Durations::longest)) return false;
        if (room_.is_map() && !door.from) return !door.to;
        return is_ground(door.from) && is_ground(door.to) && door.from != door.to && !door.wedge &&
               (!room_.is_map() || room_.zone_room_at(door.from) != room_.zone_room_at(door.to));
    }

    [[nodiscard]] static bool is_sound(const VarDefinition& var) {
        return var.min >= -largest && var.max <= largest && is_between(var.start, var.min, var.max);
    }

    [[nodiscard]] bool is_sound(const ActionDefinition::Cost& cost) const {
        return room_.things.contains(cost.thing) && !room_.things[cost.thing].is_block &&
               is_between(cost.count, 0, RoomDefinition::max_count);
    }

    [[nodiscard]] bool is_sound(const ActionDefinition::Spawn& spawn) const {
        return room_.things.contains(spawn.thing) && (!spawn.place || is_ground(spawn.place)) &&
               (!room_.things[spawn.thing].is_block || (spawn.place && !room_.is_map()));
    }

    [[nodiscard]] bool is_sound(const ActionDefinition::Assignment& assignment) const {
        return room_.vars.contains(assignment.var);
    }

    [[nodiscard]] bool is_sound(const ActionDefinition& action) const {
        return is_between(action.takes, 1, Durations::longest) &&
               (!action.weigh ||
                (room_.scales.contains(action.weigh) && room_.scales[action.weigh].progress)) &&
               is_site_or_none(action.at) && (!action.go || is_ground(action.go)) &&
               (action.ask.empty() || is_key(action.ask)) && all_sound(action.spend) &&
               all_sound(action.spawn) && all_sound(action.set) &&
               are_distinct(action.spend, &ActionDefinition::Cost::thing) &&
               are_distinct(action.spawn, &ActionDefinition::Spawn::thing) &&
               are_distinct(action.set, &ActionDefinition::Assignment::var);
    }

    [[nodiscard]] bool is_sound(const Pile& pile) const {
        const auto [place, carrier] = pile.spot;
        return (place ? room_.places.contains(place) && !carrier : room_.actors.contains(carrier)) &&
               room_.things.contains(pile.thing) && is_between(pile.count, 0, RoomDefinition::max_count);
    }

    [[nodiscard]] bool is_sound(const Decay& decay) const {
        const bool has_a_level =
            decay.thing
                ? !decay.var && room_.things.contains(decay.thing) &&
                      is_between(decay.down_to, 0, room_.things[decay.thing].weight)
                : room_.vars.contains(decay.var) && is_between(decay.down_to, room_.vars[decay.var].min);
        return has_a_level && is_between(decay.amount, 1) && is_between(decay.every, 1, Durations::longest);
    }

    [[nodiscard]] bool has_sound_time() const {
        if (!room_.time) return room_.decays.empty();
        const auto [walk, push, take, put, reset] = *room_.time;
        return std::min({walk, push, take, put, reset}) >= 1 &&
               std::max({walk, push, take, put, reset}) <= Durations::longest && all_sound(room_.decays) &&
               are_distinct(room_.decays,
                            [](const Decay& decay) { return std::pair{decay.thing, decay.var}; });
    }

    [[nodiscard]] bool is_sound(const Allowance& allowance) const {
        return room_.actors.contains(allowance.actor) && room_.things.contains(allowance.thing) &&
               !room_.things[allowance.thing].is_block && allowance.least >= 0 &&
               is_between(allowance.most, allowance.least, RoomDefinition::max_count);
    }

    [[nodiscard]] bool has_sound_allowances() const {
        return all_sound(room_.allowances) && room_.starts() <= RoomDefinition::max_starts &&
               are_distinct(room_.allowances,
                            [](const Allowance& one) { return std::pair{one.actor, one.thing}; });
    }

    [[nodiscard]] bool is_sound(const Legend& legend) const {
        return std::ranges::all_of(legend.things,
                                   [this](ThingId thing) { return room_.things.contains(thing); });
    }

    /// A reset of one room relies on its blocks being its own, and on none being pushed to another.
    [[nodiscard]] bool is_sound_zone() const {
        const std::vector<ZoneRoom>& rooms = room_.zone_rooms;
        if (rooms.empty()) return true;
        if (!are_well_named(rooms) || rooms.front().first != PlaceId{0} ||
            !room_.places.contains(rooms.back().first) ||
            std::ranges::adjacent_find(rooms, std::greater_equal{}, &ZoneRoom::first) != rooms.end()) {
            return false;
        }
        const auto stands_apart = [this](const ZoneRoom& room) {
            if (!room_.is_map()) return is_sound(room.legend);
            const int row_before =
                room.first.index() > 0 ? room_.places[PlaceId{room.first.index() - 1}].y : -2;
            return is_sound(room.legend) && is_between(room.top, row_before + 2, room_.places[room.first].y);
        };
        const auto homes = room_.homes();
        return std::ranges::all_of(rooms, stands_apart) &&
               std::ranges::all_of(room_.start, [&](const Pile& pile) {
                   return !room_.things[pile.thing].is_block || homes[pile.thing] != nullptr;
               });
    }

    [[nodiscard]] bool has_sound_settings() const {
        return (room_.goal.reach || room_.goal.when || room_.life) && is_site_or_none(room_.goal.reach) &&
               is_site_or_none(room_.reset_at) && is_between(room_.expect.min_actions, 0) &&
               room_.question_budget.valid() &&
               std::ranges::adjacent_find(room_.expect.unique, std::greater_equal{}) ==
                   room_.expect.unique.end() &&
               (room_.expect.unique.empty() || room_.scales.contains(room_.expect.unique.back()));
    }

    [[nodiscard]] bool is_sound(Term term) const {
        if (term.kind > make_term(TermKind::pit_filled).kind) return false;
        const bool has_subject = term.second <= room_.actors.size();
        switch (kind_of(term)) {
            case TermKind::scale:
            case TermKind::reading: return term.first < room_.scales.size();
            case TermKind::signal: return term.first < room_.signals.size();
            case TermKind::var: return term.first < room_.vars.size();
            case TermKind::pan_weight: return term.first < room_.pans.size();
            case TermKind::site_has:
                return term.first < room_.things.size() && term.second < room_.sites.size();
            case TermKind::thing_count:
            case TermKind::thing_weight: return term.first < room_.things.size();
            case TermKind::pit_filled: return term.first < room_.sites.size();
            case TermKind::player_has: return term.first < room_.things.size() && has_subject;
            case TermKind::player_load:
            case TermKind::player_speed: return has_subject;
            case TermKind::player_at: return term.first < room_.sites.size() && has_subject;
        }
        return false;
    }

    [[nodiscard]] bool has_sound_terms() const {
        bool all = true;
        for_each_term_in_room(room_, [&](Term term) { all = all && is_sound(term); });
        return all;
    }

    const RoomDefinition& room_;
};

}  // namespace

std::optional<std::string> validate(const RoomDefinition& room) {
    return Inspector(room).first_flaw();
}

}  // namespace steelyard
