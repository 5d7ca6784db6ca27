#include "check/engines/samples.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

#include "check/certain.hpp"
#include "check/compiled/probe.hpp"
#include "world/changes.hpp"

namespace steelyard::search::symbolic {
namespace {

class Sampler {
public:
    Sampler(StateSpace& space, StateSet set, const CompiledEngine::Observer& visit)
        : space_(space),
          room_(space.room),
          data_(room_.model.room),
          functions_(room_.functions),
          set_(set),
          visit_(visit),
          nodes_(functions_.domains().size()) {
        std::unordered_set<StateSet> seen{StateSet::end};
        for (std::vector<StateSet> pending{set}; !pending.empty();) {
            const StateSet node = pending.back();
            pending.pop_back();
            if (!seen.insert(node).second) continue;
            room_.meter.spend_steps(1);
            nodes_[space.sets.level(node)].push_back(node);
            const StateSets::Edges edges = space.sets.edges(node);
            for (std::size_t at = 0; at < edges.size(); ++at) pending.push_back(edges[at].child);
        }
    }

    void run() {
        for (const StandId stand : room_.stands.all.ids()) sample_stand(stand);
        for (const ScaleId scale : data_.scales.ids()) sample_scale(scale);
        for (const DoorDefinition& door : data_.doors) sample_anywhere(door.open);
        for (const SignalDefinition& signal : data_.signals) sample_anywhere(signal.value);
        for (const ActionDefinition& action : data_.actions) sample_anywhere(action.condition);
        for (const std::optional<Condition>& condition : {data_.goal.when, data_.goal.lose}) {
            if (condition) sample_anywhere(condition->expression);
        }
        std::set<std::pair<Level, Value>> positions;
        for (const auto [level, value] : room_.encoding.positions) positions.emplace(level, value);
        for (Level level = 0; level < functions_.domains().size(); ++level) {
            for (Value value = 0; value < functions_.domains()[level]; ++value) {
                if (!positions.contains({level, value})) sample(functions_.equals(level, value));
            }
        }
        for (const ThingId thing : data_.things.ids()) sample_each_value(room_.rules.total(thing));
    }

private:
    /// A state that has been shown, with the player at each stand that they can walk to.
    struct Sample {
        std::vector<Value> with_position;
        std::vector<Value> values;
        std::vector<bool> is_in_reach;
    };

    /// It needs no new state if one that it has shown will do.
    void sample(Function condition) {
        room_.meter.spend_moves(shown_.size() / 4);
        const auto will_do = [&](const Sample& one) {
            return functions_.evaluate(condition, one.with_position) != 0;
        };
        if (std::ranges::none_of(shown_, will_do)) show_one(condition);
    }

    /// Returns whether the condition holds in any state with the player at that stand.
    bool sample_at(StandId stand, Function condition) {
        room_.meter.spend_moves(shown_.size() / 4);
        const auto will_do = [&](const Sample& one) {
            return one.is_in_reach[stand.index()] && functions_.evaluate(condition, one.values) != 0;
        };
        const auto [level, value] = room_.encoding.positions[stand];
        return std::ranges::any_of(shown_, will_do) ||
               show_one(functions_.both(functions_.equals(level, value), condition));
    }

    /// A state that has changed much is likely to come near to any condition that never holds.
    bool show_one(Function condition) {
        // Most conditions never hold, and the levels above what they read have no say in that.
        const std::span<const StateSet> whole(&set_, 1);
        const auto nodes = functions_.is_constant(condition) ? whole : nodes_[functions_.level(condition)];
        if (!space_.sets.find(nodes, condition, space_.origin)) return false;
        std::vector<Value> found = certain(space_.sets.find(whole, condition, space_.origin));
        const auto [first, values] = room_.encoding.without_position(found);
        std::vector<bool> is_in_reach(room_.stands.all.size());
        std::vector<StandId> region{first};
        is_in_reach[first.index()] = true;
        for (std::size_t head = 0; head < region.size(); ++head) {
            room_.meter.spend_moves(1);
            if (room_.status_of(region[head], values) != Status::playing) continue;
            for (const TransitionId id : room_.transitions_from(region[head])) {
                const Transition& move = room_.transitions[id];
                if (is_in_reach[move.to.index()] || !move.change.empty() || !room_.is_enabled(move, values)) {
                    continue;
                }
                is_in_reach[move.to.index()] = true;
                region.push_back(move.to);
            }
        }
        visit_(values, region);
        shown_.push_back({std::move(found), values, std::move(is_in_reach)});
        return true;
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
        if (!sample_at(id, Function::one)) return;
        if (data_.goal.when) sample_at(id, room_.rules.value(id, data_.goal.when->expression));
        for (const PlaceId place : stand.places) {
            for (const Step& step : room_.stands.steps_from(place)) {
                for (const DoorId door : {step.door, data_.places[step.to].door}) {
                    if (door) sample_at(id, room_.rules.value(id, data_.doors[door].open));
                }
            }
        }
        for (const ActionId action : stand.actions) {
            sample_at(id, room_.rules.value(id, data_.actions[action].condition));
        }
        for (const TransitionId transition : room_.transitions_from(id)) {
            if (room_.transitions[transition].move.action) sample_at(id, room_.transitions[transition].guard);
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
    const CompiledEngine::Observer& visit_;
    /// The nodes of the set, by level.
    std::vector<std::vector<StateSet>> nodes_;
    std::vector<Sample> shown_;
};

}  // namespace

void for_each_sample(StateSpace& space, StateSet set, const CompiledEngine::Observer& visit) {
    Sampler(space, set, visit).run();
}

}  // namespace steelyard::search::symbolic
