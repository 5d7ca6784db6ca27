#pragma once

#include <vector>

#include "check/model/model.hpp"

namespace steelyard::search::symbolic {

using StandId = Id<struct StandTag>;

/// One way to walk, whatever may be in the way.
struct Step {
    PlaceId from;
    PlaceId to;
    DoorId door{};
};

/// A stand is a set of places among which the player can always walk to and fro, without any rule noticing
/// and without any clock running. So a proof needs to know the player's stand, but not the place within it.
///
/// Only the stands that the player might reach are kept. They are numbered in the order of a depth-first walk
/// from the root, so that those which lie together have numbers that are close.
struct Stands {
    struct Stand {
        std::vector<PlaceId> places;
        /// The steps that lead to other stands.
        std::vector<Step> exits{};
        /// The places where things can be handled from here, sorted.
        std::vector<PlaceId> reach{};
        /// The triggers here are among them.
        std::vector<ActionId> actions{};
        /// The stand that the walk came from.
        StandId parent{};
    };

    /// Places with different numbers in `parts` are never in one stand. The model must outlive it.
    Stands(const Model& model, PlaceId root, const Table<PlaceId, std::uint32_t>& parts);

    [[nodiscard]] std::vector<Step> steps_from(PlaceId place) const;
    /// Whether the step can always be taken, and changes nothing but the place.
    [[nodiscard]] bool is_free(const Step& step) const;
    /// Whether the place is always free, and is neither a pit nor a moving floor.
    [[nodiscard]] bool is_plain(PlaceId place) const;
    /// Whether something can decay while the player stands there.
    [[nodiscard]] bool is_timed(PlaceId place) const;
    /// The places where things can be handled from one place.
    [[nodiscard]] std::vector<PlaceId> reach_from(PlaceId place) const;

    const Model& model;
    Table<StandId, Stand> all;
    /// It is null for a place that the player cannot reach.
    Table<PlaceId, StandId> of;
    /// On a map, the blocks that might come to each cell, sorted.
    Table<PlaceId, std::vector<ThingId>> blocks_at;

private:
    void number_stands(const std::vector<std::uint32_t>& component, PlaceId root);
    void describe(StandId id);
};

}  // namespace steelyard::search::symbolic
