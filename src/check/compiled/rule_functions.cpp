#include "check/compiled/rule_functions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/compiled/probe.hpp"
#include "world/logic.hpp"

namespace steelyard::search::symbolic {

RuleFunctions::RuleFunctions(const Encoding& encoding, Functions& functions, SearchMeter& meter)
    : encoding_(encoding),
      stands_(encoding.whereabouts.stands),
      room_(stands_.model.room),
      functions_(functions),
      meter_(meter),
      places_of_pan_(room_.pans.size()),
      gate_of_scale_(room_.scales.size()),
      gate_of_signal_(room_.signals.size()),
      gates_(room_.wiring.gates.size()),
      readers_(encoding.domains.size()) {
    for (const PlaceId place : room_.pan_places) places_of_pan_[room_.places[place].pan].push_back(place);
    make_views();
    compile_gates();
}

void RuleFunctions::make_views() {
    Table<StandId, std::vector<ThingId>> burdens(stands_.all.size());
    for (const ThingId id : room_.things.ids()) {
        const Thing& thing = room_.things[id];
        for (const StandId stand : encoding_.whereabouts.of[id].carried_at) burdens[stand].push_back(id);
        const bool takes_up_room =
            thing.weight > 0 || thing.is_bulky || room_.actors[the_player].slots != no_limit;
        if (!thing.is_kept || !takes_up_room) continue;
        for (std::vector<ThingId>& list : burdens.rows()) list.push_back(id);
    }
    std::map<std::pair<PlaceClassId, std::vector<ThingId>>, View*> known;
    for (const StandId stand : stands_.all.ids()) {
        View*& view =
            known[{stands_.model.place_classes.of[stands_.all[stand].places.front()], burdens[stand]}];
        if (view == nullptr) view = &views_.emplace_back(View{views_.size(), std::move(burdens[stand])});
        view_of_.add(view);
    }
}

/// Gates are compiled in their order, so that a long chain of them needs no recursion.
void RuleFunctions::compile_gates() {
    for (const GateId id : room_.wiring.gates.ids()) {
        const Gate gate = room_.wiring.gates[id];
        if (gate.kind > Gate::Kind::signal) continue;
        (gate.kind == Gate::Kind::scale ? gate_of_scale_[ScaleId{gate.index}]
                                        : gate_of_signal_[SignalId{gate.index}]) = id;
        if (depends_on_view(reads_of(room_, gate))) {
            gates_of_views_.push_back(id);
            continue;
        }
        const Function function = gates_[id].emplace(compile_gate(StandId{0}, id));
        if (gate.kind != Gate::Kind::scale || encoding_.scales[ScaleId{gate.index}] == Encoding::none) {
            continue;
        }
        for (const Level level : functions_.support(function)) readers_[level].push_back(id);
    }
    std::vector<bool> is_done(views_.size());
    for (const StandId stand : stands_.all.ids()) {
        View& view = *view_of_[stand];
        if (is_done[view.number]) continue;
        is_done[view.number] = true;
        for (const GateId id : gates_of_views_) view.gates[id] = compile_gate(stand, id);
    }
}

Function RuleFunctions::compile_gate(StandId stand, GateId id) {
    const Gate gate = room_.wiring.gates[id];
    if (gate.kind == Gate::Kind::signal) return value(stand, room_.signals[SignalId{gate.index}].value);
    return learn(stand, [&](const Probe& probe) {
        return output_of(RoomCircuit<const Probe>{probe}, ScaleId{gate.index});
    });
}

GateId RuleFunctions::id_of(Gate gate) const {
    return gate.kind == Gate::Kind::scale ? gate_of_scale_[ScaleId{gate.index}]
                                          : gate_of_signal_[SignalId{gate.index}];
}

bool RuleFunctions::depends_on_view(const Access& reads) const {
    return reads.load || !reads.actors_on.empty() || !reads.actors_in.empty() ||
           std::ranges::any_of(reads.gates, [this](Gate gate) { return !gates_[id_of(gate)]; });
}

Function RuleFunctions::output(StandId stand, Gate gate) {
    return output(stand, id_of(gate));
}

/// A scale asks about itself while it is being compiled. One that does not remember ignores the answer.
Function RuleFunctions::output(StandId stand, GateId id) {
    if (const std::optional<Function> function = gates_[id]) return *function;
    const auto found = view_of_[stand]->gates.find(id);
    return found != view_of_[stand]->gates.end() ? found->second : Function::zero;
}

Function RuleFunctions::is_on(StandId stand, ScaleId scale) {
    const Level level = encoding_.scales[scale];
    return level != Encoding::none ? variable(level) : output(stand, gate_of_scale_[scale]);
}

/// A scale whose inputs have not changed would give the same answer again, so only the others are looked at.
void RuleFunctions::settle(StandId from, StandId to, Assignments& change) {
    std::set<GateId> awake(gates_of_views_.begin(), gates_of_views_.end());
    for (const auto& [level, function] : change) awake.insert(readers_[level].begin(), readers_[level].end());
    for (const GateId id : awake) {
        const Gate gate = room_.wiring.gates[id];
        const Level level =
            gate.kind == Gate::Kind::scale ? encoding_.scales[ScaleId{gate.index}] : Encoding::none;
        if (level == Encoding::none) continue;
        const Function settled = functions_.after(output(to, id), change);
        if (!change.contains(level) && settled == output(from, id)) continue;
        change[level] = settled;
        awake.insert(std::ranges::upper_bound(readers_[level], id), readers_[level].end());
    }
}

Function RuleFunctions::learn(StandId stand, const Rule& rule, PlaceId place) {
    Probe probe(*this, stand, place ? place : stands_.all[stand].places.front());
    return learn(probe, rule);
}

Function RuleFunctions::learn(Probe& probe, const Rule& rule) {
    meter_.spend_steps(4);
    probe.unsettled.reset();
    const std::int64_t result = rule(probe);
    if (!probe.unsettled) return functions_.constant(result);
    const Function read = *probe.unsettled;
    return functions_.select(read, [&](std::int64_t assumed) {
        probe.assumptions.emplace_back(read, assumed);
        const Function given = learn(probe, rule);
        probe.assumptions.pop_back();
        return given;
    });
}

Function RuleFunctions::value(StandId stand, const Expression& expression) {
    using Operation = Expression::Operation;
    std::vector<Function> stack;
    for (const Expression::Instruction& step : expression.code()) {
        switch (step.operation) {
            case Operation::constant: stack.push_back(functions_.constant(step.constant)); break;
            case Operation::term: stack.push_back(term(stand, step.term)); break;
            case Operation::negate:
                stack.back() = functions_.apply(Operation::subtract, Function::zero, stack.back());
                break;
            case Operation::logical_not: stack.back() = functions_.negation(stack.back()); break;
            default:
                stack.end()[-2] = functions_.apply(step.operation, stack.end()[-2], stack.back());
                stack.pop_back();
        }
    }
    return stack.back();
}

Function RuleFunctions::term(StandId stand, Term term) {
    std::map<Key, Function>& known = depends_on_view(reads_of(room_, term)) ? view_of_[stand]->terms : terms_;
    const Key key{term.kind, term.first, term.second};
    if (const auto found = known.find(key); found != known.end()) return found->second;
    return known[key] = compile_term(stand, term);
}

Function RuleFunctions::compile_term(StandId stand, Term term) {
    // These two add up a read of each place, and would be learned for every combination of those.
    if (!is(term, TermKind::site_has) && !is(term, TermKind::pit_filled)) {
        return learn(stand, [term](const Probe& probe) { return value_of(probe, term, the_player); });
    }
    const bool counts_things = is(term, TermKind::site_has);
    std::vector<Function> parts;
    for (const PlaceId place : room_.sites[SiteId{counts_things ? term.second : term.first}].places) {
        parts.push_back(counts_things ? count(Spot::on(place), ThingId{term.first})
                                      : variable(encoding_.filled[place]));
    }
    return functions_.sum(std::move(parts));
}

Function RuleFunctions::status(StandId stand) {
    std::optional<Function>& known = view_of_[stand]->status;
    if (!known) {
        known = learn(stand, [](const Probe& probe) { return static_cast<std::int64_t>(status_of(probe)); });
    }
    return *known;
}

Function RuleFunctions::by_position(const std::function<Function(StandId)>& at_stand) {
    std::map<Function, std::vector<Encoding::Position>> groups;
    for (const StandId stand : stands_.all.ids()) {
        groups[at_stand(stand)].push_back(encoding_.positions[stand]);
    }
    // The player is always somewhere, so the largest group needs no test.
    const auto largest =
        std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.size(); });
    Function result = largest->first;
    groups.erase(largest);
    for (const auto& [function, positions] : groups) {
        Function is_there = Function::zero;
        for (const auto& [level, value] : positions) {
            is_there = functions_.either(is_there, functions_.equals(level, value));
        }
        result = functions_.choose(is_there, function, result);
    }
    return result;
}

