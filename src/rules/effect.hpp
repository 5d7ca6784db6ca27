#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/describe.hpp"
#include "steelyard/base/saturating.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

// clang-format off
constexpr Noun noun_of(PlaceId /*id*/) { return "place"; }
constexpr Noun noun_of(ScaleId /*id*/) { return "scale"; }
constexpr Noun noun_of(ThingId /*id*/) { return "thing"; }
// clang-format on

/// The changes that a rule can make in any room. Actions, scripts and story events all hold these. The
/// values of a rule's effects are all evaluated before the first is made.
struct Effect {
    /// A rule's effects are made in this order. Scripts and events have `set` and `add`.
    enum class Kind : std::uint8_t {
        weigh,    ///< Commits the reading of `scale`, which is a weigh-in.
        set,      ///< Sets `target` to `value`.
        add,      ///< Adds `value` to `target`.
        spend,    ///< Takes `count` of `thing` from the actor.
        destroy,  ///< Takes all of `thing` from the actor. If that is null, it takes all that is not kept.
        spawn,    ///< Makes `made()` of `thing` at `place`. If that is null, the actor gets them.
        go,       ///< Moves the actor to `place`.
    };

    /// The largest count that can be written.
    static constexpr Count max_count = 1'000'000;

    Kind kind = Kind::set;
    Term target{};
    Expression value{};
    ThingId thing{};
    Count count = 0;
    PlaceId place{};
    ScaleId scale{};

    [[nodiscard]] static Effect set(Term target, std::int64_t value) {
        return {Kind::set, target, Expression{value}};
    }
    [[nodiscard]] static Effect add(Term target, std::int64_t value) {
        return {Kind::add, target, Expression{value}};
    }

    [[nodiscard]] Count made() const { return std::max<Count>(count, 1); }
    [[nodiscard]] bool destroys(ThingId carried, bool is_kept) const {
        return thing ? thing == carried : !is_kept;
    }
    [[nodiscard]] bool adds() const { return kind == Kind::add; }
    /// What the target of a `set` or an `add` becomes, before it is brought within its range.
    [[nodiscard]] std::int64_t outcome(std::int64_t before, std::int64_t evaluated) const {
        return adds() ? saturating::add(before, evaluated) : evaluated;
    }
};

/// The effects of one kind, in a list that is sorted by kind.
[[nodiscard]] inline std::span<const Effect> effects_of(std::span<const Effect> effects, Effect::Kind kind) {
    const auto found = std::ranges::equal_range(effects, kind, {}, &Effect::kind);
    return {found.begin(), found.end()};
}

/// Describes an effect of a script or an event.
void describe(Effect& effect, AnyVisitor auto& v) {
    v.target(effect.target);
    v.expression(effect.value);
    bool adds = effect.adds();
    v.flag(adds);
    if (adds != effect.adds()) effect.kind = Effect::Kind::add;
}

/// Describes an action's effects of one kind, since a cooked room keeps each kind in a place of its own.
void describe_effects(std::vector<Effect>& effects, Effect::Kind kind, MemberVisitor& v);

}  // namespace steelyard
