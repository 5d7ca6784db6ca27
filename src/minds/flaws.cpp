#include "minds/flaws.hpp"

#include <algorithm>
#include <array>

#include "base/names.hpp"
#include "rules/lexer.hpp"

namespace steelyard::minds {
namespace {

constexpr bool is_from(std::int64_t low, std::int64_t value, std::int64_t high) {
    return value >= low && value <= high;
}

constexpr bool is_range(std::int64_t min, std::int64_t max) {
    return min >= -Expression::max_literal && is_from(min, max, Expression::max_literal);
}

/// Each test may rely on those that `first_flaw` makes before it.
class CastInspector {
public:
    CastInspector(const CastDefinition& cast, const HostChecks& host) : cast_(cast), host_(host) {}

    [[nodiscard]] std::optional<std::string> first_flaw() const {
        if (!are_sound(cast_.needs, CastDefinition::most_needs)) return "a need is unsound";
        if (!are_sound(cast_.traits) || !are_sound(cast_.templates)) {
            return "a trait or a template is unsound";
        }
        if (!are_sound(cast_.kinds) || !are_sound(cast_.animations)) return "a kind of object is unsound";
        if (!are_sound(cast_.object_vars) || !are_sound(cast_.own_vars) ||
            !std::ranges::all_of(cast_.object_vars,
                                 [this](const Var& var) { return cast_.kinds.contains(var.kind); })) {
            return "a var of the cast is unsound";
        }
        if (!are_sound(cast_.offers)) return "an offer is unsound";
        if (!has_sound_society()) return "a stat, a relation, a memory or a social rule is unsound";
        if (!is_sound(cast_.settings)) return "a setting of the minds is unsound";
        return std::nullopt;
    }

private:
    template <class Rows>
    [[nodiscard]] bool all_sound(const Rows& rows, const auto&... context) const {
        return std::ranges::all_of(rows, [&](const auto& row) { return this->is_sound(row, context...); });
    }

    template <class Rows>
    [[nodiscard]] bool are_sound(const Rows& rows, std::size_t most = CastDefinition::most_entries) const {
        const auto name_of = [](const auto& row) { return std::string_view(row.name); };
        return rows.size() <= most && std::ranges::all_of(rows, is_dotted_name, name_of) &&
               are_distinct(rows, name_of) && all_sound(rows);
    }

    [[nodiscard]] bool has_sound_society() const {
        constexpr std::size_t few = CastDefinition::most_measures;
        return are_sound(cast_.stats, few) && are_sound(cast_.relations, few) &&
               are_sound(cast_.desires, few) && are_sound(cast_.memories) && are_sound(cast_.situations) &&
               are_sound(cast_.influences, CastDefinition::most_influences);
    }

    [[nodiscard]] bool are_amounts(const std::vector<NeedAmount>& amounts, std::int64_t low,
                                   std::int64_t high) const {
        return are_distinct(amounts, &NeedAmount::need) && std::ranges::all_of(amounts, [&](NeedAmount some) {
                   return cast_.needs.contains(some.need) && is_from(low, some.amount, high);
               });
    }

    [[nodiscard]] static bool is_sound(const Need& need) {
        return is_from(0, need.worst_in, CastDefinition::longest_span) &&
               std::ssize(need.curve) == worst_level + 1 && std::ranges::is_sorted(need.curve) &&
               need.curve.front() >= 0 && need.curve.back() <= Fraction::parts_in_one;
    }

    [[nodiscard]] bool is_sound(const Trait& trait) const {
        return are_amounts(trait.weights, 0, CastDefinition::most_percent);
    }

    [[nodiscard]] bool is_sound(NeedId need) const { return cast_.needs.contains(need); }

    [[nodiscard]] bool is_sound(const Template::Start& start) const {
        return is_sound(start.need) && start.low >= 0 && is_from(start.low, start.high, worst_level);
    }

    [[nodiscard]] bool is_sound(const Template::Leaning& leaning) const {
        return cast_.traits.contains(leaning.trait) && is_from(0, leaning.percent, 100);
    }

