#pragma once

#include <vector>

#include "check/model/model.hpp"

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
    /// Given to a survey. While anything decays, every step is noticed, so the region is a single place.
    bool is_decaying = false;
};

}  // namespace steelyard::search
