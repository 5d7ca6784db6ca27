#include "check/review/mishap.hpp"

#include <variant>

#include "check/start.hpp"

namespace steelyard::search {

bool Mishap::bears_on(Term term) const {
    switch (kind_of(term)) {
        case TermKind::var: return vars.contains(VarId{term.first});
        case TermKind::site_has:
        case TermKind::thing_count:
        case TermKind::player_has:
        case TermKind::thing_weight: return things.contains(ThingId{term.first});
        case TermKind::reading:
        case TermKind::pan_weight:
        case TermKind::player_load:
        case TermKind::player_speed:
        case TermKind::pit_filled: return !things.empty();
        case TermKind::player_at: return moves_the_player;
        // Each of these is looked into for itself.
        case TermKind::scale:
        case TermKind::signal: break;
    }
    return false;
}

Mishap mishap_of(const Room& room, const Softlock& softlock) {
    const RoomData& data = RoomData::of(room);
    Mishap mishap;
    if (softlock.cause == Softlock::Cause::waiting) {
        for (const Decay& decay : data.decays) {
            if (decay.thing) mishap.things.insert(decay.thing);
            if (decay.var) mishap.vars.insert(decay.var);
        }
        return mishap;
    }
    const std::size_t fatal = softlock.trace.fatal.value_or(0);
    const Command& command = softlock.trace.commands.at(fatal);
    World world = played(room, softlock.trace, fatal);
    world.apply(command);
    for (const Event& event : world.events()) {
        if (const auto* const moved = std::get_if<ThingsMoved>(&event)) mishap.things.insert(moved->thing);
        if (const auto* const set = std::get_if<VarChanged>(&event)) {
            if (command.verb == Command::Verb::act) mishap.vars.insert(set->var);
        }
        if (const auto* const turned = std::get_if<ScaleChanged>(&event)) mishap.scales.insert(turned->scale);
        if (std::holds_alternative<ActorMoved>(event)) mishap.moves_the_player = true;
    }
    mishap.destroys = !softlock.destroyed.empty();
    return mishap;
}

}  // namespace steelyard::search
