#pragma once

#include <map>
#include <optional>
#include <string>

#include "rules/describe.hpp"

namespace steelyard {

using TableSizes = std::map<Noun, std::size_t>;

/// The first member that is not as its description says: a number out of range, an id or a term that refers
/// to nothing, a bad or repeated name, or a list that is too long. It is safe on any definition. `sizes` has
/// the tables that the definition refers to and does not hold.
[[nodiscard]] std::optional<std::string> validate_members(const Description& definition,
                                                          TableSizes sizes = {});

}  // namespace steelyard
