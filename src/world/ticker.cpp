#include "world/ticker.hpp"

#include <algorithm>

#include "world/commands/commands.hpp"

namespace steelyard {
namespace {

Outcome attempt(WorldState& state, const Command& command) {
    const Plan planned = plan(state, command);
    if (planned.outcome.ok) execute(state, command, planned);
    return planned.outcome;
}

}  // namespace

std::span<const Outcome> Ticker::step(WorldState& state, std::span<const Command> commands) {
    state.events().clear();
    order_.clear();
    for (const Command& command : commands) order_.emplace_back(command.actor, order_.size());
    std::ranges::sort(order_);
    outcomes_.resize(commands.size());
    for (const auto& [actor, index] : order_) outcomes_[index] = attempt(state, commands[index]);
    end_tick(state, commands.size());
    return outcomes_;
}

Outcome Ticker::apply(WorldState& state, const Command& command) {
    state.events().clear();
    const Outcome outcome = attempt(state, command);
    if (outcome.ok) end_tick(state, 1);
    return outcome;
}

void Ticker::end_tick(WorldState& state, std::size_t commands) {
    count_tick(commands_, static_cast<Work>(commands));
    count_tick(settling_, state.take_settling_work());
    count_tick(questions_,
               state.questions().put(state.store(), state.data().question_budget, state.events()));
    state.advance_tick();
}

std::vector<SystemWork> Ticker::profile(const WorldState& state) const {
    SystemWork questions = questions_;
    questions.waiting = state.questions().waiting(state.store());
    return {commands_, settling_, questions};
}

}  // namespace steelyard
