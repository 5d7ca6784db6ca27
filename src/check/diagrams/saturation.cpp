#include "check/diagrams/saturation.hpp"

#include <algorithm>
#include <stdexcept>

namespace steelyard::search::symbolic {
namespace {

/// A closure with this many gains keeps its history. Any other is quick to work out again.
constexpr std::size_t long_history = 256;

}  // namespace

Saturation::Saturation(StateSets& sets, const Relations& relations, SearchMeter& meter,
                       std::span<const Step> steps)
    : sets_(sets),
      relations_(relations),
      meter_(meter),
      levels_(sets.levels()),
      fired_(meter),
      images_(meter) {
    for (Level at = 0; at < levels_.size(); ++at) {
        const std::size_t values = sets.domain(at);
        levels_[at].walks.resize(values);
        levels_[at].shuffles.resize(values);
        levels_[at].children.resize(values);
        levels_[at].is_queued.resize(values);
    }
    std::map<Relation, bool> tests;
    for (std::uint32_t step = 0; step < steps.size(); ++step) {
        const Level at = relations.level(steps[step].relation);
        if (at == leaf_level) continue;
        Workspace& work = levels_[at];
        relations.for_each_arc(steps[step].relation, [&](Relations::Arc arc) {
            add_move({arc, step}, steps[step].is_shuffle, work, tests);
        });
        work.has_moves = true;
        end_of_moves_ = std::max(end_of_moves_, at + 1);
    }
    // The lowest variables change first, so that the sets above them come to share their lower parts.
    for (Workspace& work : levels_) {
        const auto order = [&](const Move& move) {
            return std::pair{relations.level(move.rest), move.to == 0};
        };
        std::ranges::stable_sort(work.changes, std::greater{}, order);
        for (std::vector<Move>& shuffles : work.shuffles) {
            std::ranges::stable_sort(shuffles, std::greater{}, order);
        }
    }
}

void Saturation::add_move(const Move& move, bool is_shuffle, Workspace& work,
                          std::map<Relation, bool>& tests) const {
    if (!only_tests(move.rest, tests)) {
        (is_shuffle && move.from == move.to ? work.shuffles[move.from] : work.changes).push_back(move);
    } else if (move.from != move.to) {
        work.walks[move.from].push_back(move);
    }
}

bool Saturation::only_tests(Relation relation, std::map<Relation, bool>& known) const {
    if (relation == Relation::identity) return true;
    if (const auto found = known.find(relation); found != known.end()) return found->second;
    bool is_test = true;
    relations_.for_each_arc(relation, [&](Relations::Arc arc) {
        is_test = is_test && arc.from == arc.to && only_tests(arc.rest, known);
    });
    return known[relation] = is_test;
}

void Saturation::for_each_match(StateSet set, Relation relation, const auto& visit) const {
    const StateSets::Edges edges = sets_.edges(set);
    if (relations_.level(relation) != sets_.level(set)) {
        for (std::size_t at = 0; at < edges.size(); ++at) {
            visit(Relations::Arc{edges[at].value, edges[at].value, relation}, edges[at].child);
        }
        return;
    }
    relations_.for_each_arc(relation, [&](Relations::Arc arc) {
        if (const StateSet child = edges.child(arc.from); child != StateSet::empty) visit(arc, child);
    });
}

StateSet Saturation::closure(StateSet start, StateSet within) {
    return fire(start, Relation::identity, within, StateSet::empty);
}

StateSet Saturation::fire(StateSet set, Relation relation, StateSet within, StateSet closed_in) {
    if (set == StateSet::empty || within == StateSet::empty) return StateSet::empty;
    if (relation == Relation::identity) {
        if (within == closed_in || set == StateSet::end || set == within) return set;
        if (sets_.level(set) >= end_of_moves_) return sets_.intersect(set, within);
    }
    return fired_.get<StateSet>(static_cast<std::uint32_t>(set), static_cast<std::uint32_t>(relation),
                                static_cast<std::uint32_t>(within),
                                [&] { return fire_node({set, relation, within}, closed_in, false); });
}

StateSet Saturation::fire_node(const Call& call, StateSet closed_in, bool keeps_history) {
    const auto [set, relation, within] = call;
    const Level at = sets_.level(set);
    Workspace& work = levels_[at];
    const StateSets::Edges allowed = sets_.edges(within);
    std::ranges::fill(work.children, StateSet::empty);
    for_each_match(set, relation, [&](Relations::Arc arc, StateSet child) {
        const StateSet known =
            closed_in == StateSet::empty ? closed_in : sets_.edges(closed_in).child(arc.from);
        const StateSet fired = fire(child, arc.rest, allowed.child(arc.to), known);
        work.children[arc.to] = sets_.unite(work.children[arc.to], fired);
    });
    const StateSet before = sets_.node(at, work.children);
    work.gains.clear();
    if (work.has_moves && before != StateSet::empty && before != within) close(work, allowed);
    if (keeps_history || work.gains.size() >= long_history) {
        meter_.spend_bytes(sizeof(History) + (work.gains.size() * sizeof(Gain)));
        histories_.try_emplace(call, History{before, work.gains});
    }
    return work.gains.empty() ? before : sets_.node(at, work.children);
}

/// All walking is done after each change, which keeps the children alike, and so the diagram small.
void Saturation::close(Workspace& work, StateSets::Edges within) {
    meter_.spend_steps((work.children.size() + work.changes.size()) / 16);
    work.queue.clear();
    for (Value value = 0; value < work.children.size(); ++value) {
        work.is_queued[value] = work.children[value] != StateSet::empty;
        if (work.is_queued[value]) work.queue.push_back(value);
    }
    walk(work, within);
    work.sources.assign(work.changes.size(), StateSet::empty);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (std::size_t at = 0; at < work.changes.size(); ++at) {
            const Move& change = work.changes[at];
            if (work.sources[at] == work.children[change.from]) continue;
            work.sources[at] = work.children[change.from];
            if (!make(change, work, within)) continue;
            has_grown = true;
            walk(work, within);
        }
    }
}

