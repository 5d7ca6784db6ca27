#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "minds/analysis.hpp"
#include "minds/society/definition.hpp"
#include "minds/world_effect.hpp"
#include "rules/condition_index.hpp"
#include "rules/effect.hpp"
#include "rules/lexer.hpp"
#include "rules/var.hpp"
#include "steelyard/minds/cast.hpp"

namespace steelyard::minds {

using ObjectVarId = Id<struct ObjectVarTag>;
using TimerId = Id<struct TimerTag>;

constexpr Noun noun_of(ObjectVarId /*id*/) {
    return "object var";
}

constexpr Noun noun_of(TimerId /*id*/) {
    return "timer";
}

constexpr Noun noun_of(LandmarkId /*id*/) {
    return "landmark";
}

/// The most rows in most of a cast's tables, and the most steps in a script.
inline constexpr std::size_t most_entries = 4096;
inline constexpr std::size_t most_posts = 16;
inline constexpr std::size_t most_considerations = 32;
inline constexpr Count most_slots = 1'000'000;
inline constexpr Count most_candidates = 64;
inline constexpr Count most_memories = 256;
inline constexpr std::int64_t longest_range = 60'000;
inline constexpr std::int64_t most_percent = 1000;
/// In points. A step can change a need by more than its range, to outweigh its rise over a long wait.
inline constexpr std::int64_t largest_change = 1000;

struct Need {
    std::string name;
    Tick worst_in = 0;  ///< With 0, time does not change it.
    /// How much it is felt at each whole level. It never falls.
    std::vector<std::int64_t> curve{};
};

void describe(Need& need, AnyVisitor auto& v) {
    v.name(need.name);
    v.number(need.worst_in, any_span);
    v.numbers(need.curve, {0, Fraction::parts_in_one});
    v.require(std::ssize(need.curve) == worst_level + 1 && std::ranges::is_sorted(need.curve),
              "has a bad curve");
}

/// An amount for one need: a change in points, or a weight in percent.
struct NeedAmount {
    NeedId need{};
    std::int64_t amount = 0;
};

void describe_amounts(std::vector<NeedAmount>& amounts, const Range& range, AnyVisitor auto& v) {
    v.list(amounts, SIZE_MAX, [&](NeedAmount& some) {
        v.id(some.need);
        v.number(some.amount, range);
    });
    v.require(are_distinct(amounts, &NeedAmount::need), "has a need twice");
}

struct Trait {
    std::string name;
    std::vector<NeedAmount> weights{};
};

void describe(Trait& trait, AnyVisitor auto& v) {
    v.name(trait.name);
    describe_amounts(trait.weights, {0, most_percent}, v);
}

struct Template {
    struct Start {
        NeedId need{};
        std::int64_t low = 0;
        std::int64_t high = 0;
    };
    struct Leaning {
        TraitId trait{};
        std::int64_t percent = 100;
    };

