#include "minds/fields.hpp"

namespace steelyard::minds {
namespace {

/// Later than any tick that a save may be of, plus the longest span.
constexpr Tick latest_timer = owner_limit - 1;
/// Above the gain of every need at the largest weight, plus all that influences and desires can add.
constexpr std::int64_t highest_score = std::int64_t{1} << 40U;

/// Makes the fields of one kind of owner.
struct Owner {
    Store& store;
    Noun noun;
    std::size_t rows;

    [[nodiscard]] FieldId declare(Field field) const {
        field.owner = noun;
        field.rows = rows;
        return store.declare(field);
    }
    [[nodiscard]] FieldId up_to(std::int64_t high, std::string_view name) const {
        return declare({.name = name, .low = 0, .high = high});
    }
    [[nodiscard]] FieldId naming(Noun named, std::string_view name) const {
        return declare({.name = name, .refers_to = named});
    }
};

Owner of(Store& store, const Pool<ActorId>& pool) {
    return {store, "actor", pool.initial()};
}

Owner of(Store& store, const Pool<ObjectId>& pool) {
    return {store, "object", pool.initial()};
}

Field failures(std::string_view name, Noun item) {
    return {.name = name,
            .shape = Field::Shape::sparse,
            .item = item,
            .low = 0,
            .high = latest_timer,
            .lapses = true};
}

}  // namespace

Pool<ActorId> actor_pool(Store& store, std::size_t initial, std::size_t limit) {
    return {store,
            {"actor", "template", "mind.template", "actor.name", "actor.generation", "actors.added"},
            initial,
            limit};
}

Pool<ObjectId> object_pool(Store& store, std::size_t initial, std::size_t limit) {
    return {store,
            {"object", "kind", "object.kind", "object.name", "object.generation", "objects.added"},
            initial,
            limit};
}

Fields::Fields(Store& store, const CastData& cast, const Pool<ActorId>& actor_pool,
               const Pool<ObjectId>& object_pool, Locations locations)
    : characters(actor_pool),
      objects(object_pool),
      pattern(characters.templates()),
      nature{of(store, characters).declare({"mind.nature"})},
      need(of(store, characters)
               .declare({.name = "mind.need",
                         .item = "need",
                         .items = cast.needs.size(),
                         .low = 0,
                         .high = worst_level * CastData::grains_in_point})),
      since{of(store, characters).up_to(latest_timer, "mind.since")},
      stage{of(store, characters).up_to(3, "mind.stage")},
      offer{of(store, characters).naming("offer", "mind.offer")},
      object{of(store, characters).naming("object", "mind.object")},
      step{of(store, characters).up_to(most_entries, "mind.step")},
      chosen_at{of(store, characters).up_to(latest_timer, "mind.chosen_at")},
      score{of(store, characters).up_to(highest_score, "mind.score")},
      source(of(store, characters)
                 .declare({.name = "mind.source",
                           .shape = Field::Shape::sparse,
                           .refers_to = "landmark",
                           .lapses = true})),
      lacking(
          of(store, characters)
              .declare({.name = "mind.lacking", .shape = Field::Shape::sparse, .low = 0, .high = INT32_MAX})),
      until{of(store, characters).up_to(latest_timer, "mind.until")},
      ponder{of(store, characters).up_to(latest_timer, "mind.ponder")},
      due{of(store, characters).up_to(latest_timer, "mind.due")},
      failure(of(store, characters).declare(failures("mind.failed", "object"))),
      script_failure(of(store, characters).declare(failures("mind.step_failed", "object"))),
      offer_failure(of(store, characters).declare(failures("mind.offer_failed", "offer"))),
      decisions(store, "decisions.queue", "decisions.drawn", "actor"),
      routes(store, "routes.queue", "routes.drawn", "actor"),
      kind(objects.templates()),
      location{of(store, objects)
                   .declare({.name = "object.place",
                             .refers_to = locations.noun,
                             .low = 0,
                             .high = static_cast<std::int64_t>(locations.count)})},
      broken{of(store, objects).up_to(1, "object.broken")},
      renewed{of(store, objects).up_to(latest_timer, "object.renewed")},
      object_var(of(store, objects)
                     .declare({.name = "object.var", .shape = Field::Shape::sparse, .item = "object var"})),
      last_placed(store.declare({.name = "objects.last_placed", .refers_to = "object"})),
      timers(store, "mind.timer", "actor", Field::Role::cache),
      ponders(store, "mind.ponders", "actor", Field::Role::cache),
      tallies(of(store, objects)
                  .declare({.name = "object.tally",
                            .role = Field::Role::cache,
                            .item = numbered,
                            .items = cast.most_posts_of_a_kind * tallies_of_a_post})),
      claimants(store.declare(sparse_cache("object.claimant", "object", "actor"))),
      index(store.declare(sparse_cache("object.indexed", numbered, "object"))),
      listed{store.declare(dense_cache("objects.listed", numbered, cast.analysis.listings.size()))},
      society(store, cast, characters.initial()) {}

void add_rosters(Rosters& rosters, const CastDefinition& cast) {
    rosters.insert(rosters.end(), {roster_of("need", cast.needs), roster_of("template", cast.templates),
                                   roster_of("kind", cast.kinds), roster_of("offer", cast.offers),
                                   roster_of("object var", cast.object_vars), roster_of("stat", cast.stats),
                                   roster_of("memory", cast.memories)});
}

}  // namespace steelyard::minds
