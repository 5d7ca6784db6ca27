#include "minds/flaws.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "rules/lexer.hpp"

namespace steelyard::minds {
namespace {

constexpr bool is_from(std::int64_t low, std::int64_t value, std::int64_t high) {
    return value >= low && value <= high;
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

    [[nodiscard]] bool is_sound(const Template& pattern) const {
        return all_sound(pattern.starts) && all_sound(pattern.traits) && all_sound(pattern.lacks);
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
    [[nodiscard]] static bool is_sound(const Var& var) { return is_from(var.min, var.start, var.max); }

    [[nodiscard]] bool is_sound(Term term, KindId kind) const {
        if (is_hosts(term)) return host_.can_read(term);
        if (is(term, TermKind::need)) return term.first < cast_.needs.size();
        if (is(term, TermKind::trait)) return term.first < cast_.traits.size();
        if (!is(term, TermKind::object_var)) return term.kind <= make_term(TermKind::hour).kind;
        return term.first < cast_.object_vars.size() &&
               cast_.object_vars[ObjectVarId{term.first}].kind == kind;
    }

    [[nodiscard]] bool is_sound(const Expression& expression, KindId kind) const {
        return std::ranges::all_of(expression.code(), [&](const Expression::Instruction& step) {
            return step.operation != Expression::Operation::term || is_sound(step.term, kind);
        });
    }

    [[nodiscard]] bool is_sound(const Step::Assignment& assignment, KindId kind) const {
        const Term target = assignment.target;
        const bool can_be_set = is_hosts(target)
                                    ? host_.can_set(target)
                                    : is(target, TermKind::object_var) || is(target, TermKind::broken);
        return can_be_set && is_sound(target, kind) && is_sound(assignment.value, kind);
    }

    [[nodiscard]] bool is_sound(const Step& step, KindId kind) const {
        return step.verb <= Step::Verb::act && (step.verb == Step::Verb::wait || host_.can_do(step)) &&
               is_from(0, step.amount, CastDefinition::longest_span) && is_sound(step.condition, kind) &&
               (!step.animation || cast_.animations.contains(step.animation)) &&
               are_amounts(step.changes, -CastDefinition::largest_change, CastDefinition::largest_change) &&
               all_sound(step.set, kind);
    }

    [[nodiscard]] bool is_sound(const Offer::Consideration& consideration, KindId kind) const {
        return is_name(consideration.name) && is_sound(consideration.percent, kind);
    }

    [[nodiscard]] bool is_sound(const Offer& offer) const {
        return cast_.kinds.contains(offer.kind) && offer.post < cast_.kinds[offer.kind].posts.size() &&
               are_amounts(offer.advertises, -worst_level, worst_level) &&
               is_sound(offer.condition, offer.kind) &&
               offer.considerations.size() <= CastDefinition::most_considerations &&
               all_sound(offer.considerations, offer.kind) && !offer.script.empty() &&
               offer.script.size() <= CastDefinition::most_entries && all_sound(offer.script, offer.kind);
    }

    [[nodiscard]] static bool is_sound(const Settings& all) {
        return std::min({all.day, all.patience, all.idle}) >= 1 && std::min(all.memory, all.rethink) >= 0 &&
               std::max({all.day, all.patience, all.idle, all.memory, all.rethink}) <=
                   CastDefinition::longest_span &&
               is_from(0, all.threshold, worst_level) && is_from(0, all.spread_at_best, 100) &&
               is_from(all.spread_at_best, all.spread_at_worst, 100) &&
               is_from(0, all.commitment, CastDefinition::most_percent) &&
               is_from(1, all.candidates, CastDefinition::most_candidates) &&
               is_from(1, all.range, CastDefinition::longest_range) && all.decisions.valid() &&
               all.routes.valid();
    }

    const CastDefinition& cast_;
    const HostChecks& host_;
};

}  // namespace

std::optional<std::string> flaw_in(const CastDefinition& cast, const HostChecks& host) {
    return CastInspector(cast, host).first_flaw();
}

std::optional<std::string> flaw_in(const CastDefinition& cast) {
    const auto is_own_var = [&](Term term) { return term.kind == 0 && term.first < cast.own_vars.size(); };
    return flaw_in(cast, {is_own_var, is_own_var,
                          [](const Step& step) { return step.verb == Step::Verb::go && step.subject == 0; }});
}

}  // namespace steelyard::minds