    struct StatStart {
        StatId stat{};
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    std::string name;
    std::vector<Start> starts{};
    std::vector<Leaning> traits{};
    std::vector<NeedId> lacks{};
    std::vector<StatStart> stats{};
    /// What texts call those who are made from it, in order.
    std::vector<std::string> called{};
    bool starts_gone = false;
    /// One who has parents takes these from them. Each of these traits is among `traits` too.
    std::vector<TraitId> inherited_traits{};
    std::vector<StatId> inherited_stats{};
};

void describe(Template& pattern, AnyVisitor auto& v) {
    v.name(pattern.name);
    v.list(pattern.starts, SIZE_MAX, [&](Template::Start& start) {
        v.id(start.need);
        v.number(start.low, any_level);
        v.number(start.high, {start.low, worst_level});
    });
    v.list(pattern.traits, SIZE_MAX, [&](Template::Leaning& leaning) {
        v.id(leaning.trait);
        v.number(leaning.percent, any_percent);
    });
    v.list(pattern.lacks);
    v.list(pattern.stats, SIZE_MAX, [&](Template::StatStart& start) {
        v.id(start.stat);
        v.number(start.low, any_number);
        v.number(start.high, {.low = start.low});
    });
    v.list(pattern.called);
    v.flag(pattern.starts_gone, {"gone", "They start off stage."});
    const bool inherits = !pattern.inherited_traits.empty() || !pattern.inherited_stats.empty();
    v.added("template.inherits", Mechanic::systems, inherits, [&](MemberVisitor& later) {
        later.list(pattern.inherited_traits);
        later.list(pattern.inherited_stats);
    });
}

struct Var : VarDefinition {
    KindId kind{};  ///< If each object of a kind has one.
};

void describe(Var& var, AnyVisitor auto& v) {
    describe(static_cast<VarDefinition&>(var), v);
    v.id_or_none(var.kind);
}

/// Slots and a queue, which some of an object's offers share.
struct Post {
    Count slots = 1;
    Count queue = 0;
};

void describe(Post& post, AnyVisitor auto& v) {
    v.number(post.slots, {1, most_slots}, {"slots", "How many can use it at once."});
    v.number(post.queue, {0, most_slots}, {"queue", "How many more can wait."});
}

struct Kind {
    std::string name;
    std::vector<Post> posts{};
};

void describe(Kind& kind, AnyVisitor auto& v) {
    v.name(kind.name);
    v.list(kind.posts, most_posts);
    v.require(!kind.posts.empty(), "has no slots");
}

struct Step {
    /// Only an offer's first steps can `fetch`. They collect its materials from wherever those lie.
    enum class Verb : std::uint8_t { wait, go, take, put, act, fetch, follow };

    /// For `take`, as many as there are and fit; for `put`, all that are carried; for `fetch`, a load of
    /// those that are in no stockpile.
    static constexpr Count all = 0;

    Verb verb = Verb::wait;
    /// The host's thing or action; for `go`, a reference to a landmark, or 0 for the object; for
    /// `follow`, 1 for the player and 0 for the other character.
    std::uint32_t subject = 0;
    std::int64_t amount = 0;  ///< Ticks for a pause, and otherwise a count of things.
    Expression condition{1};
    AnimationId animation{};
    /// Spread over a wait. Otherwise they come at the step's end, as the effects do.
    std::vector<NeedAmount> changes{};
    std::vector<Effect> effects{};
    /// In a move: it passes on a memory, and those with these tags come to mind first.
    std::optional<std::vector<std::string>> tells{};
    /// If there is one, its value as the step begins takes the place of `amount`, which is then 1.
    std::optional<Expression> formula{};
    std::vector<WorldEffect> world_effects{};
    /// For an `act`: the wait before it has stood for its time, so it takes none.
    bool is_prepared = false;

    /// Whether it only takes time, as far as an estimate or a look ahead can tell.
    [[nodiscard]] bool is_pause() const { return verb == Verb::wait || verb == Verb::follow; }
    [[nodiscard]] bool is_haul() const { return verb == Verb::fetch && amount == all; }
    /// Whether it removes the script's object or its character.
    [[nodiscard]] bool ends_the_task() const {
        return std::ranges::any_of(world_effects, &WorldEffect::ends_the_task);
    }
    [[nodiscard]] bool is_gradual() const { return verb == Verb::wait && amount > 0 && !changes.empty(); }
    [[nodiscard]] bool is_unconditional() const {
        return condition.code().size() == 1 && condition.code().front().constant != 0;
    }
};

void describe(Step& step, AnyVisitor auto& v) {
    v.choice(step.verb, Step::Verb::follow);
    switch (step.verb) {
        case Step::Verb::wait: v.ordinal(step.subject); break;
        case Step::Verb::go: v.reference(step.subject, "landmark", false); break;
        case Step::Verb::follow: v.ordinal(step.subject, 1); break;
        case Step::Verb::fetch:
        case Step::Verb::take:
        case Step::Verb::put: v.index(step.subject, "thing"); break;
        case Step::Verb::act: v.index(step.subject, "action"); break;
    }
    v.number(step.amount,
             step.verb == Step::Verb::go || step.verb == Step::Verb::act ? Range{0, 0} : any_span);
    v.expression(step.condition);
    v.id_or_none(step.animation);
    describe_amounts(step.changes, {-largest_change, largest_change}, v);
    v.list(step.effects);
    v.optional(step.tells, [&](std::vector<std::string>& tags) { v.list(tags); });
    v.added("step.formula", Mechanic::systems, step.formula.has_value(),
            [&](MemberVisitor& later) { later.optional(step.formula); });
    describe_world_effects(step.world_effects, v);
    v.added("step.prepared", Mechanic::systems, step.is_prepared,
            [&](MemberVisitor& later) { later.flag(step.is_prepared); });
}

/// An object's, a situation's, or with neither a move toward another character.
struct Offer {
    struct Consideration {
        std::string name;
        Expression percent{};
    };

