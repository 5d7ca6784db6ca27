#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "content/room/common.hpp"

namespace steelyard::content {
namespace {

/// The least and the most that a value can be.
using Interval = std::pair<std::int64_t, std::int64_t>;

constexpr Interval any_value{INT64_MIN, INT64_MAX};
constexpr Interval yes_or_no{0, 1};

Interval interval_of(Expression::Operation operation, Interval left, Interval right) {
    using Operation = Expression::Operation;
    if (operation <= Operation::greater_or_equal) return yes_or_no;
    if (operation == Operation::remainder && right.first > 0) return {INT64_MIN, right.second - 1};
    if (operation == Operation::remainder || operation == Operation::divide) return any_value;
    // The rest have their extremes at the corners.
    return std::minmax({Expression::combine(operation, left.first, right.first),
                        Expression::combine(operation, left.first, right.second),
                        Expression::combine(operation, left.second, right.first),
                        Expression::combine(operation, left.second, right.second)});
}

/// Takes every var with no `max` for a flag, and makes counters of them until no rule can overflow a flag. A
/// counter that could have been a flag plays the same, so it may err that way.
class CounterFinder {
public:
    void add_var(Term term, VarDefinition& var) {
        const bool is_open = var.max == unwritten_max;
        if (is_open) var.max = 1;
        vars_.emplace(key_of(term), Entry{var.min, &var.max, is_open});
        add_start(term, var.start);
    }

    void add_start(Term term, std::int64_t value) {
        if (value > 1) make_counter(term);
    }

    /// The effects must outlive the finder.
    void add_rules(std::span<const Effect> effects) {
        for (const Effect& effect : effects) {
            if (effect.adds()) make_counter(effect.target);
            if (is_a_flag(effect.target)) assignments_.emplace_back(effect.target, &effect.value);
        }
    }

    void add_cast(minds::CastDefinition& cast) {
        for (const StatId stat : cast.stats.ids()) {
            add_var(make_term(TermKind::stat, stat.index()), cast.stats[stat]);
        }
        for (const minds::ObjectVarId var : cast.object_vars.ids()) {
            add_var(make_term(TermKind::object_var, var.index()), cast.object_vars[var]);
        }
        for (const minds::Template& pattern : cast.templates) {
            for (const auto& [stat, low, high] : pattern.stats) {
                add_start(make_term(TermKind::stat, stat.index()), high);
            }
        }
        cast.for_each_step([this](const minds::Step& step) { add_rules(step.effects); });
    }

    /// An assignment is looked at again only when a var that it reads has become a counter.
    void finish() {
        std::map<Key, std::vector<std::size_t>> readers;
        std::set<std::size_t> waiting;
        for (std::size_t index = 0; index < assignments_.size(); ++index) {
            for_each_term(*assignments_[index].second,
                          [&](Term term) { readers[key_of(term)].push_back(index); });
            waiting.insert(index);
        }
        while (!waiting.empty()) {
            for (const std::size_t index : std::exchange(waiting, {})) {
                const auto [target, value] = assignments_[index];
                if (!is_a_flag(target) || interval_of(*value).second <= 1) continue;
                make_counter(target);
                const std::vector<std::size_t>& affected = readers[key_of(target)];
                waiting.insert(affected.begin(), affected.end());
            }
        }
    }

private:
    using Key = std::pair<std::uint32_t, std::uint32_t>;
    using Assignment = std::pair<Term, const Expression*>;

    struct Entry {
        std::int64_t min = 0;
        std::int64_t* max = nullptr;
        /// It has no `max` written, and nothing has yet been found to take it above 1.
        bool is_open = false;
    };

    [[nodiscard]] static Key key_of(Term term) { return {without_roles(term).kind, term.first}; }

    [[nodiscard]] bool is_a_flag(Term term) const {
        const auto found = vars_.find(key_of(term));
        return found != vars_.end() && found->second.is_open;
    }

    void make_counter(Term term) {
        if (!is_a_flag(term)) return;
        Entry& var = vars_.at(key_of(term));
        *var.max = RoomDefinition::max_number;
        var.is_open = false;
    }

    [[nodiscard]] Interval interval_of(Term term) const {
        const auto found = vars_.find(key_of(term));
        if (found != vars_.end()) return {found->second.min, *found->second.max};
        return is(term, TermKind::scale) || is(term, TermKind::player_at) ? yes_or_no : any_value;
    }

    [[nodiscard]] Interval interval_of(const Expression& expression) const {
        using Operation = Expression::Operation;
        std::vector<Interval> stack;
        for (const auto& [operation, term, constant] : expression.code()) {
            if (operation == Operation::constant) {
                stack.emplace_back(constant, constant);
            } else if (operation == Operation::term) {
                stack.push_back(interval_of(term));
            } else if (operation == Operation::negate) {
                stack.back() = content::interval_of(Operation::subtract, {0, 0}, stack.back());
            } else if (operation == Operation::logical_not) {
                stack.back() = yes_or_no;
            } else {
                const Interval right = stack.back();
                stack.pop_back();
                stack.back() = content::interval_of(operation, stack.back(), right);
            }
        }
        return stack.back();
    }

    std::map<Key, Entry> vars_;
    std::vector<Assignment> assignments_;
};

}  // namespace

void settle_counters(RoomDefinition& room) {
    const auto term_of = [](VarId var) { return make_term(TermKind::var, var.index()); };
    CounterFinder finder;
    for (const VarId var : room.vars.ids()) finder.add_var(term_of(var), room.vars[var]);
    for (const Decay& decay : room.decays) finder.add_start(term_of(decay.var), decay.down_to);
    for (const ActionDefinition& action : room.actions) finder.add_rules(action.assignments());
    finder.add_cast(room.cast);
    for (const story::StoryEvent& event : room.story.events) finder.add_rules(event.effects);
    finder.finish();
}

void settle_counters(minds::CastDefinition& cast) {
    CounterFinder finder;
    for (std::uint32_t var = 0; var < cast.own_vars.size(); ++var) {
        finder.add_var(make_term(TermKind::var, var), cast.own_vars[var]);
    }
    finder.add_cast(cast);
    finder.finish();
}

}  // namespace steelyard::content
