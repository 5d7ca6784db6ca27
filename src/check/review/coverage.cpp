#include "check/review/coverage.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "check/review/combinations.hpp"
#include "world/logic.hpp"
#include "world/reset.hpp"

namespace steelyard::search {
namespace {

using Obstacle = Impasse::Obstacle;
using Operation = Expression::Operation;

std::vector<PlaceId> places_of(const RoomData& room, SiteId site) {
    return site ? room.sites[site].places : std::vector<PlaceId>{};
}

/// The action's `if`, joined with a test that the player carries what the action spends.
Expression demands_of(const ActionDefinition& action) {
    const std::span written = action.condition.code();
    const bool is_free =
        written.size() == 1 && written.front().constant != 0 && !action.all(Effect::Kind::spend).empty();
    std::vector<Expression::Instruction> code(written.begin(), is_free ? written.begin() : written.end());
    for (const Effect& cost : action.all(Effect::Kind::spend)) {
        const bool is_first = code.empty();
        code.insert(code.end(), {{Operation::term, make_term(TermKind::player_has, cost.thing.index())},
                                 {.constant = cost.count},
                                 {Operation::greater_or_equal}});
        if (!is_first) code.push_back({Operation::logical_and});
    }
    return Expression::from_code(std::move(code)).value_or(action.condition);
}

Expression or_else(const std::optional<Condition>& condition, std::int64_t fallback) {
    return condition ? condition->expression : Expression{fallback};
}

}  // namespace

void Coverage::list_doors() {
    const RoomData& room = model_.room;
    for (const DoorDefinition& door : room.doors) {
        if (door.from) {
            doors.push_back({Obstacle::Kind::door, door.name, door.open, {door.from}, {}, door.to});
        }
        if (door.is_two_way) {
            doors.push_back({Obstacle::Kind::door, door.name, door.open, {door.to}, {}, door.from});
        }
    }
    for (const PlaceId id : room.places.ids()) {
        const PlaceDefinition& cell = room.places[id];
        if (!cell.door) continue;
        std::vector<PlaceId> beside(cell.neighbours.begin(), cell.neighbours.end());
        std::erase(beside, PlaceId{});
        // A player may slide up to it from anywhere.
        const bool is_slid_to =
            std::ranges::any_of(beside, [&](PlaceId one) { return room.places[one].has_moving_floor(); });
        const DoorDefinition& door = room.doors[cell.door];
        if (!beside.empty()) {
            doors.push_back({Obstacle::Kind::door,
                             door.name,
                             door.open,
                             is_slid_to ? std::vector<PlaceId>{} : beside,
                             {},
                             id});
        }
    }
}

Coverage::Coverage(const Model& model)
    : goal{Obstacle::Kind::goal,
           {},
           or_else(model.room.goal.when, 1),
           places_of(model.room, model.room.goal.reach)},
      lose{Obstacle::Kind::lose, {}, or_else(model.room.goal.lose, 0)},
      readings(model.room.scales.size()),
      model_(model),
      stood_(model.places.words),
      changed_(model.layout.key_words) {
    const RoomData& room = model.room;
    list_doors();
    for (const ActionDefinition& action : room.actions) {
        actions.add({Obstacle::Kind::action, action.name, demands_of(action), places_of(room, action.at)});
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) most_spawned.emplace(spawn.thing, 0);
    }
    // Nobody may ever rest where a trigger is, so it counts from a step away too.
    for (const PlaceId from : room.has_arrivals() ? room.places.ids() : IdRange<PlaceId>{0}) {
        room.for_each_step(
            from, [](DoorId /*door*/) { return true; },
            [&](PlaceId to) {
                for (const ActionId trigger : room.triggers_at(to)) actions[trigger].stands.push_back(from);
            });
    }
    for (const auto& [name, value] : room.signals) signals.add({Obstacle::Kind::signal, name, value});
    for (const ScaleId id : room.scales.ids()) {
        const ScaleDefinition& scale = room.scales[id];
        afters.add({Obstacle::Kind::after, scale.name, scale.after.value_or(Expression{1}), {}, id});
        if (!scale.after) afters[id].distance = 0;
    }

    open_ = {&goal, &lose};
    for (Guard& door : doors) open_.push_back(&door);
    for (auto* const table : {&actions.rows(), &signals.rows(), &afters.rows()}) {
        for (Guard& guard : *table) open_.push_back(&guard);
    }
}

bool Coverage::counts(const Guard& guard, const PackedState& state, ConstBits members) const {
    if (guard.scale) {
        const ScaleDefinition& scale = model_.room.scales[guard.scale];
        return rule_of(state, scale).output(load_on(state, scale), false);
    }
    return guard.stands.empty() || (!members.empty() && std::ranges::any_of(guard.stands, [&](PlaceId place) {
               return test(members, model_.places.bit[place]);
           }));
}

void Coverage::see(const PackedState& state, ConstBits members) {
    for (std::size_t word = 0; word < members.size(); ++word) stood_[word] |= members[word];
    for (const ScaleId scale : readings.ids()) {
        if (!readings[scale].has_been_on) see_scale(state, scale);
    }
    for (auto& [thing, most] : most_spawned) most = std::max(most, state.total(thing));
    std::erase_if(open_, [&](Guard* guard) {
        if (guard->has_come_true()) return true;
        if (!counts(*guard, state, members)) {
            see_elsewhere(*guard, state, !members.empty());
            return false;
        }
        const std::int64_t distance = distance_.to_true(state, guard->expression);
        if (guard->distance && distance >= *guard->distance) return false;
        guard->distance = distance;
        if (distance > 0) note_miss(*guard, state);
        return distance == 0;
    });
}

