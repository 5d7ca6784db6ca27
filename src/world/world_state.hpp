#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "base/store.hpp"
#include "base/wake_queue.hpp"
#include "steelyard/world/world.hpp"
#include "world/room_state.hpp"

namespace steelyard {

/// A world's storage: a `RoomState` over a described, journaled store. Each write raises its event.
class WorldState {
public:
    /// Every value starts at 0, which is not yet the room's start.
    WorldState(Room room, std::pmr::memory_resource* memory);
    WorldState(const WorldState& other, std::pmr::memory_resource* memory);

    [[nodiscard]] static const WorldState& of(const World& world) { return *world.state_; }

    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] const RoomData& data() const { return RoomData::of(room_); }
    [[nodiscard]] Store& store() { return store_; }
    [[nodiscard]] const Store& store() const { return store_; }
    [[nodiscard]] std::pmr::memory_resource* memory() const { return events_.get_allocator().resource(); }
    [[nodiscard]] std::pmr::vector<Event>& events() { return events_; }
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    [[nodiscard]] Tick tick() const { return store_.get(fields_.tick, 0); }
    void advance_tick() { store_.set(fields_.tick, 0, tick() + 1); }

    [[nodiscard]] IdRange<ActorId> actors() const { return data().actors.ids(); }
    [[nodiscard]] PlaceId place_of(ActorId actor) const;
    [[nodiscard]] CarryRules carry_rules(ActorId actor) const;
    [[nodiscard]] Weight load(ActorId actor) const { return store_.get(fields_.load, actor); }
    [[nodiscard]] Count hands_used(ActorId actor) const { return store_.get(fields_.hands_used, actor); }
    [[nodiscard]] Burden burden(ActorId actor) const;
    void set_place(ActorId actor, PlaceId place);
    void set_capacity(ActorId actor, Weight capacity);
    void add_load(ActorId actor, Weight weight, Count hands);
    /// Raises one event for each actor whose burden is not what it was at the last call.
    void announce_burdens();

    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    [[nodiscard]] Count total(ThingId thing) const { return store_.get(fields_.total, thing); }
    [[nodiscard]] Weight pan_weight(PanId pan) const { return store_.get(fields_.pan_weight, pan); }
    [[nodiscard]] bool is_bare(PlaceId place) const { return entries_in(Spot::on(place)).empty(); }
    /// The block that fills a map's cell, if any.
    [[nodiscard]] ThingId block_on(PlaceId place) const;
    [[nodiscard]] bool is_blocked(PlaceId place) const { return static_cast<bool>(block_on(place)); }
    [[nodiscard]] std::vector<Pile> piles(Spot spot) const { return piles_of(entries_in(spot)); }
    [[nodiscard]] std::vector<Pile> piles() const { return piles_of(store_.entries(fields_.piles)); }
    void shift(ThingId thing, Spot from, Spot to, Count count);
    void add_pan_weight(PanId pan, Weight weight) { add(fields_.pan_weight, pan, weight); }
    void remove_all_things();

    [[nodiscard]] std::int64_t value(VarId var) const { return store_.get(fields_.var, var); }
    [[nodiscard]] std::int64_t value(SignalId signal) const { return store_.get(fields_.signal, signal); }
    [[nodiscard]] bool is_on(ScaleId scale) const { return store_.get(fields_.scale_on, scale) != 0; }
    [[nodiscard]] bool is_open(DoorId door) const { return store_.get(fields_.door_open, door) != 0; }
    [[nodiscard]] Status status() const { return static_cast<Status>(store_.get(fields_.status, 0)); }
    void set(VarId var, std::int64_t value);
    void set(SignalId signal, std::int64_t value) { store_.set(fields_.signal, signal, value); }
    void set(ScaleId scale, bool on);
    void set(DoorId door, bool open);
    void set(Status status);
    [[nodiscard]] std::span<std::int64_t> scratch() { return scratch_; }

    void wake(GateId gate) { fields_.awake.schedule(store_, tick(), gate.index()); }
    [[nodiscard]] GateId next_awake();

private:
    struct Fields {
        Fields(Store& store, const RoomData& room);

        FieldId tick;
        WakeQueue awake;
        Column<ActorId> place;
        Column<ActorId> capacity;
        FieldId piles;  ///< A count for each spot and thing.
        Column<VarId> var;
        Column<ScaleId> scale_on;

        Column<ActorId> load;
        Column<ActorId> hands_used;
        Column<ActorId> burden;
        Column<ThingId> total;
        Column<PanId> pan_weight;
        Column<SignalId> signal;
        Column<DoorId> door_open;
        FieldId status;
    };

    template <class RowId>
    void add(Column<RowId> column, RowId row, std::int64_t change) {
        store_.set(column, row, store_.get(column, row) + change);
    }

    void add_things(Spot spot, ThingId thing, Count change);
    [[nodiscard]] std::span<const Store::Entry> entries_in(Spot spot) const;
    [[nodiscard]] static std::vector<Pile> piles_of(std::span<const Store::Entry> entries);

    Room room_;
    Store store_;
    Fields fields_;

    // These hold nothing from one command to the next.
    std::pmr::vector<Event> events_;
    std::pmr::vector<ActorId> reweighed_;
    std::pmr::vector<std::int64_t> scratch_;
};

static_assert(RoomState<WorldState>);

}  // namespace steelyard
