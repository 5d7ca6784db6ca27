#pragma once

#include "rules/expression.hpp"

namespace steelyard {

/// The one kind of change that scripts and stories make. Of several, all are evaluated before any is made.
struct Effect {
    Term target{};
    Expression value{};
    bool adds = false;  ///< Otherwise it sets.
};

}  // namespace steelyard
