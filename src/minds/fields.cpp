#include "minds/fields.hpp"

namespace steelyard::minds {
namespace {

/// Later than any tick that a save may be of, plus the longest span.
constexpr Tick latest_timer = owner_limit - 1;
/// Above the gain of every need at the largest weight, plus all that influences and desires can add.
constexpr std::int64_t highest_score = std::int64_t{1} << 40U;

Field of_each(const Pool<ActorId>& actors, std::string_view name) {
    return dense_field(name, "actor", actors.initial());
}

Field of_each(const Pool<ObjectId>& objects, std::string_view name) {
    return dense_field(name, "object", objects.initial());
}

/// A record of the past. A patch may remove what it is about, and the rest of the save still opens.
Field history(std::string_view name, Noun item = numbered) {
    return sparse_field(name, "actor", item).up_to(latest_timer).lapsing();
}

}  // namespace

Pool<ActorId> actor_pool(Store& store, std::size_t initial, std::size_t limit) {
    return {store,
            {"actor", "template", "mind.template", "actor.name", "actor.generation", "actors.added"},
            initial,
            limit};
}

SocietyFields::SocietyFields(Store& store, const CastData& cast, const Pool<ActorId>& actors)
    : stat(store.declare(of_each(actors, "mind.stat").with_items("stat", cast.stats.size()))),
      gone(store.declare(sparse_field("mind.gone", "actor").up_to(1).surviving_restart())),
      removed(store.declare(sparse_field("mind.removed", "actor").up_to(1).lapsing())),
      inherited(store.declare(sparse_field("mind.inherited", "actor", "trait").up_to(2).lapsing())),
      other(store.declare(sparse_field("mind.other", "actor").naming("actor"))),
      stale(store.declare(sparse_field("mind.stale", "actor").up_to(Fraction::parts_in_one))),
      paid(store.declare({.name = "mind.paid",
                          .shape = Field::Shape::sparse,
                          .owner = "actor",
                          .low = INT32_MIN,
                          .high = INT32_MAX})),
      doubt(store.declare(history("mind.doubt", "offer"))),
      memories{store.declare(history("memory.kind").naming("memory")),
               store.declare(history("memory.about").naming("actor")), store.declare(history("memory.tick")),
               store.declare(sparse_cache("memory.index", numbered, numbered))},
      source(store.declare(history("memory.source").naming("actor"))),
      moves_made{store.declare(history("made.move").naming("offer")),
                 store.declare(history("made.toward").naming("actor")), store.declare(history("made.tick")),
                 store.declare(sparse_cache("made.index", numbered, numbered))},
      company(store.declare(sparse_cache("mind.company", numbered, "actor"))) {
    for (const std::string& name : cast.relation_field) {
        relation.add(store.declare(sparse_field(name, "actor", "actor")));
    }
}

void SocietyFields::forget(Store& store, ActorId actor) const {
    store.clear(doubt, actor.index());
    for (const FieldId field : relation) {
        for (const auto [row, value] : store.entries(field)) {
            if (owner_in(row) == actor.index() || item_in(row) == actor.index()) store.set(field, row, 0);
        }
    }
    const auto drop_notes = [&](const auto& notes) {
        for (const auto [row, value] : store.entries(notes.subjects)) {
            if (owner_in(row) == actor.index() || store.get(notes.people, row) == reference_to(actor)) {
                notes.write(store, ActorId{static_cast<std::size_t>(owner_in(row))}, {item_in(row)});
            }
        }
    };
    drop_notes(memories);
    drop_notes(moves_made);
    for (const auto [row, teller] : store.entries(source)) {
        if (store.get(memories.subjects, row) == 0 || teller == reference_to(actor)) {
            store.set(source, row, 0);
        }
    }
}

Fields::Fields(Store& store, const CastData& cast, const Pool<ActorId>& actors, const ObjectLayout& layout)
    : characters(actors),
      objects(store, {"object", "kind", "object.kind", "object.name", "object.generation", "objects.added"},
              layout.initial, layout.limit),
      nature{store.declare(of_each(actors, "mind.nature"))},
      need(store.declare(of_each(actors, "mind.need")
                             .with_items("need", cast.needs.size())
                             .up_to(worst_level * CastData::grains_in_point))),
      since{store.declare(of_each(actors, "mind.since").up_to(latest_timer))},
      stage{store.declare(of_each(actors, "mind.stage").up_to(3))},
      offer{store.declare(of_each(actors, "mind.offer").naming("offer"))},
      object{store.declare(of_each(actors, "mind.object").naming("object"))},
      step{store.declare(of_each(actors, "mind.step").up_to(most_entries))},
      chosen_at{store.declare(of_each(actors, "mind.chosen_at").up_to(latest_timer))},
      score{store.declare(of_each(actors, "mind.score").up_to(highest_score))},
      source(store.declare(sparse_field("mind.source", "actor").naming("landmark").lapsing())),
      lacking(store.declare(sparse_field("mind.lacking", "actor").up_to(INT32_MAX))),
      amount(store.declare(sparse_field("mind.amount", "actor").up_to(latest_timer))),
      ordered(store.declare(sparse_field("mind.ordered", "actor").up_to(1))),
      order_offer(store.declare(history("order.offer").naming("offer"))),
      order_object(store.declare(history("order.object").naming("object"))),
      order_other(store.declare(history("order.other").naming("actor"))),
      until{store.declare(of_each(actors, "mind.until").up_to(latest_timer))},
      next_decision{store.declare(of_each(actors, "mind.ponder").up_to(latest_timer))},
      due{store.declare(of_each(actors, "mind.due").up_to(latest_timer))},
      failure(store.declare(history("mind.failed", "object"))),
      script_failure(store.declare(history("mind.step_failed", "object"))),
      offer_failure(store.declare(history("mind.offer_failed", "offer"))),
      decisions(store, "decisions.queue", "decisions.drawn", "actor"),
      routes(store, "routes.queue", "routes.drawn", "actor"),
      location{
          store.declare(of_each(objects, "object.place").naming(layout.location).up_to(layout.locations))},
      broken{store.declare(of_each(objects, "object.broken").up_to(1))},
      renewed{store.declare(of_each(objects, "object.renewed").up_to(latest_timer))},
      object_var(store.declare(sparse_field("object.var", "object", "object var"))),
      last_placed(store.declare(Field{"objects.last_placed"}.naming("object").lapsing())),
      object_timer(
          store.declare(sparse_field("object.timer", "object", "timer").up_to(latest_timer).lapsing())),
      timers(store, "mind.timer", "actor", Field::Role::cache),
      decision_timers(store, "mind.ponders", "actor", Field::Role::cache),
      object_timers(store, "object.timers", "object", Field::Role::hint),
      on_stage{store.declare(dense_cache("template.on_stage", "template", cast.templates.size()))},
      placed{store.declare(dense_cache("kind.placed", "kind", cast.kinds.size()))},
      tallies(store.declare(dense_cache("object.tally", "object", layout.initial)
                                .with_items(numbered, cast.most_posts_of_a_kind * tallies_of_a_post))),
      claimants(store.declare(sparse_cache("object.claimant", "object", "actor"))),
      index(store.declare(sparse_cache("object.indexed", numbered, "object"))),
      listed{store.declare(dense_cache("objects.listed", numbered, cast.analysis.listings.size()))},
      society(store, cast, actors) {}

void add_rosters(Rosters& rosters, const CastDefinition& cast) {
    rosters.insert(rosters.end(), {roster_of("need", cast.needs), roster_of("template", cast.templates),
                                   roster_of("kind", cast.kinds), roster_of("offer", cast.offers),
                                   roster_of("object var", cast.object_vars), roster_of("stat", cast.stats),
                                   roster_of("memory", cast.memories), roster_of("trait", cast.traits),
                                   roster_of("timer", cast.timers)});
}

}  // namespace steelyard::minds
