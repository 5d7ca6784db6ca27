#pragma once

#include <string>

#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// As in "? / 8". The sum would give a hidden weight away, and so would the other side of a level balance.
/// So a balance shows only which way it tilts, as in "? > ?".
[[nodiscard]] inline std::string hidden_text(const ScaleRule& rule, ScaleLoad load) {
    if (rule.kind != ScaleRule::Kind::balance) return rule.text({}).replace(0, 1, "?");
    if (load.reading() == 0) return "? = ?";
    return load.reading() > 0 ? "? > ?" : "? < ?";
}

}  // namespace steelyard
