#include "check/model/packed_state.hpp"

#include "world/changes.hpp"

namespace steelyard::search {

PackedState::PackedState(const Model& model)
    : model_(model),
      room_(model.room),
      layout_(model.layout),
      words_(layout_.words),
      awake_(words_for(room_.wiring.gates.size())),
      scratch_(room_.most_effects) {}

void PackedState::unpack(ConstBits key, std::vector<Pile>& piles) {
    std::fill(std::ranges::copy(key, words_.begin()).out, words_.end(), 0);
    for (const ActorId actor : actors()) {
        set_place(actor, PlaceId{static_cast<std::size_t>(layout_.place.next(actor.index()).read(key))});
    }
    piles.clear();
    for_each_pile([&](const Pile& pile) {
        piles.push_back(pile);
        if (room_.is_map() && pile.spot.place) note_on_map(pile.thing, pile.spot.place, true);
    });
}

void PackedState::copy(const World& world) {
    std::ranges::fill(words_, 0);
    for (const ActorId actor : actors()) set_place(actor, world.place_of(actor));
    const WorldState& state = WorldState::of(world);
    for (const DecayId decay : room_.decays.ids()) {
        set_phase(decay, state.phase(decay));
        if (room_.decays[decay].thing) set_lost(decay, state.lost(decay));
    }
    for (const PlaceId pit : room_.fillable_pits) set_filled(pit, state.is_filled(pit));
    for (const Pile& pile : world.piles()) {
        move_things(*this, pile.thing, Spot::nowhere(), pile.spot, pile.count);
    }
    for (const VarId var : room_.vars.ids()) set(var, world.value(var));
    for (const ScaleId scale : room_.scales.ids()) set(scale, world.is_on(scale));
    wake_all(*this);
    settle(*this);
}

void PackedState::write_team_key(Bits key) const {
    const PlaceClasses& classes = model_.place_classes;
    std::copy_n(words_.begin(), key.size(), key.begin());
    for (const ActorId actor : actors()) {
        layout_.place.next(actor.index())
            .write(key, classes.places[classes.of[place_of(actor)]].front().index());
    }
}

Count PackedState::count(Spot spot, ThingId thing) const {
    const ThingClassId kind = model_.thing_classes.of[thing];
    return kind ? layout_.things[kind].count(words_, model_.slot_of(kind, spot)) : 0;
}

Count PackedState::total(ThingId thing) const {
    const ThingClassId kind = model_.thing_classes.of[thing];
    return kind ? layout_.things[kind].total(words_) : 0;
}

std::optional<Pile> PackedState::first_pile_of(ThingId thing) const {
    std::optional<Pile> first;
    if (const ThingClassId kind = model_.thing_classes.of[thing]) {
        layout_.things[kind].for_each_pile(words_, [&](Slot slot, Count count) {
            if (!first) first = Pile{model_.spot_of(slot), thing, count};
        });
    }
    return first;
}

void PackedState::remove_all_things() {
    const std::uint32_t whole_words = layout_.thing_bits / word_bits;
    std::fill_n(words_.begin(), whole_words, 0);
    words_[whole_words] &= ~Word{0} << (layout_.thing_bits % word_bits);
    std::ranges::fill(std::span(words_).subspan(layout_.load), 0);
    ways_changed_ = true;
}

void PackedState::note_in_doorway(PlaceId cell) {
    const auto lies_there = [&](const ThingClass& kind) {
        return !room_.things[kind.things.front()].is_block && count(Spot::on(cell), kind.things.front()) > 0;
    };
    assign(words_, (layout_.wedged * word_bits) + model_.places.bit[cell],
           std::ranges::any_of(model_.thing_classes.all, lies_there));
    ways_changed_ = true;
}

}  // namespace steelyard::search
