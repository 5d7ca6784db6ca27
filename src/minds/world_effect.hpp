#pragma once

#include <cstdint>
#include <vector>

#include "rules/effect.hpp"

namespace steelyard::minds {

/// Where an effect on the world is made, or whose things it is about.
struct Locator {
    enum class Kind : std::uint8_t {
        role,      ///< What a character carries; or for an effect that needs a place, where it stands.
        player,    ///< The same for the first player.
        here,      ///< Where the character in the first role stands.
        object,    ///< The place of the rule's object.
        beside,    ///< The cells next to that, or with no object next to `here`.
        landmark,  ///< All of its cells.
        anywhere,  ///< This is only for finding objects.
    };

    Kind kind = Kind::anywhere;
    std::uint32_t index = 0;  ///< Of the role or the landmark.
};

void describe(Locator& where, AnyVisitor auto& v) {
    v.choice(where.kind, Locator::Kind::anywhere);
    where.kind == Locator::Kind::landmark ? v.index(where.index, "landmark")
                                          : v.ordinal(where.index, most_roles - 1);
}

/// A change that only a world with characters can make. Scripts, timers and story events hold these beside
/// their `Effect`s, and make them after those. Each does as much as it can, and none fails.
struct WorldEffect {
    /// A rule's effects are made in this order.
    enum class Kind : std::uint8_t {
        destroy,   ///< `count` of a thing, from `at`.
        transfer,  ///< The same, but they go `to` somewhere.
        make,      ///< `count` of a thing, `at` somewhere.
        damage,    ///< Breaks `count` objects of a kind; or with no kind, the rule's own.
        remove,    ///< The same, but it removes them.
        unwall,
        wall,
        place,    ///< `count` objects of a kind.
        create,   ///< `count` characters of a template.
        dismiss,  ///< Removes the character in the role `at`.
        pour,     ///< `count` of a material.
        drain,
        heat,  ///< By `count` degrees, which may be negative.
    };

    static constexpr std::size_t most_parents = 2;

    Kind kind = Kind::make;
    /// The host's thing or material, or a template; for objects, a reference to a kind.
    std::uint32_t subject = 0;
    Expression count{1};
    Locator at{};
    Locator to{};
    std::vector<std::uint32_t> parents{};  ///< Roles.

    [[nodiscard]] bool is_about_things() const { return kind <= Kind::make; }
    /// Whether it takes that thing from the character in the first role.
    [[nodiscard]] bool uses_up(std::uint32_t thing) const {
        return kind < Kind::make && subject == thing && at.kind == Locator::Kind::role && at.index == 0;
    }
    [[nodiscard]] bool changes_population() const { return kind == Kind::create || kind == Kind::dismiss; }
    [[nodiscard]] bool is_about_cells() const { return kind >= Kind::pour; }
    [[nodiscard]] bool ends_the_task() const {
        return (kind == Kind::remove && subject == 0) || (kind == Kind::dismiss && at.index == 0);
    }
};

void describe(WorldEffect& effect, AnyVisitor auto& v) {
    using enum WorldEffect::Kind;
    v.choice(effect.kind, heat);
    switch (effect.kind) {
        case destroy:
        case transfer:
        case make: v.index(effect.subject, "thing"); break;
        case damage:
        case WorldEffect::Kind::remove:
        case place: v.reference(effect.subject, "kind", effect.kind == place); break;
        case create: v.index(effect.subject, "template"); break;
        case pour:
        case drain: v.index(effect.subject, "material"); break;
        case heat:
        case unwall:
        case wall:
        case dismiss: break;
    }
    v.expression(effect.count);
    v(effect.at);
    v(effect.to);
    v.list(effect.parents, WorldEffect::most_parents,
           [&](std::uint32_t& role) { v.ordinal(role, most_roles - 1); });
    v.require(effect.kind != dismiss || effect.at.kind == Locator::Kind::role, "removes nobody");
}

void describe_world_effects(std::vector<WorldEffect>& effects, AnyVisitor auto& v) {
    v.added("world_effects", Mechanic::systems, !effects.empty(),
            [&](MemberVisitor& later) { later.list(effects); });
}

/// Evaluates the counts, which must be done before any of the rule's effects is made.
[[nodiscard]] std::vector<Count> counts_of(const std::vector<WorldEffect>& effects, const auto& evaluate) {
    std::vector<Count> counts;
    counts.reserve(effects.size());
    for (const WorldEffect& effect : effects) {
        const Count count = evaluate(effect.count);
        counts.push_back(effect.kind == WorldEffect::Kind::heat ? count : std::max<Count>(0, count));
    }
    return counts;
}

}  // namespace steelyard::minds
