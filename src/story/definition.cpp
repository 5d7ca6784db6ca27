#include "story/definition.hpp"

#include <array>

#include "base/checksum.hpp"
#include "steelyard/story/views.hpp"

namespace steelyard {

story::StoryIndex::StoryIndex(const StoryDefinition& story) : events_on(story.hooks.size()) {
    for (const HookId id : story.hooks.ids()) {
        const Hook::Cue cue = story.hooks[id].cue;
        if (cue == Hook::Cue::pulse || cue == Hook::Cue::when) polled.push_back(id);
        if (cue >= Hook::Cue::finished) listening.push_back(id);
    }
    for (const StoryEvent& event : story.events) {
        const StoryEventId id = salt.add(checksum(event.name));
        if (event.hook) events_on[event.hook].push_back(id);
    }
}

std::string_view to_string(Account::Standing standing) {
    constexpr std::array<std::string_view, 11> words{"fits",       "spent",        "cooling",     "gone",
                                                     "waiting",    "unlucky",      "uncast",      "condition",
                                                     "weightless", "unobtainable", "empty_handed"};
    return words[static_cast<std::size_t>(standing)];
}

}  // namespace steelyard
