#pragma once

#include <algorithm>
#include <exception>
#include <vector>

#include "check/model/model.hpp"
#include "world/room_state.hpp"

namespace steelyard::search {

/// The checker's storage for one state: a `RoomState` over a few packed words. The world's own rules run on
/// it.
class PackedState {
public:
    static constexpr bool may_decay = true;

    explicit PackedState(const Model& model);

    /// Takes on a key, and lists its piles, each under the thing that stands for its class. Then weigh them
    /// in, and settle.
    void unpack(ConstBits key, std::vector<Pile>& piles);
    /// Becomes the state of a world of this room.
    void copy(const World& world);

    /// Becomes another settled state.
    void copy(const PackedState& other) {
        std::ranges::copy(other.words_, words_.begin());
        places_ = other.places_;
        status_ = other.status_;
        ways_changed_ = false;
    }

    /// Writes the key that this state has when the player's place is given as `anchor`.
    void write_key(Bits key, PlaceId anchor) const {
        for (std::size_t word = 0; word < key.size(); ++word) key[word] = words_[word];
        layout_.place.write(key, anchor.index());
    }
    /// The same for several players, each of whom is given as the first place of the class where they stand.
    void write_team_key(Bits key) const;

    /// Whether a door, a pit, a block on a map or something in a doorway has changed since the last `copy`.
    [[nodiscard]] bool ways_changed() const { return ways_changed_; }
    [[nodiscard]] ConstBits blocked() const { return {&words_[layout_.blocked], model_.places.words}; }
    [[nodiscard]] ConstBits wedged() const { return {&words_[layout_.wedged], model_.places.words}; }

    [[nodiscard]] const RoomData& data() const { return room_; }

    [[nodiscard]] IdRange<ActorId> actors() const { return IdRange<ActorId>{model_.players}; }
    [[nodiscard]] IdRange<ActorId> players() const { return actors(); }
    [[nodiscard]] PlaceId place_of(ActorId actor) const { return places_[actor.index()]; }
    [[nodiscard]] const CarryRules& base_rules(ActorId actor) const { return model_.carry[actor.index()]; }
    [[nodiscard]] Weight load(ActorId actor) const { return number(layout_.load + actor.index()); }
    [[nodiscard]] Count hands_used(ActorId actor) const { return number(layout_.hands_used + actor.index()); }
    [[nodiscard]] Crowd crowd_on(PanId pan) const {
        Crowd crowd;
        for (const ActorId actor : actors()) {
            if (room_.places[place_of(actor)].pan != pan) continue;
            crowd = {crowd.bodies + room_.actors[actor].weight, crowd.loads + load(actor)};
        }
        return crowd;
    }
    [[nodiscard]] Count occupants(PlaceId place) const { return std::ranges::count(places_, place); }
    void set_place(ActorId actor, PlaceId place) { places_[actor.index()] = place; }

    void add_load(ActorId actor, Weight weight, Count hands) {
        add(layout_.load + actor.index(), weight);
        add(layout_.hands_used + actor.index(), hands);
    }

    /// These count the thing's whole class. Rules ask only about things that they name, which are never
    /// merged.
    [[nodiscard]] Count count(Spot spot, ThingId thing) const;
    [[nodiscard]] Count total(ThingId thing) const;
    /// Merged things are each one of a kind, with a slot of its own. The one that stands for them is the last
    /// to be taken for carried, so a pickup of it never seems to add to a stack.
    void for_each_carried(ActorId actor, const auto& visit) const {
        for (const ThingClassId id : model_.thing_classes.all.ids()) {
            const ThingClass& kind = model_.thing_classes.all[id];
            const Count carried = layout_.things[id].count(words_, model_.carried + actor.index());
            if (!kind.moves_singly() && carried > 0) visit(kind.things.front(), carried);
            for (Count nth = 1; kind.moves_singly() && nth <= carried; ++nth) {
                visit(kind.things[kind.things.size() - static_cast<std::size_t>(nth)], 1);
            }
        }
    }
    /// Each pile names the first thing of its class.
    void for_each_pile(const auto& visit) const {
        for (const ThingClassId kind : model_.thing_classes.all.ids()) {
            layout_.things[kind].for_each_pile(words_, [&](Slot slot, Count count) {
                visit(Pile{model_.spot_of(slot), model_.thing_classes.all[kind].things.front(), count});
            });
        }
    }
    [[nodiscard]] Weight pan_weight(PanId pan) const { return number(layout_.pan_weights + pan.index()); }
    [[nodiscard]] bool is_blocked(PlaceId place) const {
        return room_.is_map() && test(blocked(), model_.places.bit[place]);
    }
    [[nodiscard]] bool is_bare(PlaceId doorway) const {
        return !test(wedged(), model_.places.bit[doorway]) && !is_blocked(doorway);
    }
    [[nodiscard]] static bool is_walled(PlaceId /*place*/) { return false; }
    void add_pan_weight(PanId pan, Weight weight) { add(layout_.pan_weights + pan.index(), weight); }
    void remove_all_things();
    [[nodiscard]] std::optional<Pile> first_pile_of(ThingId thing) const;
    [[nodiscard]] Count brought(ActorId actor, ThingId thing) const {
        return model_.inventory.brought[actor][thing];
    }
    [[nodiscard]] bool is_filled(PlaceId pit) const { return test(words_, filled_bit(pit)); }
    void set_filled(PlaceId pit, bool is_filled) {
        assign(words_, filled_bit(pit), is_filled);
        ways_changed_ = true;
    }