    [[nodiscard]] bool is_sound(const Template::StatStart& start) const {
        return cast_.stats.contains(start.stat) && start.low >= cast_.stats[start.stat].min &&
               is_from(start.low, start.high, cast_.stats[start.stat].max);
    }

    [[nodiscard]] bool is_sound(const Template& pattern) const {
        return all_sound(pattern.stats) && all_sound(pattern.starts) && all_sound(pattern.traits) &&
               all_sound(pattern.lacks);
    }

    [[nodiscard]] static bool is_sound(const Post& post) {
        return is_from(1, post.slots, CastDefinition::most_slots) &&
               is_from(0, post.queue, CastDefinition::most_slots);
    }

    [[nodiscard]] bool is_sound(const Kind& kind) const {
        return !kind.posts.empty() && kind.posts.size() <= CastDefinition::most_posts &&
               all_sound(kind.posts);
    }

    [[nodiscard]] static bool is_sound(const Animation& /*animation*/) { return true; }
    [[nodiscard]] static bool is_sound(const Var& var) {
        return is_range(var.min, var.max) && is_from(var.min, var.start, var.max);
    }

    [[nodiscard]] bool is_sound(const Expression& expression, KindId kind = {}) const {
        return all_terms(expression, [&](Term term) { return can_read(cast_, host_, term, kind); });
    }

    [[nodiscard]] bool is_sound(const Text& text) const {
        return text.is_sound([&](Term term) { return can_read(cast_, host_, term); });
    }

    [[nodiscard]] static bool reads(const Expression& expression, TermKind kind) {
        return !all_terms(expression, [&](Term term) { return !is(term, kind); });
    }

    [[nodiscard]] bool is_sound(const Relation& relation) const {
        return is_range(relation.min, relation.max) && is_sound(relation.base) &&
               !reads(relation.base, TermKind::relation) && !reads(relation.base, TermKind::situation);
    }

    [[nodiscard]] bool is_sound(const MemoryKind::Colour& colour) const {
        return cast_.relations.contains(colour.relation) && is_range(colour.points, colour.points);
    }

    [[nodiscard]] bool is_sound(const MemoryKind& kind) const {
        return is_sound(kind.text) && is_from(0, kind.importance, 100) &&
               is_from(0, kind.lasts, CastDefinition::longest_span) && all_sound(kind.colours) &&
               are_distinct(kind.colours, &MemoryKind::Colour::relation);
    }

    [[nodiscard]] bool is_sound(const Situation& situation) const {
        return is_sound(situation.condition) && !reads(situation.condition, TermKind::situation);
    }

    [[nodiscard]] bool is_sound(const Influence& influence) const {
        return is_sound(influence.condition) && is_sound(influence.reason) &&
               is_from(-worst_level, influence.wants, worst_level) &&
               is_from(-worst_level, influence.answers, worst_level);
    }

    [[nodiscard]] bool is_sound(const Desire& desire) const {
        return is_sound(desire.value) && is_sound(desire.reason);
    }

    [[nodiscard]] bool is_sound(const Effect& effect, KindId kind) const {
        return can_set(cast_, host_, effect.target, kind) && is_sound(effect.value, kind);
    }

    [[nodiscard]] bool is_sound(const Step& step, KindId kind) const {
        return step.verb <= Step::Verb::act && (step.verb == Step::Verb::wait || host_.can_do(step)) &&
               is_from(0, step.amount, CastDefinition::longest_span) && is_sound(step.condition, kind) &&
               (!step.animation || cast_.animations.contains(step.animation)) &&
               are_amounts(step.changes, -CastDefinition::largest_change, CastDefinition::largest_change) &&
               all_sound(step.effects, kind) && (kind || step.verb != Step::Verb::go || step.subject != 0);
    }

    [[nodiscard]] bool is_sound(const Offer::Consideration& consideration, KindId kind) const {
        return is_name(consideration.name) && is_sound(consideration.percent, kind);
    }