    std::string name;
    KindId kind{};
    std::uint32_t post = 0;
    std::vector<NeedAmount> advertises{};
    Expression condition{1};
    std::vector<Consideration> considerations{};
    std::vector<Step> script{};
    bool is_firm = false;  ///< Once its script has begun, the character does not think again.
    bool repairs = false;
    SituationId situation{};
    /// The points of the answer to a move, before any influence.
    std::int64_t answer = 0;
    /// This many steps at the script's end run if the answer is no. The others run if it is yes.
    std::uint32_t refusal_steps = 0;
    /// It is a job if it has one: the stat that is a character's priority for it.
    StatId work{};
    /// If there are any, they give the changes that it advertises, whose own amounts have only a sign.
    std::vector<Expression> formulas{};

    [[nodiscard]] bool is_move() const { return !kind && !situation; }
    [[nodiscard]] std::span<const Step> fetches() const {
        const auto is_fetch = [](const Step& step) { return step.verb == Step::Verb::fetch; };
        return {script.begin(), std::ranges::find_if_not(script, is_fetch)};
    }
    [[nodiscard]] std::size_t first_refusal_step() const { return script.size() - refusal_steps; }
    /// The steps from that one to the end of its part.
    [[nodiscard]] std::span<const Step> steps_from(std::size_t first) const {
        return std::span(script)
            .first(first < first_refusal_step() ? first_refusal_step() : script.size())
            .subspan(first);
    }
};

void describe(Offer& offer, AnyVisitor auto& v) {
    v.name(offer.name);
    v.id_or_none(offer.kind);
    v.allow({.characters = true, .object = static_cast<bool>(offer.kind)});
    v.ordinal(offer.post);
    describe_amounts(offer.advertises, any_points, v);
    v.expression(offer.condition, {"if", "It is offered while this holds."});
    v.list(offer.considerations, most_considerations, [&](Offer::Consideration& consideration) {
        v.text(consideration.name);
        v.expression(consideration.percent);
        v.require(is_name(consideration.name), "has a consideration whose name is not valid");
    });
    v.list(offer.script, most_entries);
    v.flag(offer.is_firm, {"firm", "Once begun, the character does not think again."});
    v.flag(offer.repairs, {"repairs", "It is offered while the object is broken, and mends it."});
    v.id_or_none(offer.situation);
    v.number(offer.answer, any_points, {"answer", "The answer's points before any influence."});
    v.ordinal(offer.refusal_steps, offer.is_move() ? UINT32_MAX : 0);
    v.require(offer.script.size() > offer.refusal_steps, "has no script");
    v.require(offer.kind ? !offer.situation : !offer.repairs, "has no single source");
    v.require(offer.kind || offer.fetches().empty(), "has materials and no object");
    v.require(std::ranges::count(offer.script, Step::Verb::fetch, &Step::verb) == std::ssize(offer.fetches()),
              "fetches after another step");
    v.allow({.characters = true});
    v.added("offer.work", Mechanic::systems, static_cast<bool>(offer.work),
            [&](MemberVisitor& later) { later.id_or_none(offer.work); });
    v.added("offer.formulas", Mechanic::systems, !offer.formulas.empty(),
            [&](MemberVisitor& later) { later.list(offer.formulas); });
    v.require(offer.formulas.empty() || offer.formulas.size() == offer.advertises.size(),
              "has a formula too few or too many");
}

/// A wait that each object of a kind makes by itself, for as long as the step's condition holds.
struct Timer {
    std::string name;
    KindId kind{};
    Step step{};
};

void describe(Timer& timer, AnyVisitor auto& v) {
    v.name(timer.name);
    v.id(timer.kind);
    v.allow({.characters = true, .object = true});
    v(timer.step);
    v.require(timer.step.verb == Step::Verb::wait && timer.step.amount > 0 &&
                  reads_only_own_state(timer.step.condition),
              "is not a wait on its object");
    v.allow({.characters = true});
}

struct Animation {
    std::string name;
};

void describe(Animation& animation, AnyVisitor auto& v) {
    v.name(animation.name);
}

struct Settings {
    Tick day = 1440;
    Tick patience = 30;
    std::int64_t threshold = 1;
    std::int64_t spread_at_best = 10;
    std::int64_t spread_at_worst = 30;
    std::int64_t commitment = 50;
    bool reservations = true;
    Tick shun_for = 600;
    Tick rethink = 30;
    Tick idle = 10;
    Count candidates = 4;
    std::int64_t range = 60'000;
    Budget decisions{};
    Budget routes{};
    Count memories = 0;  ///< With 0, there is no limit.
    Tick recovery = 600;
    std::int64_t learning = 0;
    Tick doubt = 43'200;
    Count playouts = 3;
};

void describe(Settings& all, AnyVisitor auto& v) {
    v.number(all.day, some_span, {"day", "The ticks in a day."});
    v.number(all.patience, some_span, {"patience", "The ticks of walking that halve a score.", Key::span});
    v.number(all.threshold, any_level, {"threshold", "The least score that is worth doing."});
    v.number(all.spread_at_best, any_percent);
    v.number(all.spread_at_worst, {all.spread_at_best, 100});
    v.number(all.commitment, {0, most_percent},
             {"commitment", "By how many percent another task must be better."});
    v.flag(all.reservations, {"reservations", "Choosing an object claims one of its slots."});
    v.number(all.shun_for, any_span,
             {"shun_for", "How long a character avoids an object after failing there.", Key::span});
    v.number(all.rethink, any_span, {"rethink", "The ticks between decisions while busy.", Key::span});
    v.number(all.idle, some_span, {"idle", "The ticks between decisions while idle.", Key::span});
    v.number(all.candidates, {1, most_candidates},
             {"candidates", "How many more candidates of each offer `why` lists. It changes no choice."});
    v.number(all.range, {1, longest_range}, {"range", "The longest walk."});
    v.subtable({}, [&](MemberVisitor& budgets) {
        budgets(all.decisions);
        budgets(all.routes);
    });
    v.number(all.memories, {1, most_memories, 0},
             {"max_memories", "The most memories that each character keeps. By default there is no limit."});
    v.number(all.recovery, any_span, {"recovery", "How long a move stays stale.", Key::span});
    v.number(all.learning, any_percent,
             {"learning", "How far each use moves the trust in an offer, in percent."});
    v.number(all.doubt, some_span, {"doubt", "How long lost trust takes to come back in full.", Key::span});
    v.number(all.playouts, {0, most_candidates},
             {"playouts", "With 0, characters do not look ahead. Any other number turns that on."});
}

/// A cast as plain data. Call `validate` after filling this in.
struct CastDefinition {
    static constexpr std::size_t most_needs = 32;
    static constexpr std::size_t most_influences = 65'536;
    /// The most stats, the most relations and the most desires.
    static constexpr std::size_t most_measures = 64;
    static constexpr std::size_t most_objects = 262'144;
    static constexpr std::size_t most_characters = 1'000'000;
    /// In percent and in points. These two stop only where a score would overflow.
    static constexpr std::int64_t largest_weight = 100'000'000;
    static constexpr std::int64_t largest_foreseen = 1'000'000'000;

