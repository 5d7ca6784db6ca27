#include "report/life/simulation_stats.hpp"

#include <algorithm>

#include "report/life/words.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {

SimulationStats::SimulationStats(const Room& room)
    : needs(CastData::of(room.cast()).needs.size()),
      offers(CastData::of(room.cast()).offers.size()),
      events((*room.story_events().end()).index()),
      first_character_(RoomData::of(room).players()),
      characters_(RoomData::of(room).actors.size() - first_character_) {}

void SimulationStats::observe(const World& world) {
    characters_ = WorldState::of(world).actor_pool().size(WorldState::of(world).store()) - first_character_;
    for (const Event& event : world.events()) {
        if (const auto* const decided = std::get_if<Decided>(&event)) {
            ++delays_[decided->delay];
            if (decided->offer && !decided->carries_on) ++offers[decided->offer].chosen;
        } else if (const auto* const ended = std::get_if<TaskEnded>(&event)) {
            ++offers[ended->offer].endings[static_cast<std::size_t>(ended->ending)];
        } else if (const auto* const fired = std::get_if<StoryEventFired>(&event)) {
            ++events[fired->event];
        }
    }
    // A prime stride visits everyone in turn, and spreads each tick's sample over templates and places.
    constexpr std::size_t stride = 1'000'003;
    for (std::size_t taken = 0; taken < std::min(sampled, characters_); ++taken) {
        next_ = (next_ + stride) % characters_;
        sample(world, ActorId{first_character_ + next_});
    }
}

void SimulationStats::sample(const World& world, ActorId actor) {
    if (world.is_gone(actor)) {
        for (const NeedId need : needs.ids()) at_worst_since_.erase({actor, need});
        return;
    }
    for (const NeedId need : needs.ids()) {
        if (lacks(world, actor, need)) continue;
        const Fraction level = world.need(actor, need);
        NeedRecord& record = needs[need];
        record.sum += level.parts;
        ++record.samples;
        record.highest = std::max(record.highest, level);
        if (level.parts < Fraction::parts_in_one) {
            at_worst_since_.erase({actor, need});
        } else {
            const Tick since = at_worst_since_.try_emplace({actor, need}, world.tick()).first->second;
            record.longest_at_worst = std::max(record.longest_at_worst, world.tick() - since + 1);
        }
    }
}

Count SimulationStats::decisions_within(Tick delay) const {
    Count total = 0;
    for (const auto& [waited, count] : delays_) total += waited <= delay ? count : 0;
    return total;
}

std::size_t characters_on_stage(const World& world) {
    return static_cast<std::size_t>(std::ranges::count_if(
        world.actors(), [&](ActorId actor) { return world.template_of(actor) && !world.is_gone(actor); }));
}

}  // namespace steelyard::report
