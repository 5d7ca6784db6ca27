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

Owner actors(Store& store, const Fields::Sizes& sizes) {
    return {store, "actor", sizes.actors};
}

Owner objects(Store& store, const Fields::Sizes& sizes) {
    return {store, "object", sizes.objects};
}

Field failures(std::string_view name, Noun item) {
    return {.name = name,
            .shape = Field::Shape::sparse,
            .item = item,
            .low = 0,
            .high = latest_timer,
            .lapses = true};
}

Field sparse_cache(std::string_view name, Noun owner, Noun item) {
    return {.name = name,
            .shape = Field::Shape::sparse,
            .role = Field::Role::cache,
            .owner = owner,
            .item = item};
}

}  // namespace

Fields::Fields(Store& store, const CastData& cast, const Sizes& counts)
    : sizes(counts),
      pattern{actors(store, sizes).naming("template", "mind.template")},
      nature{actors(store, sizes).declare({"mind.nature"})},
      need(actors(store, sizes)
               .declare({.name = "mind.need",
                         .item = "need",
                         .items = cast.needs.size(),
                         .low = 0,
                         .high = worst_level * CastData::grains_in_point})),
      since{actors(store, sizes).up_to(latest_timer, "mind.since")},
      stage{actors(store, sizes).up_to(3, "mind.stage")},
      offer{actors(store, sizes).naming("offer", "mind.offer")},
      object{actors(store, sizes).naming("object", "mind.object")},
      step{actors(store, sizes).up_to(CastDefinition::most_entries, "mind.step")},
      chosen_at{actors(store, sizes).up_to(latest_timer, "mind.chosen_at")},
      score{actors(store, sizes).up_to(highest_score, "mind.score")},
      source(actors(store, sizes)
                 .declare({.name = "mind.source",
                           .shape = Field::Shape::sparse,
                           .refers_to = "landmark",
                           .lapses = true})),
      lacking(
          actors(store, sizes)
              .declare({.name = "mind.lacking", .shape = Field::Shape::sparse, .low = 0, .high = INT32_MAX})),
      until{actors(store, sizes).up_to(latest_timer, "mind.until")},
      ponder{actors(store, sizes).up_to(latest_timer, "mind.ponder")},
      due{actors(store, sizes).up_to(latest_timer, "mind.due")},
      failure(actors(store, sizes).declare(failures("mind.failed", "object"))),
      script_failure(actors(store, sizes).declare(failures("mind.step_failed", "object"))),
      offer_failure(actors(store, sizes).declare(failures("mind.offer_failed", "offer"))),
      decisions(store, "decisions.queue", "decisions.drawn", "actor"),
      routes(store, "routes.queue", "routes.drawn", "actor"),
      kind{objects(store, sizes).naming("kind", "object.kind")},
      location{objects(store, sizes)
                   .declare({.name = "object.place",
                             .refers_to = sizes.location_noun,
                             .low = 0,
                             .high = static_cast<std::int64_t>(sizes.locations)})},
      broken{objects(store, sizes).up_to(1, "object.broken")},
      renewed{objects(store, sizes).up_to(latest_timer, "object.renewed")},
      object_var(objects(store, sizes)
                     .declare({.name = "object.var", .shape = Field::Shape::sparse, .item = "object var"})),
      last_placed(store.declare({.name = "objects.last_placed", .refers_to = "object"})),
      timers(store, "mind.timer", "actor", Field::Role::cache),
      ponders(store, "mind.ponders", "actor", Field::Role::cache),
      tallies(objects(store, sizes)
                  .declare({.name = "object.tally",
                            .role = Field::Role::cache,
                            .item = numbered,
                            .items = cast.most_posts_of_a_kind * tallies_of_a_post})),
      claimants(store.declare(sparse_cache("object.claimant", "object", "actor"))),
      index(store.declare(sparse_cache("object.indexed", numbered, "object"))),
      listed{Owner{store, numbered, cast.analysis.listings.size()}.declare(
          {.name = "objects.listed", .role = Field::Role::cache})},
      society(store, cast, sizes.actors) {}

void add_rosters(Rosters& rosters, const CastDefinition& cast) {
    rosters.insert(rosters.end(), {roster_of("need", cast.needs), roster_of("template", cast.templates),
                                   roster_of("kind", cast.kinds), roster_of("offer", cast.offers),
                                   roster_of("object var", cast.object_vars), roster_of("stat", cast.stats),
                                   roster_of("memory", cast.memories)});
}

}  // namespace steelyard::minds
