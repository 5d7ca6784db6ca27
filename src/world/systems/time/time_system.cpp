#include "world/systems/time/time_system.hpp"

#include "world/commands/commands.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

template <class Visitor>
void for_each_busy_actor(WorldState& state, const Visitor& visit) {
    for (ActorId actor = state.first_busy(the_player); actor;
         actor = state.first_busy(ActorId{actor.index() + 1})) {
        visit(actor);
    }
}

}  // namespace

std::unique_ptr<System> make_time_system(WorldState& state) {
    return std::make_unique<TimeSystem>(state);
}

/// What decays and who arrives are one change, after which the room settles. Its end cuts every command
/// short.
void TimeSystem::tick(Phase phase) {
    if (phase != Phase::finish) return;
    WorldState& state = this->state();
    const bool is_held = std::exchange(is_held_, false);
    if (state.data().decays.empty() && !state.first_busy(the_player)) return;
    if (state.status() == Status::playing) {
        if (!is_held) let_decay(state, 1);
        for_each_busy_actor(state, [&](ActorId actor) {
            const Tick left = state.busy_for(actor) - 1;
            const PlaceId heading = state.heading_of(actor);
            state.set_busy(actor, left, left > 0 ? heading : PlaceId{});
            if (left == 0) arrive(state, actor, heading);
        });
        state.settle_and_announce();
    }
    if (state.status() != Status::playing) {
        for_each_busy_actor(state, [&](ActorId actor) { state.set_busy(actor, 0); });
    }
}

}  // namespace steelyard
