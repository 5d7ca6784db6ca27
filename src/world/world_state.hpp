#pragma once

#include <functional>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "steelyard/world/world.hpp"
#include "world/fields.hpp"
#include "world/room_state.hpp"
#include "world/systems/list.hpp"

namespace steelyard {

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
    [[nodiscard]] std::pmr::memory_resource* memory() const { return events_.get_allocator().resource(); }
    [[nodiscard]] std::pmr::vector<Event>& events() { return events_; }
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    /// One of the systems that this room has a use for.
    template <class Wanted>
    [[nodiscard]] Wanted& system() {
        return static_cast<Wanted&>(*slots_[slot_of(Wanted::factory)]);
    }
    template <class Wanted>
    [[nodiscard]] const Wanted& system() const {
        return static_cast<const Wanted&>(*slots_[slot_of(Wanted::factory)]);
    }
    /// All of those, in the order of the list.
    [[nodiscard]] std::span<System* const> systems() const { return systems_; }
    /// Has a system told of changes to the room from now on.
    void observe(System& observer) { observers_.push_back(&observer); }
    /// For a start: sets the systems' fields back to 0, but for those that survive one, and takes down walls.
    void clear_systems();
    [[nodiscard]] std::int64_t value_in_system(Term term, ActorId actor) const;
    /// Settles the room after a change to a value that a system's term reads.
    void note_system_change();
    /// The names of everything that the fields are about.
    [[nodiscard]] Rosters rosters(Field::Role role = Field::Role::state) const;

    [[nodiscard]] Seed seed() const { return static_cast<Seed>(store_.get(fields_.seed)); }
    void set(Seed seed) { store_.set(fields_.seed, 0, static_cast<std::int64_t>(seed)); }
    /// These four are for a room with secrets.
    [[nodiscard]] std::size_t true_case() const {
        return static_cast<std::size_t>(store_.get(fields_.true_case));
    }
    /// This leaves loads and pans as they are: see `assume_case`.
    void set_case(std::size_t which) { store_.set(fields_.true_case, 0, static_cast<std::int64_t>(which)); }
    [[nodiscard]] bool is_ruled_out(std::size_t which) const {
        return store_.get(fields_.ruled_out, which) != 0;
    }
    void set_ruled_out(std::size_t which, bool is_out) {
        store_.set(fields_.ruled_out, which, is_out ? 1 : 0);
    }
    [[nodiscard]] Tick tick() const { return store_.get(fields_.tick); }
    void advance_tick() { store_.set(fields_.tick, 0, tick() + 1); }

    [[nodiscard]] const Pool<ActorId>& actor_pool() const { return fields_.actors; }
    /// Some of these ids may be free. Those have no place.
    [[nodiscard]] IdRange<ActorId> actors() const { return fields_.actors.ids(store_); }
    /// These two are safe on any id.
    [[nodiscard]] bool has_actor(ActorId actor) const {
        return data().actors.contains(actor) || is_character(actor);
    }
    [[nodiscard]] bool is_character(ActorId actor) const { return fields_.actors.is_alive(store_, actor); }
    [[nodiscard]] const ActorDefinition& body_of(ActorId actor) const {
        return data().actors.contains(actor) ? data().actors[actor] : body_of_added(actor);
    }
    /// Neither of these raises an event of its own. The second leaves the id in the pool.
    void add_actor(ActorId free, TemplateId made_from, PlaceId place);
    void clear_actor(ActorId actor);
    /// Takes away the characters who were added in play, and gives the others their own names back.
    void remove_added_actors();
    [[nodiscard]] IdRange<ActorId> players() const { return IdRange<ActorId>(data().players()); }
    [[nodiscard]] PlaceId place_of(ActorId actor) const {
        return referent<PlaceId>(store_.get(fields_.place, actor));
    }
    [[nodiscard]] CarryRules base_rules(ActorId actor) const;
    [[nodiscard]] Weight load(ActorId actor) const { return store_.get(fields_.load, actor); }
    [[nodiscard]] Count hands_used(ActorId actor) const { return store_.get(fields_.hands_used, actor); }
    [[nodiscard]] Burden burden(ActorId actor) const;
    [[nodiscard]] Count occupants(PlaceId place) const { return store_.get(fields_.occupants, place); }
    [[nodiscard]] bool is_occupied(PlaceId place) const { return occupants(place) > 0; }
    [[nodiscard]] Crowd crowd_on(PanId pan) const;
    void set_place(ActorId actor, PlaceId place);
    /// Counts an actor in where it stands, or with -1 out.
    void count_in(ActorId actor, Count sign);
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
    /// Without a capacity, the actor has the room's again.
    void set_capacity(ActorId actor, std::optional<Weight> capacity);
    void add_load(ActorId actor, Weight weight, Count hands);
    /// Settles the room, and raises one event for each actor whose burden is not what it was at the last
    /// call.
    void settle_and_announce();

    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    [[nodiscard]] Count total(ThingId thing) const { return store_.get(fields_.total, thing); }
    [[nodiscard]] Weight pan_weight(PanId pan) const {
        return store_.get(fields_.pan_weight, pan) + weight_of_cells(pan);
    }
    [[nodiscard]] Weight weight_of_cells(PanId pan) const { return store_.get(fields_.pan_cells, pan); }
    void set_weight_of_cells(PanId pan, Weight weight);
    /// The spot's first pile of a thing from that index on.
    [[nodiscard]] std::optional<Pile> first_pile(Spot spot, std::uint32_t from_thing) const;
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
    /// Visits what lies anywhere, and then what is carried.
    void for_each_pile(const std::function<void(const Pile&)>& visit) const;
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
    /// After a patch: gives up what the room no longer has a rule for, and brings the rest within its ranges.
    void fit_to_rules(const Save* save);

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

