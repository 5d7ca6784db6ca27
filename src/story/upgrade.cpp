#include <algorithm>
#include <string_view>

#include "story/definition.hpp"

namespace steelyard::story {
namespace {

using Events = Table<StoryEventId, StoryEvent>;

bool is_part_of(const Events& events, StoryEventId part, const StoryEvent& whole, std::string_view name) {
    return events.contains(part) && events[part].name == whole.name + "." + std::string(name);
}

void mark_growth(Events& events, StoryEventId begins) {
    if (events[begins].follow_ups.empty()) return;
    const StoryEventId form = events[begins].follow_ups.front().event;
    if (!events.contains(form) || !is_part_of(events, begins, events[form], "begins")) return;
    events[begins].is_growth = true;
    events[form].is_growth = true;
    for (const FollowUp& next : events[form].follow_ups) {
        if (!is_part_of(events, next.event, events[form], "grows")) continue;
        events[next.event].is_growth = true;
        for (const StoryEventId row : events[next.event].options) {
            if (events.contains(row)) events[row].is_growth = true;
        }
    }
}

bool asks_for_consent(const Events& events, const StoryEvent& event) {
    const auto is_bare = [&](StoryEventId option) {
        return events[option].tests.empty() && events[option].text.pieces.empty() &&
               events[option].options.empty() && events[option].roles.size() == event.roles.size();
    };
    return event.prompts() && event.effects.empty() && event.follow_ups.empty() &&
           event.options.size() == 2 && is_part_of(events, event.options[0], event, "allow") &&
           is_part_of(events, event.options[1], event, "refuse") &&
           std::ranges::all_of(event.options, is_bare) && events[event.options[1]].effects.empty() &&
           events[event.options[1]].follow_ups.empty();
}

}  // namespace

void upgrade_to_version_6(StoryDefinition& story) {
    for (const StoryEventId id : story.events.ids()) {
        const HookId hook = story.events[id].hook;
        if (story.hooks.contains(hook) && story.hooks[hook].name == "forms") mark_growth(story.events, id);
        if (asks_for_consent(story.events, story.events[id])) story.test_again_on_consent(id);
    }
}

}  // namespace steelyard::story
