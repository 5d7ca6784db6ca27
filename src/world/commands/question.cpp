#include "world/commands/commands.hpp"

namespace steelyard {

Plan plan_question(const WorldState& state, const Command& command) {
    if (!is_key(command.key)) return refusal(Reason::text);
    if (command.verb == Command::Verb::ask) return {};
    if (command.text.empty() || command.text.size() > Command::longest_answer) return refusal(Reason::text);
    if (!state.questions().was_asked(state.store(), command.key)) return refusal(Reason::unasked);
    return state.questions().answer_to(state.store(), command.key) ? refusal(Reason::answered) : Plan{};
}

}  // namespace steelyard
