#pragma once

#include <string>

#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// As in "? / 8". The sum would give a hidden weight away, and so would the other side of a level balance.
[[nodiscard]] inline std::string hidden_text(const ScaleRule& rule) {
    return rule.kind == ScaleRule::Kind::balance ? "? / ?" : rule.text({}).replace(0, 1, "?");
}

}  // namespace steelyard
