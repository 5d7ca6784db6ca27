#include "check/diagrams/relations.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::search::symbolic {

Relation Relations::of(Function guard, const Assignments& assignments) {
    return build(guard, {assignments.begin(), assignments.end()});
}

Relation Relations::build(Function guard, const Pending& pending) {
    if (guard == Function::zero) return Relation::empty;
    Level at = functions_.level(guard);
    for (const auto& [variable, value] : pending) at = std::min({at, variable, functions_.level(value)});
    if (at == leaf_level) return Relation::identity;
    std::pair key{guard, pending};
    if (const auto known = built_.find(key); known != built_.end()) return known->second;

    const bool is_assigned = !pending.empty() && pending.front().first == at;
    std::vector<Arc> arcs;
    for (const Value from : functions_.values_where_true(guard, at)) {
        meter_.spend_steps(4 + pending.size());
        const Function given = functions_.child(guard, at, from);
        Pending rest(pending.begin() + (is_assigned ? 1 : 0), pending.end());
        for (auto& [variable, value] : rest) value = functions_.child(value, at, from);
        const Function value =
            is_assigned ? functions_.child(pending.front().second, at, from) : functions_.constant(from);
        for (const std::int64_t to : functions_.range(value)) {
            if (to < 0 || std::cmp_greater_equal(to, functions_.domains()[at])) continue;
            const Function leads_there = functions_.apply(Functions::Operation::equal, value, to);
            const Relation below =
                build(leads_there == Function::one ? given : functions_.both(given, leads_there), rest);
            if (below != Relation::empty) arcs.push_back({from, static_cast<Value>(to), below});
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
    if (arcs.size() > largest_domain) throw LimitReached(SearchLimits::Kind::memory);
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