Function RuleFunctions::variable(Level level) {
    return level == Encoding::none ? Function::zero
                                   : functions_.of_variable(level, [](Value value) { return value; });
}

Function RuleFunctions::value(VarId var) {
    return functions_.of_variable(encoding_.vars[var].level,
                                  [&](Value value) { return encoding_.vars[var].low + value; });
}

Function RuleFunctions::count(Spot spot, ThingId id) {
    const Encoding::OfThing& thing = encoding_.things[id];
    if (spot.carrier) {
        if (thing.where != Encoding::none) return functions_.equals(thing.where, Encoding::in_hand);
        if (thing.carried != Encoding::none || room_.things[id].is_block) return variable(thing.carried);
        return functions_.apply(Functions::Operation::subtract, total(id), lying(id));
    }
    if (const std::optional<Value> block = encoding_.value_of_block(id, spot.place)) {
        return functions_.equals(encoding_.cells[spot.place], *block);
    }
    const std::optional<Value> index = encoding_.index_of(id, spot.place);
    if (!index) return Function::zero;
    return thing.where != Encoding::none ? functions_.equals(thing.where, Encoding::first_of_list + *index)
                                         : variable(thing.piles[*index]);
}

Function RuleFunctions::lying(ThingId id) {
    if (const auto known = lying_.find(id); known != lying_.end()) return known->second;
    std::vector<Function> piles;
    for (const PlaceId place : encoding_.whereabouts.of[id].places) {
        piles.push_back(count(Spot::on(place), id));
    }
    return lying_[id] = functions_.sum(std::move(piles));
}

