#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "world/definition.hpp"
#include "world/sources.hpp"

// What a room's files tell the tools. The runtime only carries it along, and no rule can read it.
namespace steelyard {

/// What rooms call the checker's warnings, in the order of `Warning::Kind`.
inline constexpr std::array<std::string_view, 17> warning_names{
    "dead_end",      "destructible",       "body_weight", "carried_things", "starts_on",   "skippable",
    "mixed_weights", "first_scale_hidden", "no_legend",   "mixed_units",    "many_things", "many_targets",
    "unread",        "not_in_zone",        "dead",        "unset",          "first_player"};

/// A warning that is not wanted. Its subject is one name, one room of a zone, or empty for everything.
struct Silence {
    std::string warning;
    std::string subject{};
};

struct Expectations {
    std::vector<Condition> never;
    std::vector<Condition> required;
    std::int64_t min_actions = 0;
    /// Being stuck is no fault where one of these holds.
    std::vector<Condition> allow_stuck{};
    /// Sorted. Exactly one combination of things can be made to satisfy each.
    std::vector<ScaleId> unique{};
    std::vector<Silence> silenced{};
};

struct SoakPlan;

struct DesignNotes {
    Expectations expect;
    /// These two are not cooked.
    Sources sources{};
    std::shared_ptr<const SoakPlan> soak{};
};

/// What a loader makes, and what a cooked room holds.
struct RoomContent : RoomDefinition, DesignNotes {};  // NOLINT(misc-multiple-inheritance)

/// A cooked room keeps the expectations between the parts of the definition.
void describe(RoomDefinition& room, Expectations& expect, AnyVisitor auto& v) {
    describe_basics(room, v);
    v.list(expect.never);
    v.list(expect.required);
    v.number(expect.min_actions, not_negative);
    describe_extras(room, v);
    v.list(expect.allow_stuck);
    v.list(expect.unique);
    v.require(is_strictly_sorted(expect.unique), "lists its unique scales out of order");
    v.list(expect.silenced, SIZE_MAX, [&](Silence& silence) {
        v.text(silence.warning);
        v.text(silence.subject);
    });
    describe_world(room, v);
}

void describe(RoomContent& content, AnyVisitor auto& v) {
    describe(content, content.expect, v);
}

/// Describes a finished room with its expectations, for visitors that change nothing.
[[nodiscard]] Description with_expectations(const RoomData& room);

}  // namespace steelyard
