#include "story/definition.hpp"

#include <algorithm>
#include <array>

#include "base/checksum.hpp"
#include "steelyard/story/views.hpp"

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

/// The event has happened once more by then, which a condition on its own `times` must not hold against it.
void StoryDefinition::test_again_on_consent(StoryEventId event) {
    std::vector<Test> tests = events[event].tests;
    for (Test& test : tests) {
        std::vector<Expression::Instruction> code;
        for (const Expression::Instruction& step : test.expression.code()) {
            code.push_back(step);
            if (step.operation == Expression::Operation::term && is(step.term, TermKind::times) &&
                step.term.first == event.index()) {
                code.insert(code.end(), {{.constant = 1}, {Expression::Operation::subtract}});
            }
        }
        test.expression = Expression::from_code(std::move(code)).value_or(test.expression);
    }
    events[events[event].options.front()].tests = std::move(tests);
}

bool options_form_a_tree(const StoryDefinition& story) {
    std::vector<StoryEventId> all;
    for (const StoryEventId id : story.events.ids()) {
        for (const StoryEventId option : story.events[id].options) {
            if (option <= id) return false;
            all.push_back(option);
        }
    }
    return are_distinct(all, std::identity{});
}

StoryIndex::StoryIndex(const StoryDefinition& story, const minds::CastDefinition& cast)
    : events_on(story.hooks.size()), parent(story.events.size()), variants(story.events.size()) {
    for (const HookId id : story.hooks.ids()) {
        const Hook::Cue cue = story.hooks[id].cue;
        if (cue == Hook::Cue::pulse || cue == Hook::Cue::when) polled.push_back(id);
        if (cue >= Hook::Cue::finished) listening.push_back(id);
    }
    for (const StoryEvent& event : story.events) {
        const StoryEventId id = salt.add(checksum(event.name));
        if (event.hook) events_on[event.hook].push_back(id);
        plans.add(RolePlan(event, cast));
        for (const StoryEventId option : event.options) parent[option] = id;
        variants[event.family].push_back(id);
        if (event.asks_for) requests.push_back(id);
        if (event.is_growth && event.hook) beginnings.push_back(id);
    }
}

}  // namespace steelyard::story

std::string_view steelyard::to_string(Account::Standing standing) {
    constexpr std::array<std::string_view, 12> words{
        "fits",   "spent",     "cooling",    "gone",         "waiting",      "unlucky",
        "uncast", "condition", "weightless", "unobtainable", "empty_handed", "searching"};
    return words[static_cast<std::size_t>(standing)];
}
