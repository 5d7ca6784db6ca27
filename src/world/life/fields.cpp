#include "world/life/fields.hpp"

#include "world/life/destinations.hpp"

namespace steelyard {

LifeFields::LifeFields(Store& store, const RoomData& room)
    : first(*store.fields().end()),
      minds(store, CastData::of(room.cast), {room.actors.size(), room.living().objects.size(), "place"}),
      stride{store.declare(
          {.name = "mind.stride", .rows = room.actors.size(), .owner = "actor", .refers_to = "place"})},
      walled(store.declare(
          {.name = "place.walled", .shape = Field::Shape::sparse, .owner = "place", .low = 0, .high = 1})),
      object_paid{
          store.declare({.name = "object.way", .rows = room.living().objects.size(), .owner = "object"})},
      landmark_paid{store.declare({.name = "landmark.way",
                                   .rows = room.living().landmarks.size(),
                                   .owner = "landmark",
                                   .lapses = true})},
      stock_paid(store.declare({.name = "stock.way",
                                .shape = Field::Shape::sparse,
                                .owner = "landmark",
                                .item = "thing",
                                .lapses = true})),
      shut(store.declare({.name = "way.shut",
                          .shape = Field::Shape::sparse,
                          .role = Field::Role::cache,
                          .owner = numbered})),
      stamp(store.declare({.name = "way.stamp",
                           .role = Field::Role::cache,
                           .rows = destinations_in(room),
                           .owner = numbered})),
      stocked(store.declare({.name = "way.stocked",
                             .shape = Field::Shape::sparse,
                             .role = Field::Role::cache,
                             .owner = numbered,
                             .item = "place"})),
      story(store, room.living().story) {}

void add_life_rosters(Rosters& rosters, const RoomDefinition& room) {
    add_rosters(rosters, room.living().cast);
    add_rosters(rosters, room.living().story);
    rosters.push_back(roster_of("object", room.living().objects));
    Roster& landmarks = rosters.emplace_back(Roster{"landmark", {}});
    for (const SiteId site : room.living().landmarks) landmarks.names.push_back(room.sites[site].name);
}

}  // namespace steelyard
