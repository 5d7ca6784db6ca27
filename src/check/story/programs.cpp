#include "check/story/programs.hpp"

#include <algorithm>

namespace steelyard::search::quest {
namespace {

constexpr Truth always{Function::one, Function::one};

}  // namespace

using symbolic::Level;

void Programs::Footprint::add(const Footprint& other) {
    uses.insert(other.uses.begin(), other.uses.end());
    writes.insert(other.writes.begin(), other.writes.end());
}

bool Programs::Footprint::conflicts_with(const Footprint& other) const {
    return std::ranges::any_of(writes, [&](Level level) { return other.uses.contains(level); }) ||
           std::ranges::any_of(other.writes, [&](Level level) { return uses.contains(level); });
}

Programs::Programs(symbolic::Functions& functions, symbolic::StateSets& sets, SearchMeter& meter)
    : functions_(functions),
      sets_(sets),
      meter_(meter),
      relations_(functions, meter),
      images_(sets, relations_, meter, {}),
      results_(meter),
      nodes_(2) {
    for (StateSet all = sets.everything(); all != StateSet::end; all = sets.edges(all)[0].child) {
        everything_.push_back(all);
        children_.emplace_back(sets.edges(all).size());
    }
}

Program Programs::add(Node added) {
    constexpr std::size_t bytes_of_a_level = 96;
    for (const Arm& arm : added.arms) {
        added.footprint.add(footprint_of(arm));
        added.has_doubt = added.has_doubt || !arm.when.is_exact();
    }
    meter_.spend_steps(added.footprint.uses.size());
    meter_.spend_bytes(sizeof(Node) + (added.footprint.uses.size() * bytes_of_a_level));
    nodes_.push_back(std::move(added));
    return Program{static_cast<std::uint32_t>(nodes_.size() - 1)};
}

void Programs::add_reads(Function function, Footprint& footprint) const {
    if (functions_.is_constant(function)) return;
    for (const Level level : functions_.support(function)) footprint.uses.insert(level);
}

Programs::Footprint Programs::footprint_of(const Arm& arm) const {
    Footprint footprint = node(arm.body).footprint;
    add_reads(arm.when.low, footprint);
    if (!arm.when.is_exact()) add_reads(arm.when.high, footprint);
    return footprint;
}

Program Programs::assign(const symbolic::Relations::Choices& choices, Spread spread) {
    Node made{.kind = Node::Kind::assign, .relation = relations_.of(choices)};
    if (made.relation == symbolic::Relation::identity) return Program::skip;
    made.reversed = relations_.reversed(made.relation);
    for (const auto& [level, choice] : choices) {
        made.footprint.add({{level}, {level}});
        add_reads(choice.low, made.footprint);
        add_reads(choice.high, made.footprint);
        made.has_doubt = made.has_doubt || (spread == Spread::doubt && choice.low != choice.high);
    }
    return add(std::move(made));
}

Program Programs::set(Level variable, std::int64_t value) {
    return assign({{variable, {functions_.constant(value), functions_.constant(value)}}});
}

Program Programs::sequence(std::vector<Program> steps) {
    std::erase(steps, Program::skip);
    if (steps.size() <= 1) return steps.empty() ? Program::skip : steps.front();
    Node made;
    for (const Program step : steps) made.arms.push_back({always, step});
    return add(std::move(made));
}

/// Within a layer, the steps nest from the topmost down. `run` then goes down through a set only once.
Program Programs::stages(std::span<const Program> steps) {
    std::vector<Footprint> footprints;
    std::vector<std::map<Level, std::vector<Program>, std::greater<>>> layers;
    for (const Program step : steps) {
        if (step == Program::skip) continue;
        std::size_t layer = layers.size();
        while (layer > 0 && !footprints[layer - 1].conflicts_with(node(step).footprint)) --layer;
        layers.resize(std::max(layers.size(), layer + 1));
        footprints.resize(layers.size());
        footprints[layer].add(node(step).footprint);
        layers[layer][node(step).top()].push_back(step);
    }
    std::vector<Program> passes;
    for (auto& layer : layers) {
        Program below = Program::skip;
        for (auto& [top, members] : layer) {
            members.push_back(below);
            below = sequence(members);
        }
        passes.push_back(below);
    }
    return sequence(passes);
}

Program Programs::branch(std::vector<Arm> arms) {
    std::erase_if(arms, [](const Arm& arm) { return arm.when.high == Function::zero; });
    if (arms.empty()) return Program::refuse;
    const Program first = arms.front().body;
    if (std::ranges::all_of(arms, [&](const Arm& arm) { return arm.body == first; })) return first;
    return add({.kind = Node::Kind::branch, .arms = std::move(arms)});
}

Program Programs::when(Truth condition, Program then, Program otherwise) {
    return branch({{condition, then},
                   {{functions_.negation(condition.high), functions_.negation(condition.low)}, otherwise}});
}

Program Programs::repeat(std::vector<Arm> arms, Function goes_on) {
    std::erase_if(arms, [](const Arm& arm) { return arm.when.high == Function::zero; });
    if (arms.empty()) return Program::skip;
    Node made{.kind = Node::Kind::repeat, .arms = std::move(arms), .may_stop = functions_.negation(goes_on)};
    add_reads(goes_on, made.footprint);
    return add(std::move(made));
}

std::vector<std::vector<std::size_t>> Programs::independent_groups(std::span<const Arm> arms) {
    std::vector<std::vector<std::size_t>> groups;
    std::vector<Footprint> footprints;
    for (std::size_t index = 0; index < arms.size(); ++index) {
        meter_.spend_steps(groups.size());
        std::vector members{index};
        const Footprint own = footprint_of(arms[index]);
        Footprint joined = own;
        for (std::size_t at = groups.size(); at-- > 0;) {
            if (!own.conflicts_with(footprints[at])) continue;
            members.insert(members.begin(), groups[at].begin(), groups[at].end());
            joined.add(footprints[at]);
            groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(at));
            footprints.erase(footprints.begin() + static_cast<std::ptrdiff_t>(at));
        }
        groups.push_back(std::move(members));
        footprints.push_back(std::move(joined));
    }
    return groups;
}

