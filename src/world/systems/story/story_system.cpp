#include "world/systems/story/story_system.hpp"

#include "world/changes.hpp"
#include "world/systems/population/population_system.hpp"

namespace steelyard {

WorldStoryHost::WorldStoryHost(WorldState& state)
    : state_(state),
      host_(state),
      queries_(state),
      story_runner_(state.store(), queries_.view(), task_runner_, *this, state.system<StorySystem>().space) {}

void WorldStoryHost::note_presence_changes() {
    const story::Agenda& agenda = state_.system<StorySystem>().fields.agenda;
    if (state_.data().story_index.beginnings.empty() && agenda.prompts(state_.store()) == 0) return;
    for (const Event& event : std::span(state_.events()).subspan(earlier_events_)) {
        if (const auto* const changed = std::get_if<PresenceChanged>(&event)) {
            story_runner_.note_presence(changed->actor);
        }
    }
}

void WorldStoryHost::hear(const Event& event) {
    using Cue = story::Hook::Cue;
    if (const auto* const ended = std::get_if<TaskEnded>(&event);
        ended != nullptr && ended->ending == TaskEnding::finished) {
        story_runner_.hear(Cue::finished, ended->offer.index(), {ended->actor, ended->other});
    } else if (const auto* const answer = std::get_if<MoveAnswered>(&event)) {
        story_runner_.hear(answer->accepts ? Cue::accepted : Cue::refused, answer->offer.index(),
                           {answer->actor, answer->other});
    } else if (const auto* const told = std::get_if<MemoryTold>(&event)) {
        story_runner_.hear(Cue::heard, told->memory.index(), {told->other, told->actor});
    }
}

std::size_t WorldStoryHost::raise(const story::RaisedEvent& raised_event) {
    std::visit([this](const auto& event) { state_.events().emplace_back(event); }, raised_event);
    const auto has_a_given_name = [this](ActorId actor) {
        return actor && !state_.actor_pool().name(state_.store(), actor).empty();
    };
    if (auto* const fired = std::get_if<StoryEventFired>(&state_.events().back());
        fired != nullptr && std::ranges::any_of(fired->roles, has_a_given_name)) {
        for (const ActorId actor : fired->roles) {
            fired->names.push_back(actor ? host_.queries().name_of(actor) : "");
        }
    }
    return state_.events().size() - 1;
}

void WorldStoryHost::set_values(std::size_t place, std::vector<std::int64_t> values) {
    std::get_if<StoryEventFired>(&state_.events()[place])->values = std::move(values);
}

void WorldStoryHost::hand_over(story::Errand errand, ActorId giver) {
    move_things(state_, ThingId{errand.thing}, Spot::with(giver), Spot::nowhere(), errand.count);
}

std::unique_ptr<System> make_story_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<StorySystem>(state) : nullptr;
}

StorySystem::StorySystem(WorldState& state)
    : System(state), fields(state.store(), state.data().story), space(state.memory()) {}

void StorySystem::tick(Phase phase) {
    const std::pmr::vector<Event>& events = state().events();
    if (phase == Phase::prepare && state().data().has_story() && state().status() == Status::playing) {
        host_.emplace(state()).story_runner().run();
        first_to_hear_ = events.size();
    } else if (phase == Phase::react && host_) {
        const std::size_t end = state().data().story_index.listening.empty() ? first_to_hear_ : events.size();
        // By index and by copy, since hearing one may raise more.
        for (std::size_t index = first_to_hear_; index < end; ++index) host_->hear(Event(events[index]));
        for (const Casting& roles : state().system<PopulationSystem>().take_arrivals()) {
            host_->story_runner().welcome(roles);
        }
        host_->note_presence_changes();
        count_tick(space.line, host_->story_runner().work());
        host_.reset();
    }
}

/// Growth waits for one who is gone, and this one will never be back. Any other ticket keeps the id until its
/// time.
bool StorySystem::release_actor(ActorId actor) {
    Store& store = state().store();
    for (const story::TicketId id : fields.agenda.tickets_with(store, actor)) {
        if (fields.agenda.is_paused(store, id)) fields.agenda.remove(store, id);
    }
    if (fields.agenda.roles_of(store, actor) > 0) return false;
    fields.latest.forget(store, actor);
    for (const StoryEventId event : state().data().story.events.ids()) {
        store.set(fields.rested_for, row_of(event.index(), actor.index()), 0);
    }
    return true;
}

void StorySystem::add_profile(std::vector<SystemWork>& lines) const {
    if (!state().data().has_story()) return;
    const Store& store = state().store();
    lines.emplace_back(space.line).waiting = fields.pulses.waiting(store) + fields.put_off.waiting(store);
}

}  // namespace steelyard
