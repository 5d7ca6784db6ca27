#include "world/systems/story/story_system.hpp"

namespace steelyard {

std::unique_ptr<System> make_story_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<StorySystem>(state) : nullptr;
}

StorySystem::StorySystem(WorldState& state)
    : System(state), fields(state.store(), state.data().story), space(state.memory()) {}

void StorySystem::start() {
    state().store().set(fields.restarted, 0, state().tick());
}

void StorySystem::tick(Phase phase) {
    const std::pmr::vector<Event>& events = state().events();
    if (phase == Phase::prepare && state().data().has_story() && state().status() == Status::playing) {
        host_.emplace(state()).story_runner().run();
        first_to_hear_ = events.size();
    } else if (phase == Phase::react && host_) {
        const std::size_t end = state().data().story_index.listening.empty() ? first_to_hear_ : events.size();
        // By index and by copy, since hearing one may raise more.
        for (std::size_t index = first_to_hear_; index < end; ++index) host_->hear(Event(events[index]));
        host_->note_comings_and_goings();
        count_tick(space.line, host_->story_runner().work());
        host_.reset();
    }
}

void StorySystem::rebuild_caches() {
    fields.agenda.rebuild(state().store());
}

void StorySystem::add_profile(std::vector<SystemWork>& lines) const {
    if (!state().data().has_story()) return;
    const Store& store = state().store();
    lines.emplace_back(space.line).waiting = fields.pulses.waiting(store) + fields.put_off.waiting(store);
}

void StorySystem::add_rosters(Rosters& rosters) const {
    story::add_rosters(rosters, state().data().story);
}

}  // namespace steelyard
