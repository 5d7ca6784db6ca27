#pragma once

#include <map>

#include "support/life.hpp"

namespace steelyard::test {

/// The world of `tests/fixtures/release-1`, which uses every rule of stories and society.
inline std::string fair_text() {
    return fixture_text("fair.toml");
}

inline Room example_world(const std::string& stem) {
    return load_room(project_path("examples/worlds/" + stem + ".toml")).value();
}

inline StoryEventId event_of(const World& world, std::string_view name) {
    const StoryEventId event = world.room().find_story_event(name);
    if (!event) throw std::runtime_error("there is no such event");
    return event;
}

inline std::int64_t var(const World& world, std::string_view name) {
    return world.value(world.room().find_var(name));
}

inline std::int64_t stat(const World& world, std::string_view who, std::string_view name) {
    return world.stat(world.room().find_actor(who), world.room().cast().find_stat(name));
}

/// The words of the latest events.
inline std::vector<std::string> texts(const World& world) {
    std::vector<std::string> found;
    for (const Event& event : world.events()) {
        if (const auto* const fired = std::get_if<StoryEventFired>(&event)) {
            found.push_back(world.text_of(*fired));
        }
    }
    std::erase(found, "");
    return found;
}

/// Runs so many ticks. Each as "tick words".
inline std::vector<std::string> told(World& world, Tick ticks) {
    std::vector<std::string> lines;
    for (; ticks > 0; --ticks) {
        world.step();
        for (const std::string& text : texts(world)) {
            lines.push_back(std::to_string(world.tick()) + " " + text);
        }
    }
    return lines;
}

inline std::map<std::string, int> firings(World& world, Tick ticks) {
    std::map<std::string, int> counts;
    for (const auto& [tick, fired] : run_for<StoryEventFired>(world, ticks)) {
        ++counts[world.room().name_of(fired.event)];
    }
    return counts;
}

/// Each as "tick name".
inline std::vector<std::string> chain_of(const Room& room, const Account& account) {
    std::vector<std::string> links;
    links.reserve(account.chain.size());
    for (const auto& [hook, event, tick] : account.chain) {
        links.push_back(std::to_string(tick) + " " + (hook ? room.name_of(hook) : room.name_of(event)));
    }
    return links;
}

/// All that can be chosen now, each without the first part of its name.
inline std::vector<std::string> open_options(const World& world) {
    std::vector<std::string> names;
    for (const Prompt& prompt : world.prompts()) {
        for (const Prompt::Option& option : prompt.options) {
            const std::string& name = world.room().name_of(option.event);
            if (option.is_open) names.push_back(name.substr(name.find('.') + 1));
        }
    }
    return names;
}

}  // namespace steelyard::test
