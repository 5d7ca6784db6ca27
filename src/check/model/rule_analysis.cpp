#include "check/model/rule_analysis.hpp"

#include "world/design_notes.hpp"

namespace steelyard::search {

RuleAnalysis::RuleAnalysis(const RoomData& room) {
    // The description shows every expression and optional key, so none can be overlooked.
    struct Collector final : MemberVisitor {
        Collector(const RoomData& in, RuleAnalysis& into) : room(in), analysis(into) {}
        void uses(Mechanic mechanic, bool is_used) override {
            if (is_used) analysis.mechanics.add(mechanic);
        }
        void expression(Expression& value, const Key& /*key*/) override {
            analysis.reads.add_reads(room, value);
            analysis.code_size += value.code().size();
        }

        const RoomData& room;
        RuleAnalysis& analysis;
    } collector(room, *this);
    with_expectations(room)(collector);

    for (const Gate gate : room.wiring.gates) reads.add_reads(room, gate);
    for (const ThingRecord& record : room.records) writes.vars.push_back(record.var);
    for (const ActionDefinition& action : room.actions) {
        if (action.is_trigger) reads.actors_in.push_back(action.at);
        for (const Effect& effect : action.effects) {
            reads.add_reads(room, effect);
            writes.add_writes(room, effect);
        }
    }
    // What an actor can carry depends on the gear that it has.
    reads.things.insert(reads.things.end(), room.gear.begin(), room.gear.end());
    for (const Decay& decay : room.decays) {
        decay.thing ? writes.weights.push_back(decay.thing) : writes.vars.push_back(decay.var);
    }
    mechanics.add(reads.mechanics);
    mechanics.add(writes.mechanics);
}

}  // namespace steelyard::search
