#pragma once

#include <string>
#include <vector>

#include "steelyard/world/world.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {

/// Ada is hungry, five steps from a fridge. It is in dotted keys, so a test can add any key at its end.
inline const std::string bedsit = R"(format = 1
map = "..........."
minds.idle = 1
needs.hunger = { curve = "linear" }
characters.ada.at = "0,0"
characters.ada.needs.hunger = 80
objects.fridge.at = "5,0"
objects.fridge.offers.snack.advertises = { hunger = -40 }
objects.fridge.offers.snack.script = [{ wait = 10, play = "eat", change = { hunger = -40 } }]
)";

/// The first actor, which in a world with no player is a character.
inline constexpr ActorId ada{0};

/// Runs so many ticks, and gives their events of one type with the tick of each.
template <class Wanted>
std::vector<std::pair<Tick, Wanted>> run_for(World& world, Tick ticks) {
    std::vector<std::pair<Tick, Wanted>> found;
    for (; ticks > 0; --ticks) {
        world.step();
        for (const Event& event : world.events()) {
            if (const auto* const wanted = std::get_if<Wanted>(&event)) {
                found.emplace_back(world.tick(), *wanted);
            }
        }
    }
    return found;
}

inline void run(World& world, Tick ticks) {
    for (; ticks > 0; --ticks) world.step();
}

/// Each as "tick who ending".
inline std::vector<std::string> endings(World& world, Tick ticks) {
    std::vector<std::string> lines;
    for (const auto& [tick, ended] : run_for<TaskEnded>(world, ticks)) {
        lines.push_back(std::to_string(tick) + " " + world.room().name_of(ended.actor) + " " +=
                        to_string(ended.ending));
    }
    return lines;
}

/// The best of that offer's.
inline Candidate candidate_for(const World& world, std::string_view offer, ActorId actor = ada) {
    const OfferId wanted = world.room().cast().find_offer(offer);
    for (const Candidate& candidate : world.why(actor, wanted).candidates) {
        if (candidate.offer == wanted) return candidate;
    }
    throw std::runtime_error("there is no such offer");
}

inline std::int64_t level_of(const World& world, std::string_view need, ActorId actor = ada) {
    return world.need(actor, world.room().cast().find_need(need)).whole_percent();
}

}  // namespace steelyard::test
