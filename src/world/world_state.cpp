#include "world/world_state.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {
namespace {

constexpr Field::Role cache = Field::Role::cache;

// A pile's row holds its spot above its thing, so a spot's piles are together. Carriers come after places.
constexpr unsigned thing_bits = 32;
constexpr std::uint64_t first_carrier = std::uint64_t{1} << 31U;

std::uint64_t row_of(Spot spot, ThingId thing) {
    const std::uint64_t holder = spot.carrier ? first_carrier + spot.carrier.index() : spot.place.index();
    return (holder << thing_bits) | thing.index();
}

Pile pile_of(Store::Entry entry) {
    const auto holder = static_cast<std::uint32_t>(entry.row >> thing_bits);
    const Spot spot =
        holder >= first_carrier ? Spot::with(ActorId{holder % first_carrier}) : Spot::on(PlaceId{holder});
    return {spot, ThingId{static_cast<std::uint32_t>(entry.row)}, entry.value};
}

}  // namespace

WorldState::Fields::Fields(Store& store, const RoomData& room)
    : tick(store.declare({.name = "world.tick", .rows = 1})),
      awake(store, "gate.awake"),
      place(store.declare_column<ActorId>("actor.place", room.actors.size())),
      capacity(store.declare_column<ActorId>("actor.capacity", room.actors.size())),
      piles(store.declare({"pile.count", Field::Shape::sparse})),
      var(store.declare_column<VarId>("var.value", room.vars.size())),
      scale_on(store.declare_column<ScaleId>("scale.on", room.scales.size())),
      load(store.declare_column<ActorId>("actor.load", room.actors.size(), cache)),
      hands_used(store.declare_column<ActorId>("actor.hands_used", room.actors.size(), cache)),
      burden(store.declare_column<ActorId>("actor.burden", room.actors.size(), cache)),
      total(store.declare_column<ThingId>("thing.count", room.things.size(), cache)),
      pan_weight(store.declare_column<PanId>("pan.weight", room.pans.size(), cache)),
      signal(store.declare_column<SignalId>("signal.value", room.signals.size(), cache)),
      door_open(store.declare_column<DoorId>("door.open", room.doors.size(), cache)),
      status(store.declare({.name = "world.status", .role = cache, .rows = 1})) {}

WorldState::WorldState(Room room, std::pmr::memory_resource* memory)
    : room_(std::move(room)),
      store_(memory),
      fields_(store_, data()),
      events_(memory),
      reweighed_(memory),
      scratch_(data().vars.size(), memory) {}

WorldState::WorldState(const WorldState& other, std::pmr::memory_resource* memory)
    : room_(other.room_),
      store_(other.store_, memory),
      fields_(other.fields_),
      events_(memory),
      reweighed_(memory),
      scratch_(other.scratch_, memory) {}

PlaceId WorldState::place_of(ActorId actor) const {
    return PlaceId{static_cast<std::size_t>(store_.get(fields_.place, actor))};
}

CarryRules WorldState::carry_rules(ActorId actor) const {
    CarryRules rules = data().actors[actor].carry;
    rules.capacity = store_.get(fields_.capacity, actor);
    return rules;
}

Burden WorldState::burden(ActorId actor) const {
    return static_cast<Burden>(store_.get(fields_.burden, actor));
}

void WorldState::set_place(ActorId actor, PlaceId place) {
    if (place == place_of(actor)) return;
    events_.emplace_back(ActorMoved{actor, place_of(actor), place});
    store_.set(fields_.place, actor, place.index());
}

void WorldState::set_capacity(ActorId actor, Weight capacity) {
    store_.set(fields_.capacity, actor, capacity);
    reweighed_.push_back(actor);
}

void WorldState::add_load(ActorId actor, Weight weight, Count hands) {
    add(fields_.load, actor, weight);
    add(fields_.hands_used, actor, hands);
    reweighed_.push_back(actor);
}

void WorldState::announce_burdens() {
    for (const ActorId actor : reweighed_) {
        const Burden now = burden_of(load(actor), carry_rules(actor));
        if (now == burden(actor)) continue;
        events_.emplace_back(BurdenChanged{actor, burden(actor), now});
        store_.set(fields_.burden, actor, static_cast<std::int64_t>(now));
    }
    reweighed_.clear();
}

Count WorldState::count(Spot spot, ThingId thing) const {
    return store_.get(fields_.piles, row_of(spot, thing));
}

ThingId WorldState::block_on(PlaceId place) const {
    if (!data().is_map()) return {};
    for (const Store::Entry entry : entries_in(Spot::on(place))) {
        if (const ThingId thing = pile_of(entry).thing; data().things[thing].block) return thing;
    }
    return {};
}

std::span<const Store::Entry> WorldState::entries_in(Spot spot) const {
    const auto onward = store_.entries(fields_.piles, row_of(spot, ThingId{0}));
    const auto end =
        std::ranges::find_if(onward, [&](Store::Entry entry) { return pile_of(entry).spot != spot; });
    return {onward.begin(), end};
}

std::vector<Pile> WorldState::piles_of(std::span<const Store::Entry> entries) {
    std::vector<Pile> piles(entries.size());
    std::ranges::transform(entries, piles.begin(), pile_of);
    return piles;
}

void WorldState::shift(ThingId thing, Spot from, Spot to, Count count) {
    add_things(from, thing, -count);
    add_things(to, thing, count);
    events_.emplace_back(ThingsMoved{thing, count, from, to});
}

void WorldState::add_things(Spot spot, ThingId thing, Count change) {
    if (spot == Spot::nowhere()) {
        add(fields_.total, thing, -change);
    } else {
        store_.set(fields_.piles, row_of(spot, thing), count(spot, thing) + change);
    }
}

void WorldState::remove_all_things() {
    while (!store_.entries(fields_.piles).empty()) {
        store_.set(fields_.piles, store_.entries(fields_.piles).back().row, 0);
    }
    for (const ThingId thing : data().things.ids()) store_.set(fields_.total, thing, 0);
    for (const PanId pan : data().pans.ids()) store_.set(fields_.pan_weight, pan, 0);
    for (const ActorId actor : actors()) add_load(actor, -load(actor), -hands_used(actor));
}

void WorldState::set(VarId var, std::int64_t value) {
    store_.set(fields_.var, var, value);
    events_.emplace_back(VarChanged{var, value});
}

void WorldState::set(ScaleId scale, bool on) {
    store_.set(fields_.scale_on, scale, on ? 1 : 0);
    events_.emplace_back(ScaleChanged{scale, on});
}

void WorldState::set(DoorId door, bool open) {
    store_.set(fields_.door_open, door, open ? 1 : 0);
    events_.emplace_back(DoorChanged{door, open});
}

void WorldState::set(Status status) {
    store_.set(fields_.status, 0, static_cast<std::int64_t>(status));
    events_.emplace_back(StatusChanged{status});
}

GateId WorldState::next_awake() {
    const auto gate = fields_.awake.pop_due(store_, tick());
    return gate ? GateId{*gate} : GateId{};
}

}  // namespace steelyard
