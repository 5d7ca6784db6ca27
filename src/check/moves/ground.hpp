#pragma once

#include <array>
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

}  // namespace steelyard::search
