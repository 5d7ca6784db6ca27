#pragma once

#include <cstdint>
#include <string>

#include "rules/describe.hpp"

namespace steelyard {

/// A whole number that effects change: a room's var, an object's var or a character's stat.
struct VarDefinition {
    std::string name;
    std::int64_t start = 0;
    std::int64_t min = 0;
    std::int64_t max = 1;
};

void describe(VarDefinition& var, AnyVisitor auto& v) {
    v.name(var.name);
    v.number(var.start, any_number, {"start", "Its first value."});
    v.number(var.min, any_number, {"min", "Its least value."});
    v.number(var.max, any_number,
             {"max", "Its greatest value. It is 1 by default, unless a rule can take it higher."});
    v.require(var.min <= var.start && var.start <= var.max, "starts outside its range");
}

}  // namespace steelyard
