#include "check/diagrams/relations.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::search::symbolic {

Relation Relations::of(Function guard, const Assignments& assignments) {
    Pending pending;
    for (const auto& [variable, value] : assignments) pending.emplace_back(variable, Choice{value, value});
    return build(guard, pending);
}

std::vector<std::pair<Value, Function>> Relations::outcomes_of(Choice choice, Level at) {
    using Operation = Functions::Operation;
    const std::int64_t top = std::int64_t{functions_.domains()[at]} - 1;
    std::vector<std::pair<Value, Function>> outcomes;
    if (choice.low == choice.high) {
        for (const std::int64_t to : functions_.range(choice.low)) {
            if (to < 0 || to > top) continue;
            outcomes.emplace_back(static_cast<Value>(to), functions_.apply(Operation::equal, choice.low, to));
        }
        return outcomes;
    }
    const std::int64_t last = std::min(top, functions_.range(choice.high).back());
    for (std::int64_t to = std::max<std::int64_t>(0, functions_.range(choice.low).front()); to <= last;
         ++to) {
        meter_.spend_steps(1);
        outcomes.emplace_back(
            static_cast<Value>(to),
            functions_.both(functions_.apply(Operation::less_or_equal, choice.low, to),
                            functions_.apply(Operation::greater_or_equal, choice.high, to)));
    }
    return outcomes;
}

Relation Relations::build(Function guard, const Pending& pending) {
    if (guard == Function::zero) return Relation::empty;
    Level at = functions_.level(guard);
    for (const auto& [variable, value] : pending) {
        at = std::min({at, variable, functions_.level(value.low), functions_.level(value.high)});
    }
    if (at == leaf_level) return Relation::identity;
    std::pair key{guard, pending};
    if (const auto known = built_.find(key); known != built_.end()) return known->second;

    const bool is_assigned = !pending.empty() && pending.front().first == at;
    std::vector<Arc> arcs;
    for (const Value from : functions_.values_where_true(guard, at)) {
        meter_.spend_steps(4 + pending.size());
        const Function given = functions_.child(guard, at, from);
        Pending rest(pending.begin() + (is_assigned ? 1 : 0), pending.end());
        const auto narrowed = [&](Choice choice) {
            return Choice{functions_.child(choice.low, at, from), functions_.child(choice.high, at, from)};
        };
        for (auto& [variable, value] : rest) value = narrowed(value);
        const Choice value = is_assigned ? narrowed(pending.front().second)
                                         : Choice{functions_.constant(from), functions_.constant(from)};
        for (const auto& [to, leads_there] : outcomes_of(value, at)) {
            const Relation below =
                build(leads_there == Function::one ? given : functions_.both(given, leads_there), rest);
            if (below != Relation::empty) arcs.push_back({from, to, below});
        }
    }
    constexpr std::size_t bytes_of_an_entry = 96;
    meter_.spend_bytes(bytes_of_an_entry + (pending.size() * sizeof(Pending::value_type)));
    return built_[std::move(key)] = node(at, arcs);
}

Relation Relations::node(Level at, const std::vector<Arc>& arcs) {
    if (arcs.empty()) return Relation::empty;
    const auto changes_nothing = [&](const Arc& arc) {
        return arc.from == arc.to && arc.rest == arcs.front().rest;
    };
    if (arcs.size() == functions_.domains()[at] && std::ranges::all_of(arcs, changes_nothing)) {
        return arcs.front().rest;
    }
    if (arcs.size() > largest_domain) throw NotCompilable{};
    std::vector<std::uint32_t> words;
    for (const auto [from, to, rest] : arcs) {
        words.insert(words.end(), {from, to, static_cast<std::uint32_t>(rest)});
    }
    return Relation{nodes_.intern(at, words)};
}

Relation Relations::reversed(Relation relation) {
    if (level(relation) == leaf_level) return relation;
    if (const auto known = reversed_.find(relation); known != reversed_.end()) return known->second;
    std::vector<Arc> arcs;
    for_each_arc(relation, [&](Arc arc) { arcs.push_back({arc.to, arc.from, reversed(arc.rest)}); });
    std::ranges::sort(arcs);
    return reversed_[relation] = node(level(relation), arcs);
}

}  // namespace steelyard::search::symbolic
