#include "check/compiled/invariants.hpp"

namespace steelyard::search::symbolic {

Table<StandId, Conditions> invariants_of(CompiledRoom& room, const Conditions& all) {
    Functions& functions = room.functions;
    constexpr std::size_t bytes_of_a_fact = 48;
    room.meter.spend_bytes(room.stands.all.size() * all.size() * bytes_of_a_fact);
    Table<StandId, Conditions> facts(room.stands.all.size(), all);
    std::erase_if(facts[room.start.stand],
                  [&](Function fact) { return functions.evaluate(fact, room.start.values) == 0; });
    for (bool has_given_up = true; has_given_up;) {
        has_given_up = false;
        for (const Transition& transition : room.transitions) {
            const auto may_break = [&](Function fact) {
                room.meter.spend_steps(1);
                const Function before = facts[transition.from].contains(fact) ? fact : Function::one;
                return !functions.implies(functions.both(transition.guard, before),
                                          functions.after(fact, transition.change));
            };
            has_given_up = std::erase_if(facts[transition.to], may_break) > 0 || has_given_up;
        }
    }
    return facts;
}

}  // namespace steelyard::search::symbolic
