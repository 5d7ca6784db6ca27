#include "check/review/mishap.hpp"

#include <variant>

#include "check/start.hpp"
#include "world/access.hpp"

namespace steelyard::search {

bool Mishap::bears_on(const RoomData& room, Term term) const {
    // Scales and signals are each looked into for themselves.
    const Access read = reads_of(room, term);
    const auto any_in = [](const auto& ids, const auto& changed) {
        return std::ranges::any_of(ids, [&](auto id) { return changed.contains(id); });
    };
    const bool reads_any_thing = !read.pans.empty() || read.load || read.pits;
    if (reads_any_thing) return !things.empty();
    return any_in(read.vars, vars) || any_in(read.things, things) || any_in(read.weights, things) ||
           (moves_the_player && !read.actors_in.empty());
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
