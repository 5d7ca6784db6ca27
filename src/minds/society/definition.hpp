#pragma once

#include <string>
#include <vector>

#include "base/names.hpp"
#include "rules/text.hpp"
#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard {

// clang-format off
constexpr Noun noun_of(AnimationId /*id*/) { return "animation"; }
constexpr Noun noun_of(KindId /*id*/) { return "kind"; }
constexpr Noun noun_of(MemoryId /*id*/) { return "memory"; }
constexpr Noun noun_of(NeedId /*id*/) { return "need"; }
constexpr Noun noun_of(ObjectId /*id*/) { return "object"; }
constexpr Noun noun_of(OfferId /*id*/) { return "offer"; }
constexpr Noun noun_of(RelationId /*id*/) { return "relation"; }
constexpr Noun noun_of(StatId /*id*/) { return "stat"; }
constexpr Noun noun_of(TemplateId /*id*/) { return "template"; }
constexpr Noun noun_of(TraitId /*id*/) { return "trait"; }
// clang-format on

}  // namespace steelyard

// What characters are to each other. In these rules role 0 is `self`, and role 1 is `other`.
namespace steelyard::minds {

using SituationId = Id<struct SituationTag>;

constexpr Noun noun_of(SituationId /*id*/) {
    return "situation";
}

/// Designers write a need from 0, fully met, to this many points, its worst.
inline constexpr std::int64_t worst_level = 100;
inline constexpr Range any_level{0, worst_level};
inline constexpr Range any_points{-worst_level, worst_level};
/// In ticks.
inline constexpr Tick longest_span = 10'000'000;
inline constexpr Range any_span{0, longest_span};
inline constexpr Range some_span{1, longest_span};

[[nodiscard]] inline bool reads(const Expression& expression, TermKind kind) {
    return !all_terms(expression, [&](Term term) { return !is(term, kind); });
}

/// One character's toward another: its base, what has been added since, and the colour of memories.
struct Relation {
    std::string name;
    /// It reads no relation and no situation.
    Expression base{};
    std::int64_t min = -100;
    std::int64_t max = 100;
    bool is_mutual = false;  ///< An effect on it is made both ways.
};

void describe(Relation& relation, AnyVisitor auto& v) {
    v.name(relation.name);
    v.expression(relation.base);
    v.number(relation.min, any_number, {"min", "Its least value."});
    v.number(relation.max, any_number, {"max", "Its greatest value."});
    v.flag(relation.is_mutual, {"mutual", "A change goes both ways."});
    v.require(relation.min <= relation.max, "has an empty range");
    v.require(!reads(relation.base, TermKind::relation) && !reads(relation.base, TermKind::situation),
              "has a base that could depend on itself");
}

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

void describe(MemoryKind& kind, AnyVisitor auto& v) {
    v.name(kind.name);
    v(kind.text);
    v.number(kind.importance, any_percent, {"importance", "How well it is recalled."});
    v.number(kind.lasts, {1, longest_span, 0}, {"lasts", "How long it takes to fade.", Key::span});
    v.list(kind.tags);
    v.list(kind.colours, SIZE_MAX, [&](MemoryKind::Colour& colour) {
        v.id(colour.relation);
        v.number(colour.points, any_number);
    });
    v.flag(kind.spreads, {"spreads", "It can be told to others."});
    v.require(are_distinct(kind.colours, &MemoryKind::Colour::relation), "colours a relation twice");
}

struct Situation {
    std::string name;
    /// Who is in it. It reads no situation.
    Expression condition{};
};

void describe(Situation& situation, AnyVisitor auto& v) {
    v.name(situation.name);
    v.expression(situation.condition);
    v.require(!reads(situation.condition, TermKind::situation), "depends on a situation");
}

struct Influence {
    std::string name;
    std::vector<OfferId> moves{};  ///< If it is empty, the influence bears on every move.
    Expression condition{1};
    std::int64_t wants = 0;
    std::int64_t answers = 0;
    Text reason{};
};

void describe(Influence& influence, AnyVisitor auto& v) {
    v.name(influence.name);
    v.list(influence.moves);
    v.expression(influence.condition, {"if", "It applies while this holds."});
    v.number(influence.wants, any_points, {"wants", "Points for making the move."});
    v.number(influence.answers, any_points, {"answer", "Points for accepting the move."});
    v(influence.reason);
}

/// What looking ahead scores a state by, in points.
struct Desire {
    std::string name;
    Expression value{};
    Text reason{};
};

void describe(Desire& desire, AnyVisitor auto& v) {
    v.name(desire.name);
    v.expression(desire.value);
    v(desire.reason);
}

}  // namespace steelyard::minds
