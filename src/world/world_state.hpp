#pragma once

#include <functional>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "steelyard/world/world.hpp"
#include "world/fields.hpp"
#include "world/room_state.hpp"

namespace steelyard {

struct LifeSpace;

/// A world's storage: a `RoomState` over a described, journaled store. Each write raises its event.
class WorldState {
public:
    static constexpr bool may_decay = true;

    /// Every value starts at 0, which is not yet the room's start.
    WorldState(Room room, std::pmr::memory_resource* memory);
    /// Copies the state, now or as it was at a mark.
    WorldState(const WorldState& other, std::optional<Store::Mark> as_of, std::pmr::memory_resource* memory);
    WorldState(const WorldState&) = delete;
    WorldState& operator=(const WorldState&) = delete;
    WorldState(WorldState&&) = delete;
    WorldState& operator=(WorldState&&) = delete;
    ~WorldState();

    [[nodiscard]] static const WorldState& of(const World& world) { return *world.state_; }
    [[nodiscard]] static WorldState& of(World& world) { return *world.state_; }
    /// A copy of a world as it was at a checkpoint that it still has.
    [[nodiscard]] static World earlier(const World& world, Checkpoint checkpoint);
    /// `World::apply`, for one who must see each tick of it. If `should_stop` says so between two ticks, it
    /// returns with the actor still busy.
    static Outcome apply(World& world, const Command& command, const std::function<void()>& after_each_tick,
                         const std::function<bool()>& should_stop = {});

    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] const RoomData& data() const { return RoomData::of(room_); }
    [[nodiscard]] Store& store() { return store_; }
    [[nodiscard]] const Store& store() const { return store_; }
    [[nodiscard]] const Questions& questions() const { return fields_.questions; }
    [[nodiscard]] std::pmr::memory_resource* memory() const { return events_.get_allocator().resource(); }
    [[nodiscard]] std::pmr::vector<Event>& events() { return events_; }
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    [[nodiscard]] Seed seed() const { return static_cast<Seed>(store_.get(fields_.seed)); }
    void set(Seed seed) { store_.set(fields_.seed, 0, static_cast<std::int64_t>(seed)); }
    [[nodiscard]] Tick tick() const { return store_.get(fields_.tick); }
    void advance_tick() { store_.set(fields_.tick, 0, tick() + 1); }

    [[nodiscard]] IdRange<ActorId> actors() const { return data().actors.ids(); }
    [[nodiscard]] IdRange<ActorId> players() const { return IdRange<ActorId>(data().players()); }
    [[nodiscard]] PlaceId place_of(ActorId actor) const {
        return referent<PlaceId>(store_.get(fields_.place, actor));
    }
    [[nodiscard]] CarryRules base_rules(ActorId actor) const;
    [[nodiscard]] Weight load(ActorId actor) const { return store_.get(fields_.load, actor); }
    [[nodiscard]] Count hands_used(ActorId actor) const { return store_.get(fields_.hands_used, actor); }
    [[nodiscard]] Burden burden(ActorId actor) const;
    [[nodiscard]] bool is_occupied(PlaceId place) const { return store_.get(fields_.occupants, place) > 0; }
    [[nodiscard]] Crowd crowd_on(PanId pan) const;
    void set_place(ActorId actor, PlaceId place);
    [[nodiscard]] Tick busy_for(ActorId actor) const { return store_.get(fields_.busy, actor.index()); }
    [[nodiscard]] PlaceId heading_of(ActorId actor) const {
        return referent<PlaceId>(store_.get(fields_.heading, actor.index()));
    }
    /// The first from that one on who is busy, if any.
    [[nodiscard]] ActorId first_busy(ActorId from) const;
    void set_busy(ActorId actor, Tick ticks, PlaceId heading = {});
    [[nodiscard]] Count brought(ActorId actor, ThingId thing) const {
        return store_.get(fields_.brought, row_of(actor.index(), thing.index()));
    }
    void set_brought(ActorId actor, ThingId thing, Count count) {
        store_.set(fields_.brought, row_of(actor.index(), thing.index()), count);
    }
    /// With none, it is the room's again.
    void set_capacity(ActorId actor, std::optional<Weight> capacity);
    void add_load(ActorId actor, Weight weight, Count hands);
    /// Settles the room, and raises one event for each actor whose burden is not what it was at the last
    /// call.
    void settle_and_announce();

    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    [[nodiscard]] Count total(ThingId thing) const { return store_.get(fields_.total, thing); }
    [[nodiscard]] Weight pan_weight(PanId pan) const { return store_.get(fields_.pan_weight, pan); }
    [[nodiscard]] bool is_bare(PlaceId place) const { return !first_pile(Spot::on(place), 0); }
    /// The block that fills a map's cell, if any.
    [[nodiscard]] ThingId block_on(PlaceId place) const;
    [[nodiscard]] bool is_blocked(PlaceId place) const { return static_cast<bool>(block_on(place)); }
    template <class Visitor>
    void for_each_pile(Spot spot, const Visitor& visit) const {
        for (auto pile = first_pile(spot, 0); pile; pile = first_pile(spot, pile->thing.index() + 1)) {
            visit(pile->thing, pile->count);
        }
    }
    void for_each_carried(ActorId actor, const auto& visit) const { for_each_pile(Spot::with(actor), visit); }
    [[nodiscard]] std::vector<Pile> piles(Spot spot) const;
    [[nodiscard]] std::vector<Pile> piles() const;
    void shift(ThingId thing, Spot from, Spot to, Count count);
    void add_pan_weight(PanId pan, Weight weight) { add(fields_.pan_weight, pan, weight); }
    void remove_all_things();
    [[nodiscard]] std::optional<Pile> first_pile_of(ThingId thing) const;
    [[nodiscard]] bool is_filled(PlaceId pit) const { return store_.get(fields_.filled, pit.index()) != 0; }
    void set_filled(PlaceId pit, bool is_filled);