void Coverage::see_elsewhere(Guard& guard, const PackedState& state, bool is_at_rest) {
    if (guard.has_held_at_rest) return;
    if (holds(state, guard.expression)) {
        guard.has_held_anywhere = true;
        guard.has_held_at_rest = is_at_rest;
    } else if (!guard.distance &&
               (guard.kind == Obstacle::Kind::goal || guard.kind == Obstacle::Kind::after)) {
        const std::int64_t distance = distance_.to_true(state, guard.expression);
        if (guard.distance_elsewhere && distance >= *guard.distance_elsewhere) return;
        guard.distance_elsewhere = distance;
        note_miss(guard, state);
    }
}

void Coverage::note_miss(Guard& guard, const PackedState& state) const {
    const RoomData& room = model_.room;
    guard.culprits = culprits_in(state, guard.expression);
    std::set<std::string> too_low;
    for (const Culprit& culprit : guard.culprits) {
        if (culprit.is_too_low) too_low.insert(text_of(room, culprit.term));
    }
    guard.values.clear();
    for (const Term term : terms_of(guard.expression)) {
        Obstacle::Value value{text_of(room, term), value_of(state, term, the_player)};
        value.is_too_low = too_low.contains(value.term);
        value.is_capped = value.is_too_low && kind_of(term) == TermKind::var &&
                          value.value == room.vars[VarId{term.first}].max;
        guard.values.push_back(std::move(value));
    }
}

void Coverage::see_scale(const PackedState& state, ScaleId id) {
    const ScaleDefinition& scale = model_.room.scales[id];
    const ScaleRule rule = rule_of(state, scale);
    const ScaleLoad load = load_on(state, scale);
    // Prefers the latest step of a weigh-in, then a balance that has enough on it, then the nearest reading,
    // then the lightest load.
    const std::array rank{scale.progress ? -state.value(scale.progress) : 0,
                          std::max<Weight>(0, rule.min_total - load.left - load.right),
                          gap_between(load.reading(), rule.band), load.left + load.right};
    Reading& best = readings[id];
    if (rank < best.rank) best = {false, rule, load, rank};
    best.has_been_on = state.is_on(id);
}

void Coverage::see_key(ConstBits key) {
    if (first_key_.empty()) first_key_.assign(key.begin(), key.end());
    for (std::size_t word = 0; word < key.size(); ++word) changed_[word] |= key[word] ^ first_key_[word];
}

std::ptrdiff_t Coverage::places_stood_on() const {
    return std::ranges::count_if(model_.room.places.ids(),
                                 [this](PlaceId place) { return has_stood_on(place); });
}

bool Coverage::has_stood_on_any(const std::vector<PlaceId>& places) const {
    return std::ranges::any_of(places, [this](PlaceId place) { return has_stood_on(place); });
}

bool Coverage::has_moved(ThingClassId kind) const {
    bool has_changed = false;
    model_.layout.things[kind].for_each_pile(changed_,
                                             [&](Slot /*slot*/, Count /*count*/) { has_changed = true; });
    return has_changed;
}

Table<ThingId, Count> Coverage::obtainable(bool allow_reset) const {
    const RoomData& room = model_.room;
    Table<ThingId, Count> counts(room.things.size());
    for (const Pile& pile : model_.inventory.now) counts[pile.thing] += pile.count;

    // Null stands for a room that is no zone's.
    std::set<const ZoneRoom*> resettable;
    for (const PlaceId place : room.places.ids()) {
        const bool is_reset = room.has_rooms_that_reset && room.zone_room_at(place)->resets_on_entry;
        if (has_stood_on(place) &&
            (is_reset || (allow_reset && objection_to_reset(room, place) == Reason::none))) {
            resettable.insert(room.zone_room_at(place));
        }
    }
    for (const ThingId thing : room.things.ids()) {
        if (resettable.contains(room.home[thing])) counts[thing] = model_.inventory.unspawned[thing];
    }
    for (const auto& [thing, most] : most_spawned) counts[thing] = std::max(counts[thing], most);
    return counts;
}

Impasse::Shortfall Coverage::shortfall_of(ScaleId id, const Table<ThingId, Count>& counts) const {
    const RoomData& room = model_.room;
    const Reading& best = readings[id];
    using Blame = Impasse::Shortfall::Blame;
    const std::vector<Ingredient> ingredients = ingredients_of(room, room.scales[id], counts);
    const Combinations some = combinations_for(best.rule, ingredients, 1);
    Impasse::Shortfall shortfall{id, best.rule, best.load, some.is_whole ? Blame::sums : Blame::unknown};
    if (some.found.empty()) {
        for (const Ingredient& one : ingredients) {
            shortfall.things.parts.push_back({false, one.thing, one.most, one.player});
        }
    } else {
        shortfall.blame = Blame::reach;
        shortfall.things = some.found.front();
    }
    for (const ThingId thing : room.things.ids()) {
        const bool is_near = room.home[thing] == zone_room_of(room, room.scales[id]);
        if (is_near && counts[thing] > 0 && room.things[thing].weight > 0 &&
            std::ranges::count(ingredients, thing, &Ingredient::thing) == 0) {
            shortfall.refused.push_back(thing);
        }
    }
    return shortfall;
}

}  // namespace steelyard::search