    [[nodiscard]] bool is_walled(PlaceId place) const {
        return store_.get(fields_.walled, place.index()) != 0;
    }
    [[nodiscard]] std::vector<PlaceId> walls() const;
    void set_walled(PlaceId place, bool is_wall);

    /// These start to load the memory that a walk reads.
    void prefetch(ActorId actor) const {
        for (const auto column : {fields_.place, fields_.load, fields_.capacity_is_set}) {
            store_.prefetch(column, actor);
        }
        steelyard::prefetch(&body_of(actor).carry);
    }
    void prefetch(PlaceId place) const {
        store_.prefetch(fields_.occupants, place);
        steelyard::prefetch(&data().places[place]);
        steelyard::prefetch(&data().places[place].neighbours);
    }

    /// It also asks the trigger's question, if that has one.
    void announce_trigger(ActionId trigger, ActorId actor);
    void as_a_reset(const auto& change) {
        const std::size_t earlier_events = events_.size();
        change();
        events_.resize(earlier_events);
        events_.emplace_back(ThingsReset{});
    }

    void wake(GateId gate) { fields_.awake.schedule(store_, tick(), gate.index()); }
    [[nodiscard]] GateId next_awake();
    /// How many gates have been updated since the last call.
    Work take_settling_work() { return std::exchange(settling_work_, 0); }

    /// Drops every cache and works it out again from the state, then settles the room. Raises no events.
    void rebuild_caches();

    /// The host's, or null. A copy of the state has none.
    Workers* workers = nullptr;

private:
    template <class RowId>
    void add(Column<RowId> column, RowId row, std::int64_t change) {
        store_.set(column, row, store_.get(column, row) + change);
    }

    void announce_burdens();
    [[nodiscard]] static consteval std::size_t slot_of(SystemFactory* factory) {
        return static_cast<std::size_t>(std::ranges::find(system_list, factory) - system_list.begin());
    }
    void make_systems();
    void note_change_at(PlaceId place);
    [[nodiscard]] const ActorDefinition& body_of_added(ActorId actor) const;
    void add_to_pan(ActorId actor, Weight body, Weight load);
    void add_things(Spot spot, ThingId thing, Count change);
    [[nodiscard]] FieldId field_of(Spot spot) const { return spot.carrier ? fields_.carried : fields_.lying; }

    Room room_;
    Store store_;
    WorldFields fields_;
    /// The systems' fields run from this one to the last.
    FieldId first_system_field_ = store_.next_field();

    // No result depends on what these hold from one tick to the next.
    std::pmr::vector<Event> events_;
    std::pmr::vector<ActorId> reweighed_;
    std::pmr::vector<std::int64_t> scratch_;
    Work settling_work_ = 0;

    /// By place in `system_list`. A system that the room has no use for is null.
    std::array<std::unique_ptr<System>, system_list.size()> slots_;
    std::pmr::vector<System*> systems_{memory()};
    std::pmr::vector<System*> observers_{memory()};
};

static_assert(RoomState<WorldState>);

}  // namespace steelyard
