#include "check/review/record.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "world/logic.hpp"

namespace steelyard::search {
namespace {

using Obstacle = Impasse::Obstacle;
using Operation = Expression::Operation;

std::vector<PlaceId> places_of(const RoomData& room, SiteId site) {
    return site ? room.sites[site].places : std::vector<PlaceId>{};
}

/// Its `if`, and that enough is carried of what it spends.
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

Record::Record(const Model& model)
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
        const DoorDefinition& door = room.doors[cell.door];
        if (!beside.empty()) doors.push_back({Obstacle::Kind::door, door.name, door.open, beside, {}, id});
    }
    for (const ActionDefinition& action : room.actions) {
        actions.add({Obstacle::Kind::action, action.name, demands_of(action), places_of(room, action.at)});
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) most_spawned.emplace(spawn.thing, 0);
    }
    for (const auto& [name, value] : room.signals) signals.add({Obstacle::Kind::signal, name, value});
    for (const ScaleId id : room.scales.ids()) {
        afters.add({Obstacle::Kind::after,
                    room.scales[id].name,
                    room.scales[id].after.value_or(Expression{1}),
                    {},
                    id});
        if (!room.scales[id].after) afters[id].distance = 0;
    }

    open_ = {&goal, &lose};
    const auto watch = [this](auto& table) {
        for (const auto id : table.ids()) open_.push_back(&table[id]);
    };
    for (Wish& door : doors) open_.push_back(&door);
    watch(actions);
    watch(signals);
    watch(afters);
}

bool Record::counts(const Wish& wish, const PackedState& position, ConstBits members) const {
    if (wish.scale) {
        const ScaleDefinition& scale = model_.room.scales[wish.scale];
        return rule_of(position, scale).output(load_on(position, scale), false);
    }
    return wish.stands.empty() || (!members.empty() && std::ranges::any_of(wish.stands, [&](PlaceId place) {
               return test(members, model_.places.bit[place]);
           }));
}

void Record::see(const PackedState& position, ConstBits members) {
    for (std::size_t word = 0; word < members.size(); ++word) stood_[word] |= members[word];
    for (const ScaleId scale : readings.ids()) {
        if (!readings[scale].has_been_on) see_scale(position, scale);
    }
    for (auto& [thing, most] : most_spawned) most = std::max(most, position.total(thing));
    std::erase_if(open_, [&](Wish* wish) {
        if (wish->has_come_true()) return true;
        if (!counts(*wish, position, members)) {
            see_elsewhere(*wish, position, !members.empty());
            return false;
        }
        const std::int64_t distance = distance_.to_true(position, wish->expression);
        if (wish->distance && distance >= *wish->distance) return false;
        wish->distance = distance;
        if (distance > 0) note_miss(*wish, position);
        return distance == 0;
    });
}

void Record::see_elsewhere(Wish& wish, const PackedState& position, bool is_at_rest) {
    if (wish.has_held_at_rest) return;
    if (holds(position, wish.expression)) {
        wish.has_held_anywhere = true;
        wish.has_held_at_rest = is_at_rest;
    } else if (!wish.distance && (wish.kind == Obstacle::Kind::goal || wish.kind == Obstacle::Kind::after)) {
        const std::int64_t distance = distance_.to_true(position, wish.expression);
        if (wish.distance_elsewhere && distance >= *wish.distance_elsewhere) return;
        wish.distance_elsewhere = distance;
        note_miss(wish, position);
    }
}

void Record::note_miss(Wish& wish, const PackedState& position) const {
    const RoomData& room = model_.room;
    wish.culprits = culprits_in(position, wish.expression);
    std::set<std::string> too_low;
    for (const Culprit& culprit : wish.culprits) {
        if (culprit.is_too_low) too_low.insert(text_of(room, culprit.term));
    }
    wish.values.clear();
    for (const Term term : terms_of(wish.expression)) {
        Obstacle::Value value{text_of(room, term), value_of(position, term, the_player)};
        value.is_too_low = too_low.contains(value.term);
        value.is_capped = value.is_too_low && kind_of(term) == TermKind::var &&
                          value.value == room.vars[VarId{term.first}].max;
        wish.values.push_back(std::move(value));
    }
}

void Record::see_scale(const PackedState& position, ScaleId id) {
    const ScaleDefinition& scale = model_.room.scales[id];
    const ScaleRule rule = rule_of(position, scale);
    const ScaleLoad load = load_on(position, scale);
    // The furthest reading of a weigh-in; a balance that has enough on it; the nearest; the lighter of two.
    const std::array rank{scale.progress ? -position.value(scale.progress) : 0,
                          std::max<Weight>(0, rule.min_total - load.left - load.right),
                          gap_between(load.reading(), rule.band), load.left + load.right};
    Reading& best = readings[id];
    if (rank < best.rank) best = {false, rule, load, rank};
    best.has_been_on = position.is_on(id);
}

void Record::see_key(ConstBits key) {
    if (first_key_.empty()) first_key_.assign(key.begin(), key.end());
    for (std::size_t word = 0; word < key.size(); ++word) changed_[word] |= key[word] ^ first_key_[word];
}

bool Record::has_stood_on_any(const std::vector<PlaceId>& places) const {
    return std::ranges::any_of(places, [this](PlaceId place) { return has_stood_on(place); });
}

bool Record::has_moved(ThingClassId kind) const {
    bool has_changed = false;
    model_.layout.things[kind].for_each_pile(changed_,
                                             [&](Slot /*slot*/, Count /*count*/) { has_changed = true; });
    return has_changed;
}

}  // namespace steelyard::search
