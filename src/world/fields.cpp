#include "world/fields.hpp"

#include "minds/fields.hpp"

namespace steelyard {
namespace {

/// A tick this late leaves as many again before a timer's row could overflow.
constexpr Tick latest_saved_tick = owner_limit / 2;

Field piles_of_each(std::string_view name, Noun holder) {
    return sparse_field(name, holder, "thing").up_to(WorldFields::most_of_a_thing);
}

}  // namespace

WorldFields::WorldFields(Store& store, const RoomData& room)
    : actors(minds::actor_pool(store, room.actors.size(), RoomDefinition::max_actors)),
      place{store.declare(dense_field("actor.place", "actor", room.actors.size()).naming("place"))},
      carried(store.declare(piles_of_each("actor.carries", "actor"))),
      lying(store.declare(piles_of_each("place.holds", "place"))),
      capacity_is_set{
          store.declare(dense_field("actor.capacity_is_set", "actor", room.actors.size()).up_to(1))},
      capacity{store.declare(
          dense_field("actor.capacity", "actor", room.actors.size()).up_to(RoomDefinition::max_number))},
      var{store.declare(dense_field("var.value", "var", room.vars.size()))},
      scale_on{store.declare(dense_field("scale.on", "scale", room.scales.size()).up_to(1))},
      busy(store.declare(sparse_field("actor.busy", "actor").up_to(Command::longest_wait))),
      heading(store.declare(sparse_field("actor.heading", "actor").naming("place"))),
      brought(store.declare(piles_of_each("actor.brings", "actor"))),
      filled(store.declare(sparse_field("place.filled", "place").up_to(1))),
      lost{store.declare(
          dense_field("thing.lost", "thing", room.things.size()).up_to(RoomDefinition::max_number))},
      thing_phase{
          store.declare(dense_field("thing.phase", "thing", room.things.size()).up_to(longest_duration))},
      var_phase{store.declare(dense_field("var.phase", "var", room.vars.size()).up_to(longest_duration))},
      walled(store.declare(sparse_field("place.walled", "place").up_to(1))),
      seed(store.declare({"world.seed"})),
      tick(store.declare(Field{"world.tick"}.up_to(latest_saved_tick))),
      awake(store, "gate.awake", numbered, Field::Role::cache),
      load{store.declare(dense_cache("actor.load", "actor", room.actors.size()))},
      relief(store.declare(sparse_cache("actor.relief", "actor"))),
      hands_used{store.declare(dense_cache("actor.hands_used", "actor", room.actors.size()))},
      burden{store.declare(dense_cache("actor.burden", "actor", room.actors.size()))},
      occupants{store.declare(dense_cache("place.occupants", "place", room.places.size()))},
      total{store.declare(dense_cache("thing.count", "thing", room.things.size()))},
      pan_weight{store.declare(dense_cache("pan.weight", "pan", room.pans.size()))},
      pan_cells{store.declare(dense_cache("pan.cells", "pan", room.pans.size()))},
      pan_bodies{store.declare(dense_cache("pan.bodies", "pan", room.pans.size()))},
      pan_loads{store.declare(dense_cache("pan.loads", "pan", room.pans.size()))},
      signal{store.declare(dense_cache("signal.value", "signal", room.signals.size()))},
      door_open{store.declare(dense_cache("door.open", "door", room.doors.size()))},
      status(store.declare(dense_cache("world.status", {}, 1))) {
    if (room.secrets.empty()) return;
    true_case = store.declare(Field{"secrets.case"}.up_to(RoomDefinition::max_cases));
    ruled_out = store.declare(sparse_field("secrets.ruled_out", numbered).up_to(1).unhashed());
}

}  // namespace steelyard