    [[nodiscard]] bool has_a_source(const Offer& offer) const {
        if (offer.is_move()) return !offer.repairs && is_from(-worst_level, offer.answer, worst_level);
        if (offer.refusal_steps > 0) return false;
        if (offer.situation) {
            return !offer.kind && !offer.repairs && cast_.situations.contains(offer.situation);
        }
        return cast_.kinds.contains(offer.kind) && offer.post < cast_.kinds[offer.kind].posts.size();
    }

    [[nodiscard]] bool is_sound(const Offer& offer) const {
        return has_a_source(offer) && are_amounts(offer.advertises, -worst_level, worst_level) &&
               is_sound(offer.condition, offer.kind) &&
               offer.considerations.size() <= CastDefinition::most_considerations &&
               all_sound(offer.considerations, offer.kind) && offer.script.size() > offer.refusal_steps &&
               offer.script.size() <= CastDefinition::most_entries && all_sound(offer.script, offer.kind);
    }

    [[nodiscard]] static bool is_sound(const Settings& all) {
        return std::min({all.day, all.patience, all.idle}) >= 1 && std::min(all.shun_for, all.rethink) >= 0 &&
               std::max({all.day, all.patience, all.idle, all.shun_for, all.rethink}) <=
                   CastDefinition::longest_span &&
               is_from(0, all.threshold, worst_level) && is_from(0, all.spread_at_best, 100) &&
               is_from(all.spread_at_best, all.spread_at_worst, 100) &&
               is_from(0, all.commitment, CastDefinition::most_percent) &&
               is_from(1, all.candidates, CastDefinition::most_candidates) &&
               is_from(1, all.range, CastDefinition::longest_range) && all.decisions.valid() &&
               all.routes.valid() && is_from(0, all.memories, CastDefinition::most_memories) &&
               is_from(0, all.recovery, CastDefinition::longest_span) && is_from(0, all.learning, 100) &&
               is_from(1, all.doubt, CastDefinition::longest_span) &&
               is_from(0, all.playouts, CastDefinition::most_candidates);
    }

    const CastDefinition& cast_;
    const HostChecks& host_;
};

}  // namespace

bool can_read(const CastDefinition& cast, const HostChecks& host, Term term, KindId kind) {
    if (std::max(first_role(term), second_role(term)) >= most_roles) return false;
    if (is_hosts(term)) return host.can_read(without_roles(term));
    switch (static_cast<TermKind>(without_roles(term).kind)) {
        case TermKind::need: return term.first < cast.needs.size();
        case TermKind::trait: return term.first < cast.traits.size();
        case TermKind::object_var:
            return term.first < cast.object_vars.size() &&
                   cast.object_vars[ObjectVarId{term.first}].kind == kind;
        case TermKind::broken:
        case TermKind::users: return static_cast<bool>(kind);
        case TermKind::stat: return term.first < cast.stats.size();
        case TermKind::relation: return term.first < cast.relations.size();
        case TermKind::memory:
        case TermKind::memory_about: return term.first < cast.memories.size();
        case TermKind::situation: return term.first < cast.situations.size();
        default: return without_roles(term).kind <= make_term(TermKind::news).kind;
    }
}

bool can_set(const CastDefinition& cast, const HostChecks& host, Term term, KindId kind) {
    constexpr std::array settable{TermKind::need,         TermKind::object_var, TermKind::broken,
                                  TermKind::stat,         TermKind::relation,   TermKind::memory,
                                  TermKind::memory_about, TermKind::gone};
    if (!can_read(cast, host, term, kind)) return false;
    return is_hosts(term) ? host.can_set(without_roles(term))
                          : std::ranges::any_of(settable, [&](TermKind one) { return is(term, one); });
}

std::optional<std::string> validate(const CastDefinition& cast, const HostChecks& host) {
    return CastInspector(cast, host).first_flaw();
}

std::optional<std::string> validate(const CastDefinition& cast) {
    const auto is_own_var = [&](Term term) { return term.kind == 0 && term.first < cast.own_vars.size(); };
    return validate(cast, {is_own_var, is_own_var, [](const Step& step) {
                               return step.verb == Step::Verb::go && step.subject == 0;
                           }});
}

}  // namespace steelyard::minds
