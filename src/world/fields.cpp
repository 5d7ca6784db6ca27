#include "world/fields.hpp"

#include "minds/fields.hpp"

namespace steelyard {
namespace {

/// A tick this late leaves as many again before a timer's row could overflow.
constexpr Tick latest_saved_tick = owner_limit / 2;

Field piles_of_each(std::string_view name, Noun holder) {
    return {.name = name,
            .shape = Field::Shape::sparse,
            .owner = holder,
            .item = "thing",
            .low = 0,
            .high = WorldFields::most_of_a_thing};
}

Field up_to(std::int64_t high, std::string_view name, Noun owner, std::size_t rows) {
    return {.name = name, .rows = rows, .owner = owner, .low = 0, .high = high};
}

Field sparse(Field field) {
    field.shape = Field::Shape::sparse;
    return field;
}

}  // namespace

WorldFields::WorldFields(Store& store, const RoomData& room)
    : actors(minds::actor_pool(store, room.actors.size(), RoomDefinition::max_actors)),
      place{store.declare(
          {.name = "actor.place", .rows = room.actors.size(), .owner = "actor", .refers_to = "place"})},
      carried(store.declare(piles_of_each("actor.carries", "actor"))),
      lying(store.declare(piles_of_each("place.holds", "place"))),
      capacity_is_set{store.declare(up_to(1, "actor.capacity_is_set", "actor", room.actors.size()))},
      capacity{
          store.declare(up_to(RoomDefinition::max_number, "actor.capacity", "actor", room.actors.size()))},
      var{store.declare({.name = "var.value", .rows = room.vars.size(), .owner = "var"})},
      scale_on{store.declare(up_to(1, "scale.on", "scale", room.scales.size()))},
      busy(store.declare(sparse(up_to(Command::longest_wait, "actor.busy", "actor", 1)))),
      heading(store.declare(sparse({.name = "actor.heading", .owner = "actor", .refers_to = "place"}))),
      brought(store.declare(piles_of_each("actor.brings", "actor"))),
      filled(store.declare(sparse(up_to(1, "place.filled", "place", 1)))),
      lost{store.declare(up_to(RoomDefinition::max_number, "thing.lost", "thing", room.things.size()))},
      thing_phase{store.declare(up_to(longest_duration, "thing.phase", "thing", room.things.size()))},
      var_phase{store.declare(up_to(longest_duration, "var.phase", "var", room.vars.size()))},
      walled(store.declare(sparse(up_to(1, "place.walled", "place", 1)))),
      seed(store.declare({"world.seed"})),
      tick(store.declare(up_to(latest_saved_tick, "world.tick", {}, 1))),
      awake(store, "gate.awake", numbered, Field::Role::cache),
      load{store.declare(dense_cache("actor.load", "actor", room.actors.size()))},
      hands_used{store.declare(dense_cache("actor.hands_used", "actor", room.actors.size()))},
      burden{store.declare(dense_cache("actor.burden", "actor", room.actors.size()))},
      occupants{store.declare(dense_cache("place.occupants", "place", room.places.size()))},
      total{store.declare(dense_cache("thing.count", "thing", room.things.size()))},
      pan_weight{store.declare(dense_cache("pan.weight", "pan", room.pans.size()))},
      pan_bodies{store.declare(dense_cache("pan.bodies", "pan", room.pans.size()))},
      pan_loads{store.declare(dense_cache("pan.loads", "pan", room.pans.size()))},
      signal{store.declare(dense_cache("signal.value", "signal", room.signals.size()))},
      door_open{store.declare(dense_cache("door.open", "door", room.doors.size()))},
      status(store.declare(dense_cache("world.status", {}, 1))) {}

}  // namespace steelyard