    [[nodiscard]] Tick phase(DecayId id) const { return static_cast<Tick>(layout_.phases[id].read(words_)); }
    [[nodiscard]] Weight lost(DecayId id) const {
        return static_cast<Weight>(layout_.losses[id].read(words_));
    }
    void set_phase(DecayId id, Tick ticks) { layout_.phases[id].write(words_, static_cast<Word>(ticks)); }
    void set_lost(DecayId id, Weight weight) { layout_.losses[id].write(words_, static_cast<Word>(weight)); }

    /// Each takes the index of a `never`. See `Layout::first_glimpse_bit`.
    [[nodiscard]] bool has_glimpsed(std::uint32_t never) const {
        return never < layout_.glimpse_bits && test(words_, layout_.first_glimpse_bit + never);
    }
    void set_glimpsed(std::uint32_t never, bool has_held) {
        assign(words_, layout_.first_glimpse_bit + never, has_held);
    }

    /// Throws `Outgrown` if the key has no room for new things.
    void shift(ThingId thing, Spot from, Spot to, Count count) {
        const ThingClassId kind = model_.thing_classes.of[thing];
        if (!kind) return;
        const PackedThingClass& packed = layout_.things[kind];
        if (from == Spot::nowhere() && packed.total(words_) + count > packed.capacity()) {
            throw Outgrown(thing);
        }
        packed.move(words_, model_.slot_of(kind, from), model_.slot_of(kind, to), count);
        if (!room_.is_map()) return;
        if (from.place) note_on_map(thing, from.place, false);
        if (to.place) note_on_map(thing, to.place, true);
    }

    [[nodiscard]] std::int64_t value(VarId var) const {
        return room_.vars[var].min + static_cast<std::int64_t>(layout_.vars[var].read(words_));
    }
    [[nodiscard]] std::int64_t value(SignalId signal) const {
        return number(layout_.signals + signal.index());
    }
    [[nodiscard]] bool is_on(ScaleId scale) const { return test(words_, layout_.scale_bit[scale]); }
    [[nodiscard]] bool is_open(DoorId door) const {
        return test(words_, layout_.first_door_bit + door.index());
    }
    [[nodiscard]] Status status() const { return status_; }

    void set(VarId var, std::int64_t value) {
        layout_.vars[var].write(words_, static_cast<Word>(value - room_.vars[var].min));
    }
    void set(SignalId signal, std::int64_t value) {
        words_[layout_.signals + signal.index()] = static_cast<Word>(value);
    }
    void set(ScaleId scale, bool on) { assign(words_, layout_.scale_bit[scale], on); }
    void set(Status status) { status_ = status; }
    void set(DoorId door, bool open) {
        assign(words_, layout_.first_door_bit + door.index(), open);
        ways_changed_ = true;
    }
    [[nodiscard]] const ActorDefinition& body_of(ActorId actor) const { return room_.actors[actor]; }
    /// No engine accepts a room that has such a term.
    [[nodiscard]] static std::int64_t value_in_system(Term /*term*/, ActorId /*actor*/) { std::terminate(); }
    [[nodiscard]] std::span<std::int64_t> scratch() { return scratch_; }

    static void announce_trigger(ActionId /*trigger*/, ActorId /*actor*/) {}
    static void as_a_reset(const auto& change) { change(); }

    void wake(GateId gate) { assign(awake_, gate.index(), true); }

    [[nodiscard]] GateId next_awake() {
        for (std::size_t word = 0; word < awake_.size(); ++word) {
            const Word gates = awake_[word];
            if (gates == 0) continue;
            awake_[word] = gates & (gates - 1);
            return GateId{(word * word_bits) + static_cast<std::size_t>(std::countr_zero(gates))};
        }
        return {};
    }

private:
    [[nodiscard]] std::int64_t number(std::uint32_t word) const {
        return static_cast<std::int64_t>(words_[word]);
    }
    void add(std::uint32_t word, std::int64_t change) { words_[word] += static_cast<Word>(change); }

    [[nodiscard]] std::uint32_t filled_bit(PlaceId pit) const {
        const std::vector<PlaceId>& pits = room_.fillable_pits;
        return layout_.first_filled_bit +
               static_cast<std::uint32_t>(std::ranges::lower_bound(pits, pit) - pits.begin());
    }

    /// Keeps `blocked` and `wedged` in step with a thing that has come to a cell, or left it.
    void note_on_map(ThingId thing, PlaceId cell, bool has_come) {
        if (room_.things[thing].is_block) {
            assign(words_, (layout_.blocked * word_bits) + model_.places.bit[cell], has_come);
            ways_changed_ = true;
        } else if (room_.places[cell].door) {
            note_in_doorway(cell);
        }
    }
    void note_in_doorway(PlaceId cell);

    const Model& model_;
    const RoomData& room_;
    const Layout& layout_;
    std::vector<Word> words_;
    std::vector<Word> awake_;
    std::vector<std::int64_t> scratch_;
    std::array<PlaceId, most_players> places_{};
    Status status_ = Status::playing;
    bool ways_changed_ = false;
};

/// The state of a plain room: it has one player, nothing in it decays, and no arrival sets anything off. Most
/// are such, and their search is built without the code for the others.
struct PlainPackedState : PackedState {
    static constexpr bool may_decay = false;
    using PackedState::PackedState;

    [[nodiscard]] static IdRange<ActorId> actors() { return IdRange<ActorId>{1}; }
    [[nodiscard]] static IdRange<ActorId> players() { return actors(); }
};

static_assert(RoomState<PackedState>);

}  // namespace steelyard::search
