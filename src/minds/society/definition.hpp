#pragma once

#include <string>
#include <vector>

#include "rules/text.hpp"
#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

// What characters are to each other. In these rules role 0 is `self`, and role 1 is `other`.
namespace steelyard::minds {

using SituationId = Id<struct SituationTag>;

/// One character's toward another: its base, what has been added since, and the colour of memories.
struct Relation {
    std::string name;
    /// It reads no relation and no situation.
    Expression base{};
    std::int64_t min = -100;
    std::int64_t max = 100;
    bool is_mutual = false;  ///< An effect on it is made both ways.
};

struct MemoryKind {
    /// What it adds, while it is fresh, to a relation toward the one whom it is about.
    struct Colour {
        RelationId relation{};
        std::int64_t points = 0;
    };

    std::string name;
    Text text{};
    std::int64_t importance = 50;
    Tick lasts = 0;  ///< With 0, it never fades.
    std::vector<std::string> tags{};
    std::vector<Colour> colours{};
    bool spreads = false;
};

struct Situation {
    std::string name;
    /// Who is in it. It reads no situation.
    Expression condition{};
};

struct Influence {
    std::string name;
    std::vector<OfferId> moves{};  ///< With none, it bears on all.
    Expression condition{1};
    std::int64_t wants = 0;
    std::int64_t answers = 0;
    Text reason{};
};

/// What looking ahead scores a state by, in points.
struct Desire {
    std::string name;
    Expression value{};
    Text reason{};
};

}  // namespace steelyard::minds