    [[nodiscard]] Tick phase(DecayId id) const;
    [[nodiscard]] Weight lost(DecayId id) const { return store_.get(fields_.lost, data().decays[id].thing); }
    void set_phase(DecayId id, Tick ticks);
    void set_lost(DecayId id, Weight weight);
    /// A tick in which the room starts again ends with it as at the start, so nothing decays in it.
    void hold_time() { is_time_held_ = true; }
    bool take_hold_on_time() { return std::exchange(is_time_held_, false); }
    /// After a patch: gives up what the room no longer has a rule for, and brings the rest within its ranges.
    void fit_to_rules();

    [[nodiscard]] std::int64_t value(VarId var) const { return store_.get(fields_.var, var); }
    [[nodiscard]] std::int64_t value(SignalId signal) const { return store_.get(fields_.signal, signal); }
    [[nodiscard]] bool is_on(ScaleId scale) const { return store_.get(fields_.scale_on, scale) != 0; }
    [[nodiscard]] bool is_open(DoorId door) const { return store_.get(fields_.door_open, door) != 0; }
    [[nodiscard]] Status status() const { return static_cast<Status>(store_.get(fields_.status)); }
    void set(VarId var, std::int64_t value);
    void set(SignalId signal, std::int64_t value) { store_.set(fields_.signal, signal, value); }
    void set(ScaleId scale, bool on);
    void set(DoorId door, bool open);
    void set(Status status);
    [[nodiscard]] std::span<std::int64_t> scratch() { return scratch_; }

    /// These three are for a room that has `life`.
    [[nodiscard]] const LifeFields& life() const { return *life_; }
    [[nodiscard]] LifeSpace& life_space() { return *life_space_; }
    [[nodiscard]] const LifeSpace& life_space() const { return *life_space_; }
    [[nodiscard]] bool is_walled(PlaceId place) const {
        return life_ != nullptr && store_.get(life_->walled, place.index()) != 0;
    }
    void set_walled(PlaceId place, bool is_wall);
    /// A character who is off stage keeps its place and what it carries, but weighs on no scale.
    [[nodiscard]] bool is_gone(ActorId actor) const {
        return life_ != nullptr && store_.get(life_->minds.society.gone, actor.index()) != 0;
    }
    void set_gone(ActorId actor, bool is_gone);

    /// Of what a walk reads.
    void prefetch(ActorId actor) const {
        for (const auto column : {fields_.place, fields_.load, fields_.capacity_is_set}) {
            store_.prefetch(column, actor);
        }
        steelyard::prefetch(&data().actors[actor].carry);
    }
    void prefetch(PlaceId place) const {
        store_.prefetch(fields_.occupants, place);
        steelyard::prefetch(&data().places[place]);
        steelyard::prefetch(&data().places[place].neighbours);
    }

    void wake(GateId gate) { fields_.awake.schedule(store_, tick(), gate.index()); }
    [[nodiscard]] GateId next_awake();
    /// How many gates have been updated since the last call.
    Work take_settling_work() { return std::exchange(settling_work_, 0); }

    /// Drops every cache and works it out again from the state, then settles the room. Raises no events.
    void rebuild_caches();

private:
    template <class RowId>
    void add(Column<RowId> column, RowId row, std::int64_t change) {
        store_.set(column, row, store_.get(column, row) + change);
    }

    void announce_burdens();
    /// Notes that characters may have gained or lost a way through a place.
    void disturb(PlaceId place);
    /// Counts an actor in where it stands, or with -1 out.
    void count_in(ActorId actor, Count sign);
    void add_to_pan(ActorId actor, Weight body, Weight load);
    void add_things(Spot spot, ThingId thing, Count change);
    [[nodiscard]] FieldId field_of(Spot spot) const { return spot.carrier ? fields_.carried : fields_.lying; }
    /// The spot's first pile of a thing from that index on.
    [[nodiscard]] std::optional<Pile> first_pile(Spot spot, std::uint32_t from_thing) const;

    Room room_;
    Store store_;
    WorldFields fields_;
    const LifeFields* life_ = fields_.life ? &*fields_.life : nullptr;

    // No result depends on what these hold from one tick to the next.
    std::pmr::vector<Event> events_;
    std::pmr::vector<ActorId> reweighed_;
    std::pmr::vector<std::int64_t> scratch_;
    std::unique_ptr<LifeSpace> life_space_;
    Work settling_work_ = 0;
    bool is_time_held_ = false;
};

static_assert(RoomState<WorldState>);

}  // namespace steelyard
