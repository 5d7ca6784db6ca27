#include "story/accounts.hpp"
#include "world/systems/story/story_system.hpp"

// What a `World` says of its story.
namespace steelyard {

Tick World::calendar_start() const {
    return state_->data().is_world ? state_->store().get(state_->system<StorySystem>().fields.restarted) : 0;
}

std::vector<Prompt> World::prompts(ActorId actor) const {
    return state_->data().is_world ? prompts_for(WorldStoryQueries(*state_).view(), actor)
                                   : std::vector<Prompt>{};
}

std::vector<Meter> World::meters() const {
    const RoomData& room = state_->data();
    std::vector<Meter> meters;
    for (const auto& [index, empty, full] : room.story.meters) {
        const VarId var{index};
        Meter& meter = meters.emplace_back(Meter{var, value(var), room.vars[var].min, room.vars[var].max});
        if (meter.value == meter.min || meter.value == meter.max) {
            meter.ending =
                WorldStoryQueries(*state_).view().words(meter.value == meter.min ? empty : full, {});
        }
    }
    return meters;
}

std::string World::text_of(const StoryEventFired& fired) const {
    return WorldStoryQueries(*state_).view().words(state_->data().story.events[fired.event].text, fired.roles,
                                                   fired.values, fired.names);
}

Account World::why(StoryEventId event, ActorId who) const {
    const WorldStoryQueries queries(*state_);
    return account_of(queries.view(), event, who, the_player);
}

}  // namespace steelyard