    Table<NeedId, Need> needs;
    Table<TraitId, Trait> traits;
    Table<TemplateId, Template> templates;
    Table<KindId, Kind> kinds;
    Table<ObjectVarId, Var> object_vars;
    Table<OfferId, Offer> offers;
    Table<AnimationId, Animation> animations;
    /// Only a cast that is used with no world has these. Its `var` terms index them.
    std::vector<Var> own_vars;
    Settings settings;
    Table<StatId, Var> stats;
    Table<RelationId, Relation> relations;
    Table<MemoryId, MemoryKind> memories;
    Table<SituationId, Situation> situations;
    std::vector<Influence> influences;
    std::vector<Desire> desires;
    Table<TimerId, Timer> timers;

    [[nodiscard]] bool looks_ahead() const { return settings.playouts > 0 && !desires.empty(); }
    /// Visits the steps of every script and timer.
    void for_each_step(const auto& visit) const {
        for (const Offer& offer : offers) std::ranges::for_each(offer.script, visit);
        for (const Timer& timer : timers) visit(timer.step);
    }
};

void describe(CastDefinition& cast, AnyVisitor auto& v) {
    v.allow({.characters = true});
    v.table(cast.needs, CastDefinition::most_needs);
    v.table(cast.traits, most_entries);
    v.table(cast.templates, most_entries);
    v.table(cast.kinds, most_entries);
    v.table(cast.object_vars, most_entries);
    v.table(cast.offers, most_entries);
    v.table(cast.animations, most_entries);
    v.table(cast.own_vars, "var of a cast", most_entries);
    v(cast.settings);
    v.table(cast.stats, CastDefinition::most_measures);
    v.table(cast.relations, CastDefinition::most_measures);
    v.table(cast.memories, most_entries);
    v.table(cast.situations, most_entries);
    v.table(cast.influences, "influence", CastDefinition::most_influences);
    v.table(cast.desires, "desire", CastDefinition::most_measures);
    v.added("cast.timers", Mechanic::systems, !cast.timers.empty(),
            [&](MemberVisitor& later) { later.table(cast.timers, most_entries); });
}

/// Checks the rules between a cast's tables, once `validate_members` has passed it. It gives the first fault.
[[nodiscard]] std::optional<std::string> validate_links(const CastDefinition& cast);
/// Checks all of a cast that is used with no world. It is safe on any definition.
[[nodiscard]] std::optional<std::string> validate(const CastDefinition& cast);

}  // namespace steelyard::minds

namespace steelyard {

/// What a `Cast` holds: its definition, and the tables worked out from that once.
struct CastData : minds::CastDefinition {
    /// A need's level is kept in these, so that a tick's change is a whole number of them.
    static constexpr std::int64_t grains_in_point = 100'000'000;
    static constexpr std::int64_t grains_in_part = grains_in_point / Fraction::parts_in_percent;

