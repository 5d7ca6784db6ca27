#include "world/ticker.hpp"

#include <algorithm>

#include "world/commands/commands.hpp"
#include "world/secrets.hpp"

namespace steelyard {
namespace {

Outcome attempt(WorldState& state, const Command& command) {
    if (command.verb != Command::Verb::restart && command.verb != Command::Verb::bring) {
        learn_from(state, &command);
    }
    const Plan planned = plan(state, command);
    if (planned.outcome.ok) execute(state, command, planned);
    return planned.outcome;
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
    using enum System::Phase;
    count_tick(commands_, static_cast<Work>(commands));
    for (const System::Phase phase : {finish, prepare, act, react}) {
        if (phase == prepare) state.advance_tick();
        for (System* system : state.systems()) system->tick(phase);
    }
    count_tick(settling_, state.take_settling_work());
}

std::vector<SystemWork> Ticker::profile(const WorldState& state) const {
    std::vector<SystemWork> lines{commands_, settling_};
    for (const System* system : state.systems()) system->add_profile(lines);
    return lines;
}

}  // namespace steelyard
