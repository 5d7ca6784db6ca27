#include "check/compiled/reversibility.hpp"

#include <algorithm>
#include <ranges>

#include "check/compiled/invariants.hpp"
#include "check/compiled/probe.hpp"
#include "world/carrying.hpp"

namespace steelyard::search::symbolic {
namespace {

/// What is put down can be taken again only if the player was not overloaded, and a way back can be retraced
/// only if its door is still open.
Conditions useful_facts(CompiledRoom& room) {
    Conditions facts{Function::one};
    for (const StandId stand : room.stands.all.ids()) {
        const Function limit = room.rules.learn(
            stand, [](const Probe& probe) { return hard_limit(carry_rules_of(probe, the_player)); });
        facts.insert(
            room.functions.apply(Functions::Operation::less_or_equal, room.rules.load(stand), limit));
    }
    for (const Transition& transition : room.transitions) {
        if (!transition.is_action()) facts.insert(transition.guard);
    }
    return facts;
}

/// The transitions that might take one back.
auto opposites_of(const CompiledRoom& room, const Transition& forth) {
    return room.transitions_from(forth.to) | std::views::filter([&room, &forth](TransitionId id) {
               const Transition& back = room.transitions[id];
               return &back != &forth && back.to == forth.from && back.move.thing == forth.move.thing;
           });
}

/// Where a transition ends the room, or can be followed by another that puts back every variable.
Function is_harmless(CompiledRoom& room, const Transition& forth) {
    Functions& functions = room.functions;
    Function result = functions.after(room.rules.status(forth.to), forth.change);
    for (const TransitionId id : opposites_of(room, forth)) {
        const Transition& back = room.transitions[id];
        Function undoes = functions.after(back.guard, forth.change);
        for (const auto& [level, function] : functions.then(forth.change, back.change)) {
            undoes = functions.both(
                undoes, functions.apply(Functions::Operation::equal, function, room.rules.variable(level)));
        }
        result = functions.either(result, undoes);
    }
    return result;
}

}  // namespace

bool is_reversible(CompiledRoom& room) {
    const auto is_one_way = [&](const Transition& forth) {
        return forth.move.verb == Command::Verb::reset ||
               (forth.move.verb == Command::Verb::push && room.model.room.is_map()) ||
               (opposites_of(room, forth).empty() &&
                !room.functions.implies(forth.guard, is_harmless(room, forth)));
    };
    if (std::ranges::any_of(room.transitions, is_one_way)) return false;
    const Table<StandId, Conditions> facts = invariants_of(room, useful_facts(room));
    return std::ranges::all_of(room.transitions, [&](const Transition& forth) {
        const Function harmless = is_harmless(room, forth);
        return std::ranges::any_of(facts[forth.from], [&](Function fact) {
            return room.functions.implies(room.functions.both(forth.guard, fact), harmless);
        });
    });
}

}  // namespace steelyard::search::symbolic
