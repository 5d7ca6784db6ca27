#include "check/story/workload.hpp"

#include <algorithm>

#include "check/story/symbols.hpp"
#include "rules/dependency_order.hpp"
#include "story/story_runner.hpp"

namespace steelyard::search::quest {
namespace {

/// What an event and all that follows from it at once can cost.
struct Cascade {
    Count events = 0;
    Work work = 0;

    void add(Cascade other) {
        events = saturating::add(events, other.events);
        work = saturating::add(work, other.work);
    }
};

class Cascades {
public:
    Cascades(const RoomData& room, const Table<StoryEventId, EventLoad>& loads)
        : events_(room.story.events), loads_(loads), of_(events_.size()) {}

    /// Returns an event whose cascade may be cut off, if there is one.
    StoryEventId measure() {
        std::vector<std::vector<std::uint32_t>> leads_to(events_.size());
        for (const StoryEventId id : events_.ids()) {
            if (!loads_[id].is_triggered) continue;
            for (const StoryEventId next : immediate_follow_ups(id)) {
                leads_to[id.index()].push_back(next.index());
            }
            for (const StoryEventId option : picked_options(id)) {
                leads_to[id.index()].push_back(option.index());
            }
        }
        const auto sorted = order_by_dependency(leads_to);
        if (!sorted.circles.empty()) return StoryEventId{sorted.circles.front().front()};
        for (const std::uint32_t index : sorted.order) {
            const StoryEventId id{index};
            if (!loads_[id].is_triggered) continue;
            Cascade& cascade = of_[id];
            cascade = of_pool(picked_options(id), events_[id].pick);
            cascade.add({1, saturating::add(story::work_of_a_firing, judging(id))});
            for (const StoryEventId next : immediate_follow_ups(id)) cascade.add(of_[next]);
            if (cascade.events >= story::StoryDefinition::longest_cascade) return id;
        }
        return {};
    }

    [[nodiscard]] Cascade of(StoryEventId event) const { return of_[event]; }

    [[nodiscard]] Cascade of_pool(std::span<const StoryEventId> pool, story::Pick pick) const {
        Cascade all;
        Cascade worst;
        for (const StoryEventId event : pool) {
            // A pool's own events do not count toward the length of a cascade.
            const Cascade one{std::max<Count>(0, of_[event].events - 1), of_[event].work};
            all.add(pick == story::Pick::all ? one : Cascade{0, judging(event)});
            worst = {std::max(worst.events, one.events), std::max(worst.work, one.work)};
        }
        if (pick != story::Pick::all) all.add(worst);
        if (!pool.empty()) all.add({1, 0});
        return all;
    }

private:
    /// A search for roles makes a guess, a survey, and then tries each cast.
    [[nodiscard]] Work judging(StoryEventId event) const {
        const auto searched = static_cast<Work>(events_[event].roles.size() - events_[event].given);
        return saturating::add(
            2, saturating::multiply(loads_[event].casts, searched > 1 ? 2 * searched : searched));
    }

    [[nodiscard]] std::span<const StoryEventId> picked_options(StoryEventId id) const {
        return events_[id].prompts() ? std::span<const StoryEventId>{} : events_[id].options;
    }

    [[nodiscard]] std::vector<StoryEventId> immediate_follow_ups(StoryEventId id) const {
        std::vector<StoryEventId> found;
        for (const story::FollowUp& next : events_[id].follow_ups) {
            if (next.soonest == 0) found.push_back(next.event);
        }
        if (const auto& instead = events_[id].instead; instead && instead->soonest == 0) {
            found.push_back(instead->event);
        }
        return found;
    }

    const Table<StoryEventId, story::StoryEvent>& events_;
    const Table<StoryEventId, EventLoad>& loads_;
    Table<StoryEventId, Cascade> of_;
};

}  // namespace

Workload workload_of(const RoomData& room, const Table<StoryEventId, EventLoad>& loads) {
    Cascades cascades(room, loads);
    Workload workload{cascades.measure()};
    if (workload.endless) return workload;
    const auto add = [](Work& total, Count copies, Work each) {
        total = saturating::add(total, saturating::multiply(copies, saturating::add(each, 1)));
    };
    for (const StoryEventId id : room.story.events.ids()) {
        const story::StoryEvent& event = room.story.events[id];
        if (loads[id].is_delayed) add(workload.of_tickets, loads[id].copies, cascades.of(id).work);
        if (event.within > 0 && loads[id].is_triggered) {
            add(workload.of_tickets, loads[id].copies,
                event.otherwise ? cascades.of(event.otherwise->event).work : 0);
        }
    }
    for (const HookId id : room.story.hooks.ids()) {
        const story::Hook& hook = room.story.hooks[id];
        if (hook.cue == story::Hook::Cue::player) continue;
        const Cascade cascade = cascades.of_pool(room.story_index.events_on[id], hook.pick);
        if (cascade.events >= story::StoryDefinition::longest_cascade) {
            return {room.story_index.events_on[id].front()};
        }
        if (hook.is_for_each) add(workload.of_rounds, std::ssize(room.characters), cascade.work);
    }
    return workload;
}

}  // namespace steelyard::search::quest
