#include "story/definition.hpp"

#include <array>

#include "base/checksum.hpp"
#include "steelyard/story/views.hpp"

namespace steelyard {

/// The event has happened once more by then, which a condition on its own `times` must not hold against it.
void story::StoryDefinition::test_again_on_consent(StoryEventId event) {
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

bool story::options_form_a_tree(const StoryDefinition& story) {
    std::vector<StoryEventId> all;
    for (const StoryEventId id : story.events.ids()) {
        for (const StoryEventId option : story.events[id].options) {
            if (option <= id) return false;
            all.push_back(option);
        }
    }
    return are_distinct(all, std::identity{});
}

story::StoryIndex::StoryIndex(const StoryDefinition& story, const minds::CastDefinition& cast)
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

std::string_view to_string(Account::Standing standing) {
    constexpr std::array<std::string_view, 12> words{
        "fits",   "spent",     "cooling",    "gone",         "waiting",      "unlucky",
        "uncast", "condition", "weightless", "unobtainable", "empty_handed", "searching"};
    return words[static_cast<std::size_t>(standing)];
}

}  // namespace steelyard