Function RuleFunctions::total(ThingId id) {
    const Encoding::OfThing& thing = encoding_.things[id];
    if (thing.where != Encoding::none) return functions_.negation(functions_.equals(thing.where, 0));
    if (thing.carried == Encoding::none && !room_.things[id].is_block) {
        return functions_.constant(thing.total);
    }
    return functions_.apply(Functions::Operation::add, variable(thing.carried), lying(id));
}

Function RuleFunctions::weight_in(Spot spot, ThingId thing) {
    const Function each = learn(StandId{0}, [thing](const Probe& probe) { return weight_of(probe, thing); });
    return each == Function::zero
               ? each
               : functions_.apply(Functions::Operation::multiply, count(spot, thing), each);
}

Function RuleFunctions::load(StandId stand) {
    View& view = *view_of_[stand];
    if (view.load) return *view.load;
    std::vector<Function> weights;
    weights.reserve(view.burdens.size());
    for (const ThingId thing : view.burdens) weights.push_back(weight_in(Spot::with(the_player), thing));
    return view.load.emplace(functions_.sum(std::move(weights)));
}

Function RuleFunctions::hands_used(StandId stand) {
    std::vector<Function> counts;
    for (const ThingId thing : burdens(stand)) {
        if (room_.things[thing].is_bulky) counts.push_back(count(Spot::with(the_player), thing));
    }
    return functions_.sum(std::move(counts));
}

Function RuleFunctions::pan_weight(PanId pan) {
    if (const auto known = pan_weights_.find(pan); known != pan_weights_.end()) return known->second;
    std::vector<Function> weights;
    for (const PlaceId place : places_of_pan_[pan]) {
        for (const ThingId thing : encoding_.whereabouts.things_at[place]) {
            weights.push_back(weight_in(Spot::on(place), thing));
        }
    }
    return pan_weights_[pan] = functions_.sum(std::move(weights));
}

Function RuleFunctions::is_blocked(PlaceId place) {
    if (encoding_.cells[place] == Encoding::none) return Function::zero;
    return functions_.of_variable(encoding_.cells[place],
                                  [](Value value) { return value >= Encoding::first_of_list ? 1 : 0; });
}

Function RuleFunctions::is_bare(PlaceId place) {
    Function has_any = Function::zero;
    for (const ThingId thing : encoding_.whereabouts.things_at[place]) {
        has_any = functions_.either(has_any, count(Spot::on(place), thing));
    }
    return functions_.negation(has_any);
}

}  // namespace steelyard::search::symbolic
