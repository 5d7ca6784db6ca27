#pragma once

#include <string>

#include "steelyard/minds/cast.hpp"
#include "steelyard/minds/choice.hpp"

namespace steelyard::report {

/// Why an offer stands so, as in "it is a repair, and the object is not broken".
[[nodiscard]] std::string meaning_of(const Cast& cast, OfferId offer, Candidate::Standing standing);

}  // namespace steelyard::report
