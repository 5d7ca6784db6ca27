#include "world/ticker.hpp"

#include <algorithm>

#include "world/commands/commands.hpp"
#include "world/life/narration.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

Outcome attempt(WorldState& state, const Command& command) {
    const Plan planned = plan(state, command);
    if (planned.outcome.ok) execute(state, command, planned);
    return planned.outcome;
}

template <class Visitor>
void for_each_busy_actor(WorldState& state, const Visitor& visit) {
    for (ActorId actor = state.first_busy(the_player); actor;
         actor = state.first_busy(ActorId{actor.index() + 1})) {
        visit(actor);
    }
}

/// What decays and who arrives are one change, after which the room settles. Its end cuts every command
/// short.
void pass_tick(WorldState& state) {
    const bool is_held = state.take_hold_on_time();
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

}  // namespace

std::span<const Outcome> Ticker::step(WorldState& state, std::span<const Command> commands) {
    state.events().clear();
    order_.clear();
    for (const Command& command : commands) {
        order_.emplace_back(!command.is_edit(), command.actor, order_.size());
    }
    std::ranges::sort(order_);
    outcomes_.resize(commands.size());
    for (const auto& [is_later, actor, index] : order_) outcomes_[index] = attempt(state, commands[index]);
    end_tick(state, commands.size());
    return outcomes_;
}

Outcome Ticker::apply(WorldState& state, const Command& command, const std::function<void()>& after_each_tick,
                      const std::function<bool()>& should_stop) {
    state.events().clear();
    const Outcome outcome = attempt(state, command);
    if (!outcome.ok) return outcome;
    end_tick(state, 1);
    after_each_tick();
    while (!command.is_hosts() && state.busy_for(command.actor) > 0) {
        if (should_stop && should_stop()) break;
        end_tick(state, 0);
        after_each_tick();
    }
    return outcome;
}

Outcome Ticker::edit(WorldState& state, const Command& command) {
    state.events().clear();
    return command.is_edit() ? attempt(state, command) : refusal(Reason::syntax).outcome;
}

void Ticker::end_tick(WorldState& state, std::size_t commands) {
    pass_tick(state);
    count_tick(commands_, static_cast<Work>(commands));
    count_tick(questions_,
               state.questions().put(state.store(), state.data().question_budget, state.events()));
    state.advance_tick();
    // In the new tick, so that what they decide is what its state shows.
    if (state.data().life && state.status() == Status::playing) WorldStoryHost(state).run();
    count_tick(settling_, state.take_settling_work());
}

std::vector<SystemWork> Ticker::profile(const WorldState& state) const {
    SystemWork questions = questions_;
    questions.waiting = state.questions().waiting(state.store());
    std::vector<SystemWork> lines{commands_, settling_, questions};
    if (state.data().life) {
        std::ranges::copy(state.life_space().minds.profile(view_of(state)), std::back_inserter(lines));
    }
    if (state.data().has_story()) {
        lines.push_back(state.life_space().story.line);
        const story::Fields& story = state.life().story;
        lines.back().waiting = story.pulses.waiting(state.store()) + story.put_off.waiting(state.store());
    }
    return lines;
}

}  // namespace steelyard
