#include "story/fields.hpp"

namespace steelyard::story {
namespace {

/// A record of the past lapses when a patch removes its event or its hook.
template <class RowId, class Row>
Field history(std::string_view name, const Table<RowId, Row>& owners, std::int64_t high = owner_limit) {
    return dense_field(name, noun_of(RowId{}), owners.size()).up_to(high).lapsing();
}

}  // namespace

Fields::Fields(Store& store, const StoryDefinition& story)
    : restarted(store.declare(Field{"story.restarted"}.up_to(owner_limit))),
      begun(store.declare(Field{"story.begun"}.up_to(owner_limit))),
      firings(store.declare(Field{"story.firings"}.up_to(INT64_MAX / 2))),
      mark{store.declare(dense_field("story.mark", "mark", story.marks.size()).up_to(1))},
      was_true{store.declare(history("hook.true", story.hooks, 1))},
      cursor{store.declare(history("hook.cursor", story.hooks, INT32_MAX))},
      round_began{store.declare(history("hook.round_began", story.hooks))},
      owed{store.declare(history("hook.owed", story.hooks))},
      pulses(store, "story.queue", "story.drawn", "hook"),
      times{store.declare(history("event.times", story.events, INT64_MAX / 2))},
      seen{store.declare(history("event.seen", story.events, INT64_MAX / 2).surviving_restart())},
      fired{store.declare(history("event.tick", story.events))},
      rested{store.declare(history("event.rests", story.events))},
      rested_for(
          store.declare(sparse_field("event.rests_for", "event", "actor").up_to(owner_limit).lapsing())),
      latest(store, {"event.role", "event.cause_hook", "event.cause_event", "event.cause_tick"}, "event",
             true),
      agenda(store),
      prompts_unchecked(store.declare(Field{"pending.unchecked"}.up_to(1))),
      put_off(store, "story.put_off", "story.put_off_drawn", numbered),
      searches(store) {}

void add_rosters(Rosters& rosters, const StoryDefinition& story) {
    rosters.insert(rosters.end(), {roster_of("hook", story.hooks), roster_of("event", story.events),
                                   roster_of("mark", story.marks)});
}

}  // namespace steelyard::story
