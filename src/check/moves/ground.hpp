#pragma once

#include <array>
#include <bit>
#include <memory_resource>
#include <span>
#include <vector>

#include "check/model/packed_state.hpp"

namespace steelyard::search {

/// The places among which the player can walk to and fro without any rule noticing.
struct Region {
    explicit Region(const PlaceBits& numbering)
        : members(numbering.words), exits(numbering.words), free(numbering.words) {}

    std::vector<Word> members;
    /// The places one step outside that can be walked into.
    std::vector<Word> exits;
    /// On a map, the cells that would be free if the player were not there.
    std::vector<Word> free;
    /// The first member, which stands for the player's place in a key.
    PlaceId anchor;
    bool has_exits = false;
    /// This is an input of `survey`. While anything decays, every step is noticed, so a region is one place.
    bool is_decaying = false;
};

/// The movement kernel for areas. It restates the world's rules of walking and reach, for sets of places at
/// once.
class AreaGround {
public:
    AreaGround(const Model& model, std::pmr::memory_resource* /*memory*/) : model_(model) {}

    /// Finds the region of a player who stands at `from`.
    void survey(const PackedState& state, PlaceId from, Region& region);

    /// The places where things can be handled from somewhere in the region.
    void find_reach(const PackedState& state, const Region& region, Bits reach) const;

    /// The places from which things at `place` are within reach.
    [[nodiscard]] std::span<const PlaceId> stands_for(PlaceId place) const {
        return model_.room.area_places[model_.room.places[place].area];
    }

private:
    const Model& model_;
    std::vector<PlaceId> pending_;
};

/// The movement kernel for maps. It restates the world's rules of walking and reach, for 64 cells at once.
class MapGround {
public:
    MapGround(const Model& model, std::pmr::memory_resource* memory);

    /// Finds the region of a player who stands at `from`.
    void survey(const PackedState& state, PlaceId from, Region& region);

    /// The same after a push that changes nothing else, on a map with no special ways.
    void survey_after_push(const Region& before, PlaceId from, PlaceId to, Region& region);
    /// Whether the map has one-way cells or a zone's exits.
    [[nodiscard]] bool has_special_ways() const { return has_special_ways_; }

    /// The cells where things can be handled from somewhere in the region.
    void find_reach(const PackedState& state, const Region& region, Bits reach) const;

    /// The cells from which things at `place` are within reach. A wall among them is no place.
    [[nodiscard]] std::array<PlaceId, 5> stands_for(PlaceId place) const {
        const auto& adjacent = model_.room.places[place].neighbours;
        return {place, adjacent[0], adjacent[1], adjacent[2], adjacent[3]};
    }

private:
    [[nodiscard]] bool fits_one_word() const { return open_.size() == 1 && stride_ < word_bits; }
    /// Fills in the rest of a region from its free cells.
    void spread(PlaceId from, Region& region);
    void spread_in_one_word(PlaceId from, Region& region) const;
    /// Mends a survey's exits for one-way cells, and for the exits of a zone's rooms. Returns whether there
    /// are any.
    bool mend_exits(const PackedState& state, Region& region) const;
    /// One word of the set of cells that are next to any of `cells`.
    [[nodiscard]] Word next_to(ConstBits cells, std::size_t word) const;
    /// Spreads `cells` through `open` as far as it goes without leaving the word.
    [[nodiscard]] Word fill_word(Word cells, Word open) const;
    void flood(Bits cells, ConstBits open) const;

    const Model& model_;
    std::uint32_t stride_;
    std::vector<Word> walkable_;
    std::vector<Word> pits_;
    std::vector<PlaceId> doorways_;
    bool has_special_ways_;
    std::pmr::vector<Word> place_classes_;  ///< A set of cells for each, end to end.
    std::vector<Word> open_;
};

// These are here so that they are inlined into the search's inner loop.

inline Word MapGround::fill_word(Word cells, Word open) const {
    const std::uint32_t row = stride_ < word_bits ? stride_ : 0;
    for (Word before = 0; cells != before;) {
        // Where the loop ends is hard to predict, so it takes several steps between tests.
        for (int step = 0; step < 4; ++step) {
            before = cells;
            // The carry of an addition runs east through a whole stretch of open cells.
            cells |= (((open + cells) ^ open) | (cells >> 1U) | (cells << row) | (cells >> row)) & open;
        }
    }
    return cells;
}

inline void MapGround::spread_in_one_word(PlaceId from, Region& region) const {
    const Word free = region.free[0];
    const Word open = free & place_classes_[model_.place_classes.of[from].index()];
    const Word start = Word{1} << model_.places.bit[from];
    const Word members = (open & start) != 0 && !region.is_decaying ? fill_word(start, open) : start;
    const Word adjacent = (members << 1U) | (members >> 1U) | (members << stride_) | (members >> stride_);
    region.members[0] = members;
    region.exits[0] = adjacent & free & ~members;
    region.anchor = model_.places.place[static_cast<std::size_t>(std::countr_zero(members))];
    region.has_exits = region.exits[0] != 0;
}

inline void MapGround::survey_after_push(const Region& before, PlaceId from, PlaceId to, Region& region) {
    if (fits_one_word()) {
        region.free[0] =
            (before.free[0] | (Word{1} << model_.places.bit[from])) & ~(Word{1} << model_.places.bit[to]);
        spread_in_one_word(from, region);
        return;
    }
    for (std::size_t word = 0; word < open_.size(); ++word) region.free[word] = before.free[word];
    assign(region.free, model_.places.bit[from], true);
    assign(region.free, model_.places.bit[to], false);
    spread(from, region);
}

}  // namespace steelyard::search
