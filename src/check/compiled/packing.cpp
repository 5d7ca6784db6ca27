#include "check/compiled/packing.hpp"

#include "world/changes.hpp"

namespace steelyard::search::symbolic {
namespace {

void pack_thing(const Encoding& encoding, std::span<const Value> values, ThingId id, PackedState& state) {
    const Encoding::OfThing& thing = encoding.things[id];
    const std::vector<PlaceId>& places = encoding.whereabouts.of[id].places;
    const auto add = [&](Spot spot, Count count) {
        if (count > 0) move_things(state, id, Spot::nowhere(), spot, count);
    };
    Count missing = thing.total;
    for (Value at = 0; at < places.size(); ++at) {
        Count count = 0;
        if (thing.where != Encoding::none) {
            count = values[thing.where] == Encoding::first_of_list + at ? 1 : 0;
        }
        if (!thing.piles.empty()) count = values[thing.piles[at]];
        if (const auto block = encoding.value_of_block(id, places[at])) {
            count = values[encoding.cells[places[at]]] == block ? 1 : 0;
        }
        add(Spot::on(places[at]), count);
        missing -= count;
    }
    if (thing.where != Encoding::none) missing = values[thing.where] == Encoding::in_hand ? 1 : 0;
    if (thing.carried != Encoding::none) missing = values[thing.carried];
    if (!state.data().things[id].is_block) add(Spot::with(the_player), missing);
}

}  // namespace

PackedState packed(const Model& model, const Encoding& encoding, std::span<const Value> values,
                   PlaceId place) {
    PackedState state(model);
    const RoomData& room = state.data();
    state.set_place(the_player, place);
    for (const DecayId decay : room.decays.ids()) {
        state.set_phase(decay, values[encoding.phases[decay]]);
        if (room.decays[decay].thing) state.set_lost(decay, values[encoding.losses[decay]]);
    }
    for (const PlaceId pit : room.fillable_pits) state.set_filled(pit, values[encoding.filled[pit]] != 0);
    for (const ThingId thing : room.things.ids()) pack_thing(encoding, values, thing, state);
    for (const VarId var : room.vars.ids()) {
        state.set(var, encoding.vars[var].low + values[encoding.vars[var].level]);
    }
    for (const ScaleId scale : room.scales.ids()) {
        if (encoding.scales[scale] != Encoding::none) state.set(scale, values[encoding.scales[scale]] != 0);
    }
    wake_all(state);
    settle(state);
    return state;
}

}  // namespace steelyard::search::symbolic
