#include "world/access.hpp"

// No switch here has a default, so a new part of the state or kind of effect does not compile until it is
// classified.
namespace steelyard {

void Access::add_load_of(const RoomDefinition& room, ScaleId id) {
    const ScaleDefinition& scale = room.scales[id];
    for (const PanId pan : {scale.pan, scale.right_pan}) {
        if (pan) pans.push_back(pan);
        if (pan && scale.include_avatar) actors_on.push_back(pan);
    }
    load = load || scale.include_load;
    if (scale.progress) vars.push_back(scale.progress);
}

void Access::add_reads(const RoomDefinition& room, Term term) {
    switch (info_of(term).reads) {
        case StatePart::scale_output: gates.push_back({Gate::Kind::scale, term.first}); break;
        case StatePart::scale_load: add_load_of(room, ScaleId{term.first}); break;
        case StatePart::signal: gates.push_back({Gate::Kind::signal, term.first}); break;
        case StatePart::var: vars.emplace_back(term.first); break;
        case StatePart::pan_weight: pans.emplace_back(term.first); break;
        case StatePart::things_lying: things_in.emplace_back(term.second); [[fallthrough]];
        case StatePart::things_counted: things.emplace_back(term.first); break;
        case StatePart::thing_weight: weights.emplace_back(term.first); break;
        case StatePart::speed:
            // In a gate, `player` is the first.
            for (const auto& [signal, actor, bonus] : room.modifiers) {
                if (actor != (subject_of(term) ? subject_of(term) : the_player)) continue;
                gates.push_back({Gate::Kind::signal, signal.index()});
            }
            [[fallthrough]];
        case StatePart::load: load = true; break;
        case StatePart::place: actors_in.emplace_back(term.first); break;
        case StatePart::pits: pits = true; break;
        case StatePart::system:
        case StatePart::clock:
        case StatePart::character:
        case StatePart::object:
        case StatePart::world:
        case StatePart::story:
            systems = true;
            mechanics.add(Mechanic::systems);
            break;
    }
}

void Access::add_reads(const RoomDefinition& room, const Expression& expression) {
    for_each_term(expression, [&](Term term) { add_reads(room, term); });
}

void Access::add_reads(const RoomDefinition& room, Gate gate) {
    switch (gate.kind) {
        case Gate::Kind::scale:
            add_load_of(room, ScaleId{gate.index});
            if (const auto& after = room.scales[ScaleId{gate.index}].after) add_reads(room, *after);
            break;
        case Gate::Kind::signal: add_reads(room, room.signals[SignalId{gate.index}].value); break;
        case Gate::Kind::door: add_reads(room, room.doors[DoorId{gate.index}].open); break;
        case Gate::Kind::goal:
            if (room.goal.reach) actors_in.push_back(room.goal.reach);
            if (room.goal.when) add_reads(room, room.goal.when->expression);
            if (room.goal.lose) add_reads(room, room.goal.lose->expression);
            break;
    }
}

void Access::add_reads(const RoomDefinition& room, const Effect& effect) {
    switch (effect.kind) {
        case Effect::Kind::weigh: add_reads(room, Gate{Gate::Kind::scale, effect.scale.index()}); break;
        case Effect::Kind::add: add_reads(room, effect.target); [[fallthrough]];
        case Effect::Kind::set: add_reads(room, effect.value); break;
        case Effect::Kind::spend:
        case Effect::Kind::spawn: things.push_back(effect.thing); break;
        // Without a thing, it treats all that are not kept alike.
        case Effect::Kind::destroy:
            if (effect.thing) things.push_back(effect.thing);
            break;
        // It reads only whether a block is in the way, which every step does.
        case Effect::Kind::go: break;
    }
}

void Access::add_writes(const RoomDefinition& room, const Effect& effect) {
    switch (effect.kind) {
        case Effect::Kind::weigh: vars.push_back(room.scales[effect.scale].progress); break;
        case Effect::Kind::set:
        case Effect::Kind::add: add_reads(room, effect.target); break;
        case Effect::Kind::spend:
        case Effect::Kind::spawn:
            things.push_back(effect.thing);
            load = load || !effect.place;
            if (effect.place && room.places[effect.place].pan) pans.push_back(room.places[effect.place].pan);
            mechanics.add(Mechanic::spawning);
            break;
        case Effect::Kind::destroy:
            if (effect.thing) things.push_back(effect.thing);
            load = true;
            mechanics.add(Mechanic::destroying);
            break;
        case Effect::Kind::go:
            if (room.places[effect.place].pan) actors_on.push_back(room.places[effect.place].pan);
            mechanics.add(room.is_map() ? Mechanic::map : Mechanic::areas);
            break;
    }
}

}  // namespace steelyard