void Saturation::walk(Workspace& work, StateSets::Edges within) {
    for (std::size_t head = 0; head < work.queue.size(); ++head) {
        const Value from = work.queue[head];
        for (StateSet before = StateSet::empty; before != work.children[from];) {
            before = work.children[from];
            for (const Move& move : work.shuffles[from]) make(move, work, within);
        }
        work.is_queued[from] = false;
        for (const Move& move : work.walks[from]) make(move, work, within);
    }
    work.queue.clear();
}

bool Saturation::make(const Move& move, Workspace& work, StateSets::Edges within) {
    const StateSet allowed = within.child(move.to);
    if (work.children[move.to] == allowed) return false;
    const StateSet source = work.children[move.from];
    const StateSet added = fire(source, move.rest, allowed, within.child(move.from));
    const StateSet united = sets_.unite(work.children[move.to], added);
    if (united == work.children[move.to]) return false;
    meter_.spend_steps(1);
    work.children[move.to] = united;
    work.gains.push_back({&move, source, added});
    if (!work.is_queued[move.to]) {
        work.is_queued[move.to] = true;
        work.queue.push_back(move.to);
    }
    return true;
}

StateSet Saturation::image(StateSet set, Relation relation, StateSet within) {
    if (set == StateSet::empty || relation == Relation::empty || within == StateSet::empty) {
        return StateSet::empty;
    }
    if (relation == Relation::identity) return sets_.intersect(set, within);
    return images_.get<StateSet>(static_cast<std::uint32_t>(set), static_cast<std::uint32_t>(relation),
                                 static_cast<std::uint32_t>(within), [&] {
                                     std::vector<StateSet>& children = levels_[sets_.level(set)].children;
                                     std::ranges::fill(children, StateSet::empty);
                                     for_each_match(set, relation, [&](Relations::Arc arc, StateSet child) {
                                         const StateSet moved =
                                             image(child, arc.rest, sets_.edges(within).child(arc.to));
                                         children[arc.to] = sets_.unite(children[arc.to], moved);
                                     });
                                     return sets_.node(sets_.level(set), children);
                                 });
}

StateSet Saturation::successors(StateSet set, StateSet within) {
    if (set <= StateSet::end || within == StateSet::empty || sets_.level(set) >= end_of_moves_) {
        return StateSet::empty;
    }
    // No image is ever asked for the empty relation, so its key is free.
    return images_.get<StateSet>(static_cast<std::uint32_t>(set), 0, static_cast<std::uint32_t>(within), [&] {
        Workspace& work = levels_[sets_.level(set)];
        const StateSets::Edges edges = sets_.edges(set);
        const StateSets::Edges allowed = sets_.edges(within);
        const auto add = [&](Value to, StateSet moved) {
            work.children[to] = sets_.unite(work.children[to], moved);
        };
        const auto add_image = [&](const Move& move) {
            add(move.to, image(edges.child(move.from), move.rest, allowed.child(move.to)));
        };
        std::ranges::fill(work.children, StateSet::empty);
        for (std::size_t at = 0; at < edges.size(); ++at) {
            add(edges[at].value, successors(edges[at].child, allowed.child(edges[at].value)));
            std::ranges::for_each(work.walks[edges[at].value], add_image);
            std::ranges::for_each(work.shuffles[edges[at].value], add_image);
        }
        std::ranges::for_each(work.changes, add_image);
        return sets_.node(sets_.level(set), work.children);
    });
}

std::vector<std::uint32_t> Saturation::steps_back(StateSet start, StateSet within,
                                                  std::vector<Value>& state) {
    std::vector<std::uint32_t> steps;
    undo({start, Relation::identity, within}, state, steps);
    return steps;
}

/// The first gain that has a state was made from one that was there before it, so this comes to an end.
void Saturation::undo(const Call& call, std::vector<Value>& state, std::vector<std::uint32_t>& steps) {
    const auto [set, relation, within] = call;
    if (relation == Relation::identity && sets_.contains(set, state)) return;
    if (!histories_.contains(call)) std::ignore = fire_node(call, StateSet::empty, true);
    const History& history = histories_.at(call);
    const StateSets::Edges allowed = sets_.edges(within);
    Value& value = state[sets_.level(set)];
    while (!sets_.contains(history.before, state)) {
        const auto gain = std::ranges::find_if(history.gains, [&](const Gain& one) {
            return one.move->to == value && sets_.contains(one.added, state);
        });
        if (gain == history.gains.end()) throw std::logic_error("a state is not in the closure that has it");
        meter_.spend_steps(1 + (static_cast<std::uint64_t>(gain - history.gains.begin()) / 16));
        undo({gain->source, gain->move->rest, allowed.child(value)}, state, steps);
        value = gain->move->from;
        steps.push_back(gain->move->step);
    }
    meter_.spend_steps(4);
    Call below{};
    Value from = 0;
    for_each_match(set, relation, [&](Relations::Arc arc, StateSet child) {
        if (arc.to != value || below != Call{}) return;
        if (!sets_.contains(fire(child, arc.rest, allowed.child(value), StateSet::empty), state)) return;
        below = {child, arc.rest, allowed.child(value)};
        from = arc.from;
    });
    undo(below, state, steps);
    value = from;
}

}  // namespace steelyard::search::symbolic
