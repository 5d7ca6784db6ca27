#include "check/engines/samples.hpp"

#include <algorithm>

#include "check/compiled/probe.hpp"
#include "world/changes.hpp"

namespace steelyard::search::symbolic {
namespace {

class Sampler {
public:
    Sampler(StateSpace& space, StateSet set, const std::function<void(const State&)>& visit)
        : space_(space),
          room_(space.room),
          data_(room_.model.room),
          functions_(room_.functions),
          set_(set),
          visit_(visit) {}

    void run() {
        for (const StandId stand : room_.stands.all.ids()) sample_stand(stand);
        for (const ScaleId scale : data_.scales.ids()) sample_scale(scale);
        for (const DoorDefinition& door : data_.doors) sample_anywhere(door.open);
        for (const SignalDefinition& signal : data_.signals) sample_anywhere(signal.value);
        for (const ActionDefinition& action : data_.actions) sample_anywhere(action.condition);
        for (const std::optional<Condition>& condition : {data_.goal.when, data_.goal.lose}) {
            if (condition) sample_anywhere(condition->expression);
        }
        for (Level level = 0; level < functions_.domains().size(); ++level) {
            for (Value value = 0; value < functions_.domains()[level]; ++value) {
                sample(functions_.equals(level, value));
            }
        }
        for (const ThingId thing : data_.things.ids()) sample_each_value(room_.rules.total(thing));
    }

private:
    /// It needs no new state if one that it has shown will do.
    void sample(Function condition) {
        const auto will_do = [&](const std::vector<Value>& values) {
            return functions_.evaluate(condition, values) != 0;
        };
        room_.meter.spend_moves(shown_.size() / 4);
        if (std::ranges::any_of(shown_, will_do)) return;
        // A state that has changed much is likely to come near to any condition that never holds.
        if (auto state = space_.sets.find(set_, condition, space_.origin)) {
            visit_(room_.encoding.without_position(shown_.emplace_back(std::move(*state))));
        }
    }

    void sample_each_value(Function function) {
        for (const std::int64_t value : functions_.range(function)) {
            sample(functions_.apply(Functions::Operation::equal, function, value));
        }
    }

    void sample_anywhere(const Expression& condition) {
        sample(room_.rules.by_position([&](StandId stand) { return room_.rules.value(stand, condition); }));
    }

    void sample_stand(StandId id) {
        const Stands::Stand& stand = room_.stands.all[id];
        const auto [level, value] = room_.encoding.positions[id];
        const auto sample_here = [&](Function condition) {
            sample(functions_.both(functions_.equals(level, value), condition));
        };
        sample_here(Function::one);
        if (data_.goal.when) sample_here(room_.rules.value(id, data_.goal.when->expression));
        for (const PlaceId place : stand.places) {
            for (const Step& step : room_.stands.steps_from(place)) {
                for (const DoorId door : {step.door, data_.places[step.to].door}) {
                    if (door) sample_here(room_.rules.value(id, data_.doors[door].open));
                }
            }
        }
        for (const ActionId action : stand.actions) {
            sample_here(room_.rules.value(id, data_.actions[action].condition));
        }
        for (const TransitionId transition : room_.transitions_from(id)) {
            if (room_.transitions[transition].move.action) sample_here(room_.transitions[transition].guard);
        }
    }

    void sample_scale(ScaleId id) {
        const ScaleDefinition& scale = data_.scales[id];
        const auto learned = [&](const RuleFunctions::Rule& rule) {
            return room_.rules.by_position([&](StandId stand) { return room_.rules.learn(stand, rule); });
        };
        sample(learned([&](const Probe& probe) { return probe.is_on(id); }));
        sample_each_value(learned([&](const Probe& probe) { return load_on(probe, scale).reading(); }));
        if (!scale.after) return;
        sample_anywhere(*scale.after);
        const auto is_right = [&](const Probe& probe) {
            return rule_of(probe, scale).output(load_on(probe, scale), false);
        };
        sample(learned(is_right));
        sample(learned([&](const Probe& probe) { return is_right(probe) && is_enabled(probe, scale); }));
    }

    StateSpace& space_;
    CompiledRoom& room_;
    const RoomData& data_;
    Functions& functions_;
    StateSet set_;
    const std::function<void(const State&)>& visit_;
    std::vector<std::vector<Value>> shown_;
};

}  // namespace

void for_each_sample(StateSpace& space, StateSet set, const std::function<void(const State&)>& visit) {
    Sampler(space, set, visit).run();
}

}  // namespace steelyard::search::symbolic
