#pragma once

#include <span>

#include "check/compiled/encoding.hpp"
#include "check/model/packed_state.hpp"

namespace steelyard::search::symbolic {

/// The settled state that has these values, with the player at a place. The model must be of a state that
/// leads to it. It may throw `Outgrown`.
[[nodiscard]] PackedState packed(const Model& model, const Encoding& encoding, std::span<const Value> values,
                                 PlaceId place);

}  // namespace steelyard::search::symbolic
