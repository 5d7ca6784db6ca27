#include "world/secrets.hpp"

#include "base/mix.hpp"
#include "world/changes.hpp"
#include "world/commands/commands.hpp"

namespace steelyard {
namespace {

/// A hash of all that players would see. Two sights with one hash would only leave a case open.
std::uint64_t sight_after(WorldState& state, std::size_t which, const Command* command) {
    const Store::Trial trial(state.store());
    if (command == nullptr) {
        state.set_case(which);
        lay_out(state);
    } else {
        assume_case(state, which);
        const Plan planned = plan(state, *command);
        if (!planned.outcome.ok) return 0;
        execute(state, *command, planned);
    }
    std::uint64_t sight = 0;
    for_each_sign(state,
                  [&](std::int64_t sign) { sight = mix(sight + 2 + static_cast<std::uint64_t>(sign)); });
    state.set_case(0);
    return sight ^ state.store().hash();
}

}  // namespace

std::size_t case_drawn(const RoomDefinition& room, Seed seed, Tick tick) {
    const std::uint64_t bits = mix(mix(~static_cast<std::uint64_t>(seed)) + static_cast<std::uint64_t>(tick));
    return static_cast<std::size_t>(bits % room.cases());
}

void draw_case(WorldState& state) {
    if (!state.data().secrets.empty()) state.set_case(case_drawn(state.data(), state.seed(), state.tick()));
}

void assume_case(WorldState& state, std::size_t which) {
    state.for_each_pile([&](const Pile& pile) {
        const Weight change = state.data().weight_in(which, pile.thing) - weight_of(state, pile.thing);
        if (change != 0) weigh_in(state, pile.spot, change * pile.count, 0);
    });
    state.set_case(which);
    wake_all(state);
    settle(state);
}

void learn_from(WorldState& state, const Command* command) {
    if (state.data().secrets.empty()) return;
    const std::size_t earlier_events = state.events().size();
    const std::uint64_t seen = sight_after(state, state.true_case(), command);
    for (std::size_t which = 0; which < state.data().cases(); ++which) {
        if (command != nullptr && state.is_ruled_out(which)) continue;
        state.set_ruled_out(which, sight_after(state, which, command) != seen);
        state.events().resize(earlier_events);
    }
}

}  // namespace steelyard
