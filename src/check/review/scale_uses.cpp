#include "check/review/scale_uses.hpp"

#include "check/review/formula.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

/// By door, whether something could hold it open with no need of its `open`.
std::vector<bool> held_doors(const RoomData& room) {
    std::vector<bool> held(room.doors.size());
    const auto hold = [&](PlaceId place) {
        if (place && room.places[place].door) held[room.places[place].door.index()] = true;
    };
    for (const Pile& pile : room.start) hold(pile.spot.place);
    for (const ActionDefinition& action : room.actions) {
        for (const Effect& effect : action.effects) hold(effect.place);
    }
    hold(room.actors[the_player].start);
    return held;
}

/// Whether the goal's place can be walked to from any of these, through doors that may open.
bool leads_to_goal(const RoomData& room, const std::vector<PlaceId>& starts,
                   const std::vector<bool>& may_open) {
    const auto is_passable = [&](DoorId door) { return !door || may_open[door.index()]; };
    std::vector<bool> is_reached(room.places.size());
    std::vector<PlaceId> pending;
    const auto reach = [&](PlaceId place) {
        if (!place || is_reached[place.index()] || !is_passable(room.places[place].door)) return;
        is_reached[place.index()] = true;
        pending.push_back(place);
    };
    for (const PlaceId start : starts) reach(start);
    while (!pending.empty()) {
        const PlaceId place = pending.back();
        pending.pop_back();
        if (room.within(room.goal.reach, place)) return true;
        room.for_each_step(place, is_passable, reach);
    }
    return false;
}

/// Passes what is wanted of an expression on to the scales and signals in it.
void pass_use_on(const Expression& expression, ScaleUse use, Table<ScaleId, ScaleUse>& scales,
                 Table<SignalId, ScaleUse>& signals) {
    for_each_signed_term(expression, [&](Term term, bool is_negated) {
        const auto add_to = [&](ScaleUse& to) {
            to.helps = to.helps || (is_negated ? use.hinders : use.helps);
            to.hinders = to.hinders || (is_negated ? use.helps : use.hinders);
        };
        if (is(term, TermKind::scale)) add_to(scales[ScaleId{term.first}]);
        if (is(term, TermKind::signal)) add_to(signals[SignalId{term.first}]);
        if (info_of(term).reads == StatePart::scale_load) scales[ScaleId{term.first}].is_read = true;
    });
}

void mark_those_only_read(const RoomData& room, Table<ScaleId, ScaleUse>& scales) {
    for (const ScaleId id : scales.ids()) {
        scales[id].is_only_read = scales[id].is_read && !room.scales[id].progress;
    }
    for (const ScaleId id : room.notes->expect.unique) scales[id].is_only_read = false;
    const RuleAnalysis rules(room);
    for (const auto [kind, index] : rules.reads.gates) {
        if (kind == Gate::Kind::scale) scales[ScaleId{index}].is_only_read = false;
    }
}

}  // namespace

Table<ScaleId, ScaleUse> uses_of_scales(const RoomData& room) {
    Table<ScaleId, ScaleUse> scales(room.scales.size());
    Table<SignalId, ScaleUse> signals(room.signals.size());
    const auto pass_on = [&](const Expression& expression, ScaleUse use) {
        pass_use_on(expression, use, scales, signals);
    };
    const ScaleUse wanted{.helps = true};
    for (const DoorDefinition& door : room.doors) pass_on(door.open, wanted);
    for (const ActionDefinition& action : room.actions) {
        pass_on(action.condition, wanted);
        for (const Effect& effect : action.effects) pass_on(effect.value, wanted);
    }
    for (const ModifierDefinition& modifier : room.modifiers) signals[modifier.signal].helps = true;
    if (room.goal.when) pass_on(room.goal.when->expression, wanted);
    if (room.goal.lose) pass_on(room.goal.lose->expression, {.hinders = true});
    for (const Decay& decay : room.decays) pass_on(decay.condition, {.hinders = true});
    for (const Condition& never : room.notes->expect.never) pass_on(never.expression, {.hinders = true});
    // Each gate comes after those that it reads.
    for (std::size_t end = room.wiring.gates.size(); end > 0; --end) {
        const auto [kind, index] = room.wiring.gates[GateId{end - 1}];
        if (kind == Gate::Kind::signal) {
            pass_on(room.signals[SignalId{index}].value, signals[SignalId{index}]);
        }
        if (kind != Gate::Kind::scale) continue;
        if (const auto& after = room.scales[ScaleId{index}].after) pass_on(*after, scales[ScaleId{index}]);
    }

    // The rules of characters and stories are not analysed, so in a world they may ask for any scale.
    if (!room.is_world) mark_those_only_read(room, scales);
    return scales;
}

bool is_plainly_needed(const RoomData& room, const RuleAnalysis& rules, ScaleId scale) {
    // In all of these, the player moves only by steps and by an action's or a trigger's `go`.
    using enum Mechanic;
    constexpr Mechanics accepted{logic,    carrying,    areas,    map,       spawning,
                                 throwing, pit_filling, bonuses,  bag_slots, decay,
                                 reset,    destroying,  triggers, pulling,   sliding};
    if (!rules.uses_only(accepted)) return false;

    std::vector<bool> off_scales(room.scales.size());
    std::vector<bool> off_signals(room.signals.size());
    const auto is_off = [&](const Expression& expression) {
        return is_zero_given(expression, [&](Term term) {
            return (kind_of(term) == TermKind::scale && off_scales[term.first]) ||
                   (kind_of(term) == TermKind::signal && off_signals[term.first]);
        });
    };
    for (const auto [kind, index] : room.wiring.gates) {
        if (kind == Gate::Kind::signal) off_signals[index] = is_off(room.signals[SignalId{index}].value);
        if (kind != Gate::Kind::scale) continue;
        const auto& after = room.scales[ScaleId{index}].after;
        off_scales[index] = ScaleId{index} == scale || (after && is_off(*after));
    }
    if (room.goal.when && is_off(room.goal.when->expression)) return true;

    std::vector<bool> may_open = held_doors(room);
    for (const DoorId door : room.doors.ids()) {
        if (!is_off(room.doors[door].open)) may_open[door.index()] = true;
    }
    std::vector<PlaceId> starts{room.actors[the_player].start};
    for (const ActionDefinition& action : room.actions) {
        if (!is_off(action.condition)) starts.push_back(action.goes_to());
    }
    return !leads_to_goal(room, starts, may_open);
}

}  // namespace steelyard::search