StateSet Programs::run(Program program, StateSet states, Way way) {
    if (program == Program::skip || states == StateSet::empty) return states;
    if (program == Program::refuse) return StateSet::empty;
    return results_.get<StateSet>(static_cast<std::uint32_t>(states), static_cast<std::uint32_t>(program),
                                  static_cast<std::uint32_t>(way), [&] {
                                      const Node& running = node(program);
                                      if (states != StateSet::end && sets_.level(states) < running.top()) {
                                          return run_on_children(program, states, way);
                                      }
                                      switch (running.kind) {
                                          case Node::Kind::assign: return run_assign(running, states, way);
                                          case Node::Kind::branch: return run_branch(running, states, way);
                                          case Node::Kind::repeat: return run_repeat(running, states, way);
                                          case Node::Kind::sequence: break;
                                      }
                                      return run_sequence(running, states, way);
                                  });
}

StateSet Programs::run_on_children(Program program, StateSet states, Way way) {
    const symbolic::StateSets::Edges edges = sets_.edges(states);
    std::vector<StateSet>& children = children_[sets_.level(states)];
    meter_.spend_steps(children.size() / 16);
    std::ranges::fill(children, StateSet::empty);
    bool has_changed = false;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        children[edges[at].value] = run(program, edges[at].child, way);
        has_changed = has_changed || children[edges[at].value] != edges[at].child;
    }
    return has_changed ? sets_.node(sets_.level(states), children) : states;
}

StateSet Programs::image(StateSet states, symbolic::Relation relation) {
    if (states == StateSet::empty) return states;
    meter_.spend_steps(children_[sets_.level(states)].size() / 16);
    return images_.image(states, relation, everything_[sets_.level(states)]);
}

StateSet Programs::run_assign(const Node& assign, StateSet states, Way way) {
    if (way == Way::forward) return image(states, assign.relation);
    const StateSet sources = image(states, assign.reversed);
    if (way == Way::possibly_back || !assign.has_doubt) return sources;
    const StateSet misses = sets_.subtract(image(sources, assign.relation), states);
    return sets_.subtract(sources, image(misses, assign.reversed));
}

StateSet Programs::run_sequence(const Node& sequence, StateSet states, Way way) {
    const std::size_t steps = sequence.arms.size();
    for (std::size_t at = 0; at < steps; ++at) {
        states = run(sequence.arms[way == Way::forward ? at : steps - 1 - at].body, states, way);
    }
    return states;
}

StateSet Programs::run_arm(const Arm& arm, StateSet states, Way way) {
    if (way == Way::forward) return run(arm.body, sets_.where(states, arm.when.high), way);
    return sets_.where(run(arm.body, states, way), way == Way::surely_back ? arm.when.low : arm.when.high);
}

StateSet Programs::without_risk(StateSet from, const Arm& arm, StateSet safe) {
    return sets_.subtract(from, sets_.subtract(sets_.where(from, arm.when.high), safe));
}

/// A state surely leads into the set if an arm that it can surely take does, or if every possible arm does.
StateSet Programs::run_branch(const Node& branch, StateSet states, Way way) {
    StateSet found = StateSet::empty;
    for (const Arm& arm : branch.arms) found = sets_.unite(found, run_arm(arm, states, way));
    if (way != Way::surely_back || !branch.has_doubt) return found;
    StateSet riskless = StateSet::empty;
    for (const Arm& arm : branch.arms) {
        riskless = sets_.unite(riskless, sets_.where(run(arm.body, states, way), arm.when.high));
    }
    for (const Arm& arm : branch.arms) riskless = without_risk(riskless, arm, run(arm.body, states, way));
    return sets_.unite(found, riskless);
}

StateSet Programs::run_repeat(const Node& repeat, StateSet states, Way way) {
    // It applies the arms in turn, until each has been tried on the result and left it as it was.
    const auto settled = [&](StateSet found, const auto& change) {
        for (std::size_t at = 0, calm = 0; calm < repeat.arms.size(); at = (at + 1) % repeat.arms.size()) {
            const StateSet next = change(found, repeat.arms[at]);
            calm = next == found ? calm + 1 : 0;
            found = next;
        }
        return found;
    };
    if (way != Way::surely_back) {
        const auto grown = [&](StateSet found, const Arm& arm) {
            return sets_.unite(found, run_arm(arm, found, way));
        };
        return way == Way::forward ? sets_.where(settled(states, grown), repeat.may_stop)
                                   : settled(sets_.where(states, repeat.may_stop), grown);
    }
    // A real tick comes to an end, so it is enough that no arm ever leads out of the result.
    StateSet hopeful = states;
    if (repeat.may_stop != Function::one) {
        hopeful = run_repeat(repeat, states, Way::possibly_back);
        hopeful = without_risk(hopeful, {{repeat.may_stop, repeat.may_stop}}, states);
    }
    return settled(hopeful, [&](StateSet found, const Arm& arm) {
        return without_risk(found, arm, run(arm.body, found, way));
    });
}

}  // namespace steelyard::search::quest
