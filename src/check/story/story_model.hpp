#pragma once

#include "check/story/tick_programs.hpp"

namespace steelyard::search::quest {

/// Sets of states that grow toward all that can reach a target. Each state of one set has a step into the set
/// before, so the index of the first set with a state measures how far it has to go.
using Approach = std::vector<StateSet>;

/// A slice of a story at one precision, with all the states that it can reach between ticks. Whatever a real
/// world can do, the model can do too. So what it cannot reach is impossible, and what it surely can is real.
class StoryModel {
public:
    /// It starts from the state of `root`, or if that is null from the start with any seed. It never enters a
    /// state in which `avoid` surely holds. It throws `NotCompilable` or `LimitReached`. The slice and the
    /// meter must outlive it.
    StoryModel(const Slice& slice, const Precision& precision, const World* root, const Expression* avoid,
               SearchMeter& meter);

    [[nodiscard]] StateSet start() const { return start_; }
    [[nodiscard]] StateSet reached() const { return reached_; }
    [[nodiscard]] std::span<const StoryMove> moves() const { return programs_of_.moves; }

    /// The states from which some commands, draws and turns of doubt lead to the target.
    [[nodiscard]] Approach possibly_reaching(StateSet target);
    /// States from which some commands and draws lead to the target, however each doubt turns out. It stops
    /// early once it has all of `wanted`.
    [[nodiscard]] StateSet surely_reaching(StateSet target, StateSet wanted);
    /// The states from which one tick may lead into a set, after a move or after none.
    [[nodiscard]] StateSet one_step_before(StateSet target, const StoryMove* move);
    /// The states from which a move may make it certain that its tick leads into a set.
    [[nodiscard]] StateSet committing_to(StateSet target, const StoryMove& move);
    /// The states that one tick may lead to, after a move or after none.
    [[nodiscard]] StateSet one_step_after(StateSet states, const StoryMove* move);

    /// A reached state that stands for a real world's, if there is one.
    [[nodiscard]] std::optional<std::vector<Value>> locate(const World& world) const;
    /// The next precision, unless that would tell no more apart.
    [[nodiscard]] std::optional<Precision> finer();

    const Variables variables;
    symbolic::Functions functions;
    symbolic::StateSets sets;
    StoryTerms terms;

private:
    [[nodiscard]] StateSet starts(const World* root);
    void explore();
    /// Adds all that ticks lead to from some states that are about to have one.
    void let_time_pass(StateSet states);
    [[nodiscard]] StateSet surely_by_next_period(StateSet target);
    [[nodiscard]] bool has_vague_values();

    SearchMeter& meter_;
    Programs programs_;
    const TickPrograms programs_of_;
    Function is_allowed_ = Function::one;
    StateSet start_ = StateSet::empty;
    StateSet reached_ = StateSet::empty;
    /// The states in which a tick can begin: those that are reached, and those just after a command.
    StateSet before_ticks_ = StateSet::empty;
    /// The follow-ups whose copies can overflow their slots.
    std::vector<Key> overflows_;
};

}  // namespace steelyard::search::quest
