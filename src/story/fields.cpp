#include "story/fields.hpp"

namespace steelyard::story {
namespace {

/// What is only a record of the past lapses when a patch removes its event or its hook.
Field record(std::string_view name, Noun owner, std::size_t rows, std::int64_t high = owner_limit) {
    return {.name = name, .rows = rows, .owner = owner, .low = 0, .high = high, .lapses = true};
}

Field kept(Field field) {
    field.survives_restart = true;
    return field;
}

}  // namespace

Fields::Fields(Store& store, const StoryDefinition& story)
    : restarted(store.declare({.name = "story.restarted", .low = 0, .high = owner_limit})),
      begun(store.declare({.name = "story.begun", .low = 0, .high = owner_limit})),
      firings(store.declare({.name = "story.firings", .low = 0, .high = INT64_MAX / 2})),
      mark{store.declare(
          {.name = "story.mark", .rows = story.marks.size(), .owner = "mark", .low = 0, .high = 1})},
      was_true{store.declare(record("hook.true", "hook", story.hooks.size(), 1))},
      cursor{store.declare(record("hook.cursor", "hook", story.hooks.size(), INT32_MAX))},
      round_began{store.declare(record("hook.round_began", "hook", story.hooks.size()))},
      owed{store.declare(record("hook.owed", "hook", story.hooks.size()))},
      pulses(store, "story.queue", "story.drawn", "hook"),
      times{store.declare(record("event.times", "event", story.events.size(), INT64_MAX / 2))},
      seen{store.declare(kept(record("event.seen", "event", story.events.size(), INT64_MAX / 2)))},
      fired{store.declare(record("event.tick", "event", story.events.size()))},
      rested{store.declare(record("event.rests", "event", story.events.size()))},
      rested_for(store.declare({.name = "event.rests_for",
                                .shape = Field::Shape::sparse,
                                .owner = "event",
                                .item = "actor",
                                .low = 0,
                                .high = owner_limit,
                                .lapses = true})),
      latest(store, {"event.role", "event.cause_hook", "event.cause_event", "event.cause_tick"}, "event",
             true),
      agenda(store),
      prompts_unchecked(store.declare({.name = "pending.unchecked", .low = 0, .high = 1})),
      put_off(store, "story.put_off", "story.put_off_drawn", numbered),
      searches(store) {}

void add_rosters(Rosters& rosters, const StoryDefinition& story) {
    rosters.insert(rosters.end(), {roster_of("hook", story.hooks), roster_of("event", story.events),
                                   roster_of("mark", story.marks)});
}

}  // namespace steelyard::story
