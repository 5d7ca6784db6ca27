#include "check/model/layout.hpp"

#include <algorithm>
#include <utility>

#include "check/search_meter.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

constexpr std::uint64_t most_key_bits = std::uint64_t{1} << 26U;

/// Hands out consecutive offsets.
struct Counter {
    std::uint32_t next = 0;

    std::uint32_t take(std::uint64_t count) {
        if (next + count > most_key_bits) throw LimitReached(SearchLimits::Kind::memory);
        return std::exchange(next, static_cast<std::uint32_t>(next + count));
    }

    BitField field_for(std::uint64_t largest) { return {take(width_for(largest)), width_for(largest)}; }
};

}  // namespace

Layout::Layout(const RoomData& room, const Inventory& inventory, const ThingClasses& thing_classes,
               const PlaceBits& places, const Headroom& headroom)
    : phases(room.decays.size()), losses(room.decays.size()), scale_bit(room.scales.size()) {
    Counter bit;
    for (const ThingClass& kind : thing_classes.all) {
        Count capacity = 0;
        for (const ThingId thing : kind.things) {
            capacity += std::min(inventory.most[thing], inventory.unspawned[thing] + headroom[thing]);
        }
        const bool is_solid = room.is_map() && room.things[kind.things.front()].is_block;
        const PackedThingClass packed(bit.next, capacity, is_solid ? 1 : capacity,
                                      static_cast<Slot>(room.places.size() + room.actors.size()));
        bit.take(packed.bits());
        things.add(packed);
    }
    first_filled_bit = bit.take(room.fillable_pits.size());
    for (const DecayId id : room.decays.ids()) {
        const Decay& decay = room.decays[id];
        if (!decay.thing) continue;
        phases[id] = bit.field_for(static_cast<std::uint64_t>(decay.every));
        losses[id] =
            bit.field_for(static_cast<std::uint64_t>(room.things[decay.thing].weight - decay.down_to));
    }
    thing_bits = bit.next;
    for (const DecayId id : room.decays.ids()) {
        if (room.decays[id].var) {
            phases[id] = bit.field_for(static_cast<std::uint64_t>(room.decays[id].every));
        }
    }
    for (const VarDefinition& var : room.vars) {
        vars.add(bit.field_for(static_cast<std::uint64_t>(var.max - var.min)));
    }
    const auto place_scales = [&](bool remembering) {
        for (const ScaleId scale : room.scales.ids()) {
            if (room.scales[scale].rule.remembers() == remembering) scale_bit[scale] = bit.take(1);
        }
    };
    place_scales(true);
    place = bit.field_for(room.places.size() - 1);
    bit.take((room.actors.size() - 1) * place.width);
    glimpse_bits = room.decays.empty() ? 0 : static_cast<std::uint32_t>(room.notes->expect.never.size());
    first_glimpse_bit = bit.take(glimpse_bits);
    key_bits = bit.next;
    key_words = words_for(key_bits);

    bit.next = key_words * word_bits;
    place_scales(false);
    first_door_bit = bit.take(room.doors.size());

    Counter word{words_for(bit.next)};
    signals = word.take(room.signals.size());
    load = word.take(room.actors.size());
    hands_used = word.take(room.actors.size());
    pan_weights = word.take(room.pans.size());
    blocked = word.take(room.is_map() ? places.words : 0);
    wedged = word.take(room.is_map() ? places.words : 0);
    words = word.next;
}

PlaceBits::PlaceBits(const RoomData& room) {
    const auto [leftmost, rightmost] = std::ranges::minmax_element(room.places, {}, &Place::x);
    const int top = room.places[PlaceId{0}].y;
    const int columns = rightmost->x - leftmost->x + 2;
    stride = static_cast<std::uint32_t>(columns);
    for (const PlaceId id : room.places.ids()) {
        const Place& cell = room.places[id];
        const int on_map = ((cell.y - top) * columns) + cell.x - leftmost->x;
        bit.add(room.is_map() ? static_cast<std::uint32_t>(on_map) : id.index());
        place.resize(bit[id]);
        place.push_back(id);
    }
    words = words_for(place.size());
}

}  // namespace steelyard::search
