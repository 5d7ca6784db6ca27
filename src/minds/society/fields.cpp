#include "minds/society/fields.hpp"

namespace steelyard::minds {
namespace {

constexpr std::int64_t latest_note = owner_limit - 1;

Field of_each_actor(Field field) {
    field.shape = Field::Shape::sparse;
    field.owner = "actor";
    return field;
}

/// A patch may remove what a note is of, or whom it is about, and the rest of the save still opens.
Field in_slots(std::string_view name, Noun named = {}) {
    return of_each_actor(
        {.name = name, .item = numbered, .refers_to = named, .low = 0, .high = latest_note, .lapses = true});
}

}  // namespace

SocietyFields::SocietyFields(Store& store, const CastData& cast, std::size_t actors)
    : stat(store.declare({.name = "mind.stat",
                          .rows = actors,
                          .owner = "actor",
                          .item = "stat",
                          .items = cast.stats.size()})),
      gone(
          store.declare(of_each_actor({.name = "mind.gone", .low = 0, .high = 1, .survives_restart = true}))),
      other(store.declare(of_each_actor({.name = "mind.other", .refers_to = "actor"}))),
      stale(store.declare(of_each_actor({.name = "mind.stale", .low = 0, .high = Fraction::parts_in_one}))),
      paid(store.declare(of_each_actor({.name = "mind.paid", .low = INT32_MIN, .high = INT32_MAX}))),
      doubt(store.declare(of_each_actor(
          {.name = "mind.doubt", .item = "offer", .low = 0, .high = latest_note, .lapses = true}))),
      memories{store.declare(in_slots("memory.kind", "memory")),
               store.declare(in_slots("memory.about", "actor")), store.declare(in_slots("memory.tick")),
               store.declare(sparse_cache("memory.index", numbered, numbered))},
      source(store.declare(in_slots("memory.source", "actor"))),
      moves_made{store.declare(in_slots("made.move", "offer")),
                 store.declare(in_slots("made.toward", "actor")), store.declare(in_slots("made.tick")),
                 store.declare(sparse_cache("made.index", numbered, numbered))},
      company(store.declare(sparse_cache("mind.company", numbered, "actor"))) {
    for (const std::string& name : cast.relation_field) {
        relation.add(store.declare(of_each_actor({.name = name, .item = "actor"})));
    }
}

void SocietyFields::forget(Store& store, ActorId actor) const {
    for (std::uint32_t index = 0; index < store.description(stat).items; ++index) {
        store.set(stat, row_of(actor.index(), index), 0);
    }
    store.set(gone, actor.index(), 0);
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

}  // namespace steelyard::minds