    explicit CastData(minds::CastDefinition definition);

    [[nodiscard]] static Cast make(minds::CastDefinition definition);
    [[nodiscard]] static Cast share(std::shared_ptr<const CastData> data) { return Cast(std::move(data)); }
    [[nodiscard]] static const CastData& of(const Cast& cast) { return *cast.data_; }

    [[nodiscard]] std::vector<const Expression*> conditions_of_influences() const;

    Table<KindId, std::vector<OfferId>> offers_of;
    std::vector<OfferId> offers_of_objects;
    std::vector<OfferId> moves;
    std::vector<OfferId> offers_of_situations;
    ConditionIndex influence_index;
    Table<RelationId, std::string> relation_field;
    Table<KindId, std::vector<minds::ObjectVarId>> vars_of;
    Table<KindId, std::vector<minds::TimerId>> timers_of;
    minds::CastAnalysis analysis;
    /// In grains a tick.
    Table<NeedId, std::int64_t> rise;
    /// What draws for a need or a trait start from. They go by name, so that a patch shifts none.
    Table<NeedId, std::uint64_t> need_salt;
    Table<TraitId, std::uint64_t> trait_salt;
    /// The sum of a script's waits.
    Table<OfferId, Tick> duration;
    std::size_t most_posts_of_a_kind = 1;
};

}  // namespace steelyard
