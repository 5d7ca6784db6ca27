#include "soak/story_watcher.hpp"

#include "base/mix.hpp"
#include "story/accounts.hpp"
#include "world/systems/story/queries.hpp"
#include "world/systems/story/story_system.hpp"

namespace steelyard::soak {

StoryWatcher::StoryWatcher(const Subject& subject, const World& world, Tally& tally)
    : subject_(subject), world_(world), tally_(tally), watched_(subject.watched(world.seed())) {
    for (const HookId hook : subject.story().hooks.ids()) {
        if (subject.is_pool(hook)) pools_.push_back({hook});
    }
}

void StoryWatcher::after() {
    for (const Event& event : world_.events()) {
        const auto* const fired = std::get_if<StoryEventFired>(&event);
        if (fired == nullptr) continue;
        const auto pool = std::ranges::find(pools_, subject_.story().events[fired->event].hook, &Pool::hook);
        if (pool != pools_.end()) note_draw(*pool, fired->event);
        tally_.events[fired->event].runs = 1;
    }
    for (const Pool& pool : pools_) note_if_dry(pool);

    // Sample at random, since a fixed interval could always miss the hour that a condition waits for.
    constexpr Tick looks_in_a_run = 16;
    const auto between_looks = static_cast<std::uint64_t>(1 + (subject_.ticks() / looks_in_a_run));
    if (mix(world_.hash()) % between_looks == 0 || world_.status() != Status::playing) look_at_the_unseen();
}

void StoryWatcher::finish() {
    for (const Pool& pool : pools_) {
        tally_.pools[pool.hook].early.count(pool.repeats_early, pool.first_repeat.value_or(Moment{}));
    }
    if (world_.status() == Status::playing) note_what_is_pending();
}

void StoryWatcher::note_what_is_pending() {
    const WorldState& state = WorldState::of(world_);
    const story::Agenda& agenda = state.system<StorySystem>().fields.agenda;
    std::map<StoryEventId, Tick> soonest;
    for (const story::TicketId id : agenda.tickets(state.store())) {
        const auto [event, due, kind] = agenda.ticket(state.store(), id);
        if (kind != story::Agenda::Kind::follow_up || due == 0) continue;
        Tick& known = soonest.try_emplace(event, due).first->second;
        known = std::min(known, due);
    }
    for (const auto& [event, due] : soonest) {
        ++tally_.events[event].overdue[due];
        for (const StoryEventId option : subject_.story().events[event].options) {
            ++tally_.events[option].overdue[due];
        }
    }
}

void StoryWatcher::note_draw(Pool& pool, StoryEventId event) {
    ++pool.draws;
    pool.last_draw = world_.tick();
    if (pool.first_repeat || tally_.events[event].runs == 0) return;
    pool.first_repeat = moment_of(world_, {}, event);
    pool.repeats_early = pool.draws <= subject_.plan().thresholds.repeats;
    PoolTally& record = tally_.pools[pool.hook];
    ++record.draws[pool.draws];
    ++record.ticks[world_.tick()];
    ++record.repeated[event];
}

void StoryWatcher::note_if_dry(const Pool& pool) {
    const story::Hook& hook = subject_.story().hooks[pool.hook];
    const bool has_drawn = pool.last_draw == world_.tick();
    const WorldStoryQueries queries(WorldState::of(world_));
    const story::View& view = queries.view();
    const bool was_due =
        world_.status() == Status::playing && !view.is_picking(pool.hook) && view.is_pulse_due(hook);
    if (!has_drawn && !was_due) return;
    PoolTally& record = tally_.pools[pool.hook];
    const std::vector<StoryEventId>& events = subject_.data().story_index.events_on[pool.hook];
    if (!has_drawn && record.dry.part == 0) {
        for (const StoryEventId event : events) {
            ++record.standings[world_.why(event).verdicts.front().standing];
        }
    }
    record.dry.count(!has_drawn, moment_of(world_, {}, events.empty() ? StoryEventId{} : events.front()));
}

void StoryWatcher::look_at_the_unseen() {
    for (const StoryEventId event : tally_.events.ids()) {
        EventTally& record = tally_.events[event];
        if (record.runs > 0) continue;
        const bool needs_somebody = subject_.story().events[event].given > 0 && !watched_.empty();
        const ActorId who =
            needs_somebody ? watched_[static_cast<std::size_t>(world_.hash() % watched_.size())] : ActorId{};
        const Account::Verdict verdict = std::move(world_.why(event, who).verdicts.front());
        ++record.standings[verdict.standing];
        if (verdict.standing == Account::Standing::fits) {
            const WorldStoryQueries queries(WorldState::of(world_));
            if (const StoryEventId awaited = search_awaited_by(queries.view(), event)) {
                ++record.awaited[awaited];
            }
        }
        if (verdict.standing == Account::Standing::gone) continue;
        for (const Account::Condition& check : verdict.conditions) {
            EventTally::Check& seen = record.checks[check.expression];
            ++seen.looks;
            seen.held += check.holds ? 1 : 0;
            for (const auto& [term, value] : check.values) seen.read(term, {value, value});
        }
    }
}

}  // namespace steelyard::soak
