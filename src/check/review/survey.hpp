#pragma once

#include <optional>

#include "check/review/diagnosis.hpp"
#include "check/search/breadth_first.hpp"

// Why there is no win from a world. Call these only where that is proven.
namespace steelyard::search {

/// From all the states that a search with these rules has found. None if those are not all that there is to
/// see.
[[nodiscard]] std::optional<Impasse> impasse_among(const Model& model, const MoveRules& rules,
                                                   const World& root, const StateTable& states);

/// By a search of its own, which may be cut short.
[[nodiscard]] Impasse impasse_from(const World& root, CheckOptions& options, const Mishap& mishap = {});

}  // namespace steelyard::search
