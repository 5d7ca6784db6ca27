#pragma once

#include <map>

#include "check/compiled/transitions.hpp"

namespace steelyard::search::symbolic {

/// Adds the changes of `world/changes.hpp`, `reset.hpp` and `time.hpp` to a transition, one after another.
class Changes {
public:
    /// The rules must outlive it.
    explicit Changes(RuleFunctions& rules);

    void move_things(Transition& transition, ThingId thing, Spot from, Spot to, Count count);
    void fill(Transition& transition, PlaceId pit);
    /// The player does it at the stand where the transition has got to, which must be settled.
    void do_action(Transition& transition, const ActionDefinition& action);
    /// Resets one room of a zone, or everything if `only` is null.
    void reset(Transition& transition, const ZoneRoom* only);
    /// Lets one tick pass, with the player at that stand. Then settle it.
    void let_decay(Transition& transition, StandId stand);

private:
    /// What a function is after the changes so far.
    [[nodiscard]] Function now(const Transition& transition, Function function) {
        return functions_.after(function, transition.change);
    }
    void add_count(Transition& transition, ThingId id, Spot spot, Count count);
    void set_var(Transition& transition, VarId var, Function value);
    /// Starts a thing's decay again where the condition holds.
    void renew(Transition& transition, ThingId thing, Function condition);
    void destroy_carried(Transition& transition, ThingId id);
    void remove_all(Transition& transition, ThingId id);
    void open_pit(Transition& transition, PlaceId pit);
    [[nodiscard]] Assignments one_tick(StandId stand);

    RuleFunctions& rules_;
    Functions& functions_;
    const Encoding& encoding_;
    const Model& model_;
    const RoomData& room_;
    /// By the number of a view.
    std::map<std::size_t, Assignments> ticks_;
};

}  // namespace steelyard::search::symbolic
