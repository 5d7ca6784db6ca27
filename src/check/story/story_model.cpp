#include "check/story/story_model.hpp"

#include <algorithm>
#include <ranges>

#include "check/story/value_classes.hpp"

namespace steelyard::search::quest {
namespace {

/// Beyond this level, only time gets finer.
constexpr int last_level_of_counts = 4;
constexpr std::uint32_t most_ticket_slots = 6;
/// `locate` tries each combination of so many overflows.
constexpr std::size_t most_overflows_tried = 8;

}  // namespace

StoryModel::StoryModel(const Slice& slice, const Precision& precision, const World* root,
                       const Expression* avoid, SearchMeter& meter)
    : variables(slice, precision, meter),
      functions(variables.domains(), meter),
      sets(functions, meter),
      terms(variables, functions),
      meter_(meter),
      programs_(functions, sets, meter),
      programs_of_(variables, functions, terms, programs_) {
    if (avoid != nullptr) is_allowed_ = functions.negation(terms.holds(*avoid).low);
    start_ = sets.where(starts(root), is_allowed_);
    explore();
    for (const Variable& variable : variables.all()) {
        if (variable.key.kind == Key::Kind::overflow &&
            sets.where(reached_, terms.is_set(variable.key).high) != StateSet::empty) {
            overflows_.push_back(variable.key);
        }
    }
}

StateSet StoryModel::starts(const World* root) {
    const auto state = variables.state_of(root != nullptr ? *root : variables.slice.analysis.start);
    if (!state) throw symbolic::NotCompilable{};
    symbolic::Relations::Choices drawn;
    for (const Variable& variable : variables.all()) {
        if (root != nullptr || variable.start.is_exact()) continue;
        drawn[variables.level_of(variable.key)] =
            terms.encoded(variable.key, terms.math.constant(variable.start));
    }
    return programs_.after(programs_.assign(drawn), sets.only(*state));
}

/// Each move is made for as long as it adds anything, and time is let pass after each. So a side quest is
/// explored to its end before the next, and the sets stay close to products, which are small as diagrams.
void StoryModel::explore() {
    reached_ = start_;
    let_time_pass(start_);
    for (StateSet before = StateSet::empty; std::exchange(before, reached_) != reached_;) {
        for (const StoryMove& move : moves()) {
            for (StateSet from = StateSet::empty; std::exchange(from, reached_) != reached_;) {
                let_time_pass(programs_.after(move.program, from));
            }
        }
    }
}

void StoryModel::let_time_pass(StateSet states) {
    while ((states = sets.subtract(states, before_ticks_)) != StateSet::empty) {
        before_ticks_ = sets.unite(before_ticks_, states);
        states = sets.where(programs_.after(programs_of_.tick, states), is_allowed_);
        reached_ = sets.unite(reached_, states);
    }
}

StateSet StoryModel::one_step_after(StateSet states, const StoryMove* move) {
    return programs_.after(programs_of_.tick,
                           move != nullptr ? programs_.after(move->program, states) : states);
}

StateSet StoryModel::one_step_before(StateSet target, const StoryMove* move) {
    constexpr auto mode = Programs::Mode::possibly;
    const StateSet ticking = sets.intersect(programs_.before(programs_of_.tick, target, mode), before_ticks_);
    return sets.intersect(reached_,
                          move != nullptr ? programs_.before(move->program, ticking, mode) : ticking);
}

StateSet StoryModel::committing_to(StateSet target, const StoryMove& move) {
    constexpr auto mode = Programs::Mode::possibly;
    const StateSet escaping = programs_.before(programs_of_.tick, sets.subtract(reached_, target), mode);
    return sets.intersect(reached_,
                          programs_.before(move.program, sets.subtract(before_ticks_, escaping), mode));
}

Approach StoryModel::possibly_reaching(StateSet target) {
    constexpr auto mode = Programs::Mode::possibly;
    Approach approach{StateSet::empty};
    StateSet ticking = StateSet::empty;
    const auto add = [&](StateSet states) {
        while ((states = sets.subtract(sets.intersect(states, reached_), approach.back())) !=
               StateSet::empty) {
            meter_.spend_bytes(2 * sizeof(StateSet));
            approach.push_back(sets.unite(approach.back(), states));
            states = sets.intersect(programs_.before(programs_of_.tick, states, mode), before_ticks_);
            ticking = sets.unite(ticking, states);
        }
    };
    add(target);
    for (std::size_t before = 0; std::exchange(before, approach.size()) != approach.size();) {
        for (const StoryMove& move : std::views::reverse(moves())) {
            for (StateSet from = StateSet::empty; std::exchange(from, ticking) != ticking;) {
                add(programs_.before(move.program, from, mode));
            }
        }
    }
    return approach;
}

/// The next period is sure to come. So a player can wait for it, as long as the ticks before it are harmless.
StateSet StoryModel::surely_by_next_period(StateSet target) {
    constexpr auto mode = Programs::Mode::surely;
    StateSet waiting = sets.subtract(sets.where(reached_, terms.has_status(Status::playing).low), target);
    waiting = sets.subtract(waiting, sets.subtract(sets.where(waiting, programs_of_.period_may_end),
                                                   programs_.before(programs_of_.next_period, target, mode)));
    for (StateSet before = StateSet::empty;
         waiting != StateSet::empty && std::exchange(before, waiting) != waiting;) {
        waiting = sets.intersect(
            waiting, programs_.before(programs_of_.within_period, sets.unite(waiting, target), mode));
    }
    return waiting;
}

StateSet StoryModel::surely_reaching(StateSet target, StateSet wanted) {
    constexpr auto mode = Programs::Mode::surely;
    StateSet found = StateSet::empty;
    StateSet ticking = StateSet::empty;
    const auto add = [&](StateSet states) {
        const StateSet before = found;
        found = sets.unite(found, sets.intersect(states, reached_));
        if (found == before) return false;
        ticking = sets.intersect(programs_.before(programs_of_.tick, found, mode), before_ticks_);
        return true;
    };
    const auto add_with_waits = [&](StateSet states) {
        if (!add(states)) return false;
        while (add(ticking) || (!variables.time.is_exact() && add(surely_by_next_period(found)))) {
        }
        return true;
    };
    const auto is_enough = [&] { return sets.subtract(wanted, found) == StateSet::empty; };
    // As in `explore`, each move is followed to its end before the next, which keeps the sets small.
    add_with_waits(target);
    for (StateSet before = StateSet::empty; std::exchange(before, found) != found && !is_enough();) {
        for (const StoryMove& move : std::views::reverse(moves())) {
            while (add_with_waits(programs_.before(move.program, ticking, mode))) {
            }
        }
    }
    return found;
}

/// A model may still allow for more copies of a follow-up when a real world has none left.
std::optional<std::vector<Value>> StoryModel::locate(const World& world) const {
    const std::optional<std::vector<Value>> counted = variables.state_of(world);
    if (!counted) return std::nullopt;
    const std::size_t tried = std::min(overflows_.size(), most_overflows_tried);
    for (std::size_t lost = 0; lost < (std::size_t{1} << tried); ++lost) {
        meter_.spend_moves(2 * counted->size());
        std::vector<Value> state = *counted;
        for (std::size_t at = 0; at < tried; ++at) {
            if (((lost >> at) & 1U) != 0) state[variables.level_of(overflows_[at])] = 1;
        }
        if (sets.contains(reached_, state)) return state;
    }
    return std::nullopt;
}

bool StoryModel::has_vague_values() {
    return std::ranges::any_of(variables.all(), [&](const Variable& variable) {
        if (variable.classes.empty()) return false;
        const Function is_vague = functions.of_variable(variables.level_of(variable.key), [&](Value value) {
            return variable.classes[value].is_exact() ? 0 : 1;
        });
        return sets.where(reached_, is_vague) != StateSet::empty;
    });
}

std::optional<Precision> StoryModel::finer() {
    if (variables.precision.is_rough) return Precision{};
    Precision next = variables.precision;
    ++next.level;
    for (const Key& overflow : overflows_) {
        const auto slots = static_cast<std::uint32_t>(
            variables.slots_of(StoryEventId{overflow.index}, overflow.cast).size());
        next.slots[StoryEventId{overflow.index}] =
            std::min(most_ticket_slots, variables.time.is_exact() ? 2 * slots : slots + 1);
    }
    const bool tells_more = !variables.time.is_finest() || next.slots != variables.precision.slots ||
                            (next.level <= last_level_of_counts && has_vague_values());
    return tells_more ? std::optional(next) : std::nullopt;
}

}  // namespace steelyard::search::quest
