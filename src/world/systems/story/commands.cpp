#include "world/commands/commands.hpp"

#include "story/accounts.hpp"
#include "world/systems/story/story_system.hpp"

namespace steelyard {
namespace {

Plan plan_fire(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.story.hooks.contains(command.hook)) return refusal(Reason::unknown);
    const story::Hook& hook = room.story.hooks[command.hook];
    if (hook.cue != story::Hook::Cue::host) return refusal(Reason::forbidden);
    const bool has_its_roles = static_cast<bool>(command.character) == !hook.roles.empty() &&
                               static_cast<bool>(command.other) == (hook.roles.size() > 1);
    for (const Handle<ActorId> named : {Handle(command.character, command.character_generation),
                                        Handle(command.other, command.other_generation)}) {
        if (named.id && objection_to_character(state, named) != Reason::none) return refusal(Reason::absent);
    }
    return has_its_roles ? Plan{} : refusal(Reason::syntax);
}

Plan plan_choice(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.story.events.contains(command.option)) return refusal(Reason::unknown);
    const WorldStoryQueries queries(state);
    const auto option =
        story::EventMatcher(queries.view()).find_option(command.option, command.character, command.actor);
    if (!option) return refusal(Reason::unasked);
    if (!option->fit) {
        return refusal(option->fit.standing == Account::Standing::empty_handed ? Reason::absent
                                                                               : Reason::condition);
    }
    // With no player, the host chooses, and nobody's time is taken.
    const Tick takes = state.is_character(command.actor) ? 0 : room.story.events[command.option].takes;
    return takes > 0 && state.busy_for(command.actor) > 0 ? refusal(Reason::busy) : Plan{.ticks = takes};
}

}  // namespace

Plan plan_story(const WorldState& state, const Command& command) {
    if (!state.data().is_world) return refusal(Reason::unknown);
    for (const ActorId named : {command.character, command.other}) {
        if (named && !state.is_character(named)) return refusal(objection_to_character(state, named));
    }
    return command.verb == Command::Verb::fire ? plan_fire(state, command) : plan_choice(state, command);
}

void execute_story(WorldState& state, const Command& command) {
    WorldStoryHost host(state);
    if (command.verb == Command::Verb::fire) {
        host.story_runner().sound(command.hook, {command.character, command.other});
    } else {
        host.story_runner().begin_before(command.option);
        const WorldStoryQueries queries(state);
        const auto option =
            story::EventMatcher(queries.view()).find_option(command.option, command.character, command.actor);
        if (option && option->fit) host.story_runner().choose(*option, command.actor);
    }
    host.note_presence_changes();
}

void add_choices(const WorldState& state, ActorId actor, std::vector<Command>& commands) {
    if (!state.data().is_world) return;
    for (const Prompt& prompt : prompts_for(WorldStoryQueries(state).view(), actor)) {
        for (const Prompt::Option& option : prompt.options) {
            commands.push_back(Command::choose(option.event, prompt.roles[0]));
        }
    }
}

}  // namespace steelyard
