#include "check/moves/ground.hpp"

#include <algorithm>

namespace steelyard::search {
namespace {

/// The 64 bits from a given one on. Bits outside the set are 0.
Word window(ConstBits bits, std::int64_t first) {
    const auto word = [&](std::int64_t index) {
        return static_cast<std::size_t>(index) < bits.size() ? bits[static_cast<std::size_t>(index)] : 0;
    };
    const auto shift = static_cast<std::uint32_t>(first) % word_bits;
    const std::int64_t index = (first - shift) / word_bits;
    return (word(index) >> shift) | (shift == 0 ? 0 : word(index + 1) << (word_bits - shift));
}

}  // namespace

MapGround::MapGround(const Model& model, std::pmr::memory_resource* memory)
    : model_(model),
      stride_(model.places.stride),
      walkable_(model.places.words),
      pits_(model.places.words),
      has_special_ways_(model.room.has_one_way_cells || !model.room.zone_rooms.empty()),
      place_classes_(model.place_classes.places.size() * model.places.words, memory),
      open_(model.places.words) {
    for (const PlaceId cell : model.room.places.ids()) {
        const Place::Kind kind = model.room.places[cell].kind;
        const std::uint32_t bit = model.places.bit[cell];
        assign(kind == Place::Kind::pit ? pits_ : walkable_, bit, true);
        // A step onto or off such a cell may not be one that can be taken back, so it joins no region.
        const bool is_one_way = model.room.places[cell].one_way || model.room.places[cell].has_moving_floor();
        assign(Bits(place_classes_).subspan(model.place_classes.of[cell].index() * open_.size()), bit,
               !is_one_way);
        if (kind == Place::Kind::doorway) doorways_.push_back(cell);
    }
}

void MapGround::survey(const PackedState& state, PlaceId from, Region& region) {
    const std::size_t words = open_.size();
    const ConstBits blocked = state.blocked();
    for (std::size_t word = 0; word < words; ++word) region.free[word] = walkable_[word] & ~blocked[word];
    for (const PlaceId pit : model_.room.fillable_pits) {
        assign(region.free, model_.places.bit[pit], state.is_filled(pit) && !state.is_blocked(pit));
    }
    for (const PlaceId doorway : doorways_) {
        const std::uint32_t bit = model_.places.bit[doorway];
        if (!state.is_open(model_.room.places[doorway].door) && !test(state.wedged(), bit) &&
            (!model_.is_team() || state.occupants(doorway) == 0)) {
            assign(region.free, bit, false);
        }
    }

    spread(from, region);
    if (has_special_ways_) region.has_exits = mend_exits(state, region);
}

void MapGround::spread(PlaceId from, Region& region) {
    const std::size_t words = open_.size();
    if (fits_one_word()) {
        spread_in_one_word(from, region);
        return;
    }
    const ConstBits place_class =
        ConstBits(place_classes_).subspan(model_.place_classes.of[from].index() * words);
    const std::uint32_t start = model_.places.bit[from];
    for (std::size_t word = 0; word < words; ++word) {
        open_[word] = region.free[word] & place_class[word];
        region.members[word] = word == start / word_bits ? Word{1} << (start % word_bits) : 0;
    }
    // A doorway that only the player holds open shuts behind them, so it is a region by itself.
    if (test(open_, start) && !region.is_decaying) flood(region.members, open_);

    Word any_exit = 0;
    for (std::size_t word = 0; word < words; ++word) {
        region.exits[word] = next_to(region.members, word) & region.free[word] & ~region.members[word];
        any_exit |= region.exits[word];
    }
    region.anchor = model_.places.place[lowest_bit(region.members)];
    region.has_exits = any_exit != 0;
}

bool MapGround::mend_exits(const PackedState& state, Region& region) const {
    const RoomData& room = model_.room;
    const auto is_member = [&](PlaceId cell) {
        return cell && test(region.members, model_.places.bit[cell]);
    };
    for_each_bit(region.exits, [&](std::uint32_t bit) {
        assign(region.exits, bit, std::ranges::any_of(all_directions, [&](Direction step) {
                   const PlaceId from = room.places[model_.places.place[bit]].toward(opposite(step));
                   return is_member(from) && room.lets_through(from, step);
               }));
    });
    for (const DoorId id : room.doors.ids()) {
        const DoorDefinition& exit = room.doors[id];
        const auto follow = [&](PlaceId from, PlaceId to) {
            if (is_member(from) && test(region.free, model_.places.bit[to])) {
                assign(region.exits, model_.places.bit[to], true);
            }
        };
        if (state.is_open(id)) follow(exit.from, exit.to);
        if (state.is_open(id) && exit.is_two_way) follow(exit.to, exit.from);
    }
    return std::ranges::any_of(region.exits, [](Word word) { return word != 0; });
}

void MapGround::find_reach(const PackedState& state, const Region& region, Bits reach) const {
    const ConstBits blocked = state.blocked();
    for (std::size_t word = 0; word < reach.size(); ++word) {
        reach[word] = region.members[word] |
                      (next_to(region.members, word) & (region.free[word] | (pits_[word] & ~blocked[word])));
    }
}

Word MapGround::next_to(ConstBits cells, std::size_t word) const {
    const auto first = static_cast<std::int64_t>(word) * word_bits;
    return window(cells, first - 1) | window(cells, first + 1) | window(cells, first - stride_) |
           window(cells, first + stride_);
}

void MapGround::flood(Bits cells, ConstBits open) const {
    const std::size_t first = lowest_bit(cells) / word_bits;
    cells[first] = fill_word(cells[first], open[first]);
    const auto spread_into = [&](std::size_t word) {
        const Word gained = cells[word] == open[word] ? 0 : next_to(cells, word) & open[word] & ~cells[word];
        if (gained != 0) cells[word] = fill_word(cells[word] | gained, open[word]);
        return gained != 0;
    };
    // Sweeps alternate in direction, so that open ground fills in one or two.
    bool spreading = cells.size() > 1;
    for (bool southward = true; spreading; southward = !southward) {
        spreading = false;
        for (std::size_t step = 0; step < cells.size(); ++step) {
            if (spread_into(southward ? step : cells.size() - 1 - step)) spreading = true;
        }
    }
}

void AreaGround::survey(const PackedState& state, PlaceId from, Region& region) {
    const RoomData& room = model_.room;
    std::ranges::fill(region.members, 0);
    std::ranges::fill(region.exits, 0);
    assign(region.members, from.index(), true);
    for (pending_.assign(1, from); !pending_.empty();) {
        const PlaceId place = pending_.back();
        pending_.pop_back();
        for (const auto [to, door] : room.passages[place]) {
            if (test(region.members, to.index()) || (door && !state.is_open(door))) continue;
            const bool joins = !region.is_decaying && (!door || room.doors[door].is_two_way) &&
                               model_.place_classes.of[to] == model_.place_classes.of[from];
            assign(region.members, to.index(), joins);
            assign(region.exits, to.index(), !joins);
            if (joins) pending_.push_back(to);
        }
    }
    region.anchor = PlaceId{lowest_bit(region.members)};
    region.has_exits = std::ranges::any_of(region.exits, [](Word word) { return word != 0; });
}

void AreaGround::find_reach(const PackedState& /*position*/, const Region& region, Bits reach) const {
    std::ranges::fill(reach, 0);
    for_each_bit(region.members, [&](std::uint32_t member) {
        if (test(reach, member)) return;
        for (const PlaceId place : stands_for(PlaceId{member})) assign(reach, place.index(), true);
    });
}

}  // namespace steelyard::search
