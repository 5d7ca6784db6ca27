#include "check/diagrams/state_sets.hpp"

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>

namespace steelyard::search::symbolic {
namespace {

/// A number of any size, in base 10^18 with the least digit first.
using LargeNumber = std::pmr::vector<std::uint64_t>;

void add_to(LargeNumber& total, const LargeNumber& term) {
    constexpr std::uint64_t base = 1'000'000'000'000'000'000;
    std::uint64_t carry = 0;
    for (std::size_t at = 0; at < term.size() || carry != 0; ++at) {
        if (at == total.size()) total.push_back(0);
        total[at] += carry + (at < term.size() ? term[at] : 0);
        carry = total[at] / base;
        total[at] %= base;
    }
}

constexpr std::uint32_t id_of(auto diagram) {
    return static_cast<std::uint32_t>(diagram);
}

}  // namespace

StateSets::StateSets(const Functions& functions, SearchMeter& meter, const std::set<Level>& left_out)
    : functions_(functions),
      meter_(meter),
      nodes_(meter),
      cache_(meter),
      everything_(functions.domains().size() + 1, StateSet::end) {
    if (levels() - left_out.size() > most_variables) throw NotCompilable{};
    for (Level at = levels(); at-- > 0;) {
        const StateSet below = everything_[at + 1];
        everything_[at] = left_out.contains(at) ? below : node(at, std::vector(domain(at), below));
    }
}

Function StateSets::at_level_of(StateSet set, Function condition) const {
    const Level top = set == StateSet::end ? leaf_level : level(set);
    while (functions_.level(condition) < top) {
        condition = functions_.child(condition, functions_.level(condition), 0);
    }
    return condition;
}

void StateSets::push_edge(Value value, StateSet child) {
    if (child == StateSet::empty) return;
    stack_.push_back(value);
    stack_.push_back(id_of(child));
}

StateSet StateSets::pop_node(Level at, std::size_t base) {
    if (stack_.size() == base) return StateSet::empty;
    const StateSet set{nodes_.intern(at, std::span(stack_).subspan(base))};
    stack_.resize(base);
    return set;
}

StateSet StateSets::node(Level at, std::span<const StateSet> children) {
    const std::size_t base = stack_.size();
    for (Value value = 0; value < children.size(); ++value) push_edge(value, children[value]);
    return pop_node(at, base);
}

StateSet StateSets::only(std::span<const Value> state) {
    StateSet set = StateSet::end;
    for (Level at = levels(); at-- > 0;) {
        if (everything_[at] == everything_[at + 1]) continue;
        const std::size_t base = stack_.size();
        push_edge(state[at], set);
        set = pop_node(at, base);
    }
    return set;
}

StateSet StateSets::with_children(StateSet set, const auto& change) {
    const Edges ours = edges(set);
    const std::size_t base = stack_.size();
    bool has_changed = false;
    for (std::size_t at = 0; at < ours.size(); ++at) {
        const StateSet child = change(ours[at]);
        has_changed = has_changed || child != ours[at].child;
        push_edge(ours[at].value, child);
    }
    if (has_changed) return pop_node(level(set), base);
    stack_.resize(base);
    return set;
}

StateSet StateSets::unite(StateSet left, StateSet right) {
    if (left > right) std::swap(left, right);
    if (left == StateSet::empty || left == right) return right;
    return cache_.get<StateSet>(id_of(left), id_of(right), uniting,
                                [&] { return unite_children(left, right); });
}

StateSet StateSets::unite_children(StateSet left, StateSet right) {
    const Edges ours = edges(left);
    const Edges theirs = edges(right);
    const std::size_t base = stack_.size();
    // Most unions add nothing to one side, and then there is no node to look up.
    bool is_left = true;
    bool is_right = true;
    for (std::size_t our = 0, their = 0; our < ours.size() || their < theirs.size();) {
        const Value our_value = our < ours.size() ? ours[our].value : UINT32_MAX;
        const Value their_value = their < theirs.size() ? theirs[their].value : UINT32_MAX;
        const StateSet first = our_value <= their_value ? ours[our++].child : StateSet::empty;
        const StateSet second = their_value <= our_value ? theirs[their++].child : StateSet::empty;
        const StateSet child = unite(first, second);
        is_left = is_left && child == first;
        is_right = is_right && child == second;
        push_edge(std::min(our_value, their_value), child);
    }
    if (!is_left && !is_right) return pop_node(level(left), base);
    stack_.resize(base);
    return is_left ? left : right;
}

StateSet StateSets::intersect(StateSet left, StateSet right) {
    if (left > right) std::swap(left, right);
    if (left == StateSet::empty || left == right) return left;
    // These were the first sets to be made, so only the one on the left can be one.
    if (left == everything_[level(left)]) return right;
    return cache_.get<StateSet>(id_of(left), id_of(right), intersecting, [&] {
        const Edges theirs = edges(right);
        return with_children(left,
                             [&](Edge edge) { return intersect(edge.child, theirs.child(edge.value)); });
    });
}

StateSet StateSets::subtract(StateSet left, StateSet right) {
    if (left == right) return StateSet::empty;
    if (left == StateSet::empty || right == StateSet::empty) return left;
    return cache_.get<StateSet>(id_of(left), id_of(right), subtracting, [&] {
        const Edges theirs = edges(right);
        return with_children(left, [&](Edge edge) { return subtract(edge.child, theirs.child(edge.value)); });
    });
}

StateSet StateSets::where(StateSet set, Function condition) {
    if (set == StateSet::empty) return set;
    condition = at_level_of(set, condition);
    if (functions_.is_constant(condition)) return condition == Function::zero ? StateSet::empty : set;
    return cache_.get<StateSet>(id_of(set), id_of(condition), filtering, [&] {
        const Level at = level(set);
        return with_children(
            set, [&](Edge edge) { return where(edge.child, functions_.child(condition, at, edge.value)); });
    });
}

bool StateSets::contains(StateSet set, std::span<const Value> state) const {
    while (set > StateSet::end) set = edges(set).child(state[level(set)]);
    return set == StateSet::end;
}

std::optional<std::vector<Value>> StateSets::find(std::span<const StateSet> sets, Function condition,
                                                  std::span<const Value> origin) const {
    std::vector<Value> state(origin.size());
    std::pmr::monotonic_buffer_resource memory(&meter_);
    std::pmr::unordered_set<std::uint64_t> failures(&memory);
    const auto search = [&](const auto& self, StateSet node, Function rest) -> bool {
        if (node == StateSet::empty) return false;
        rest = at_level_of(node, rest);
        if (rest == Function::zero) return false;
        if (node == StateSet::end) return true;
        if (!failures.insert((std::uint64_t{id_of(node)} << 32U) | id_of(rest)).second) return false;
        meter_.spend_steps(1);
        const Level at = level(node);
        const auto leads_on = [&](Edge edge) {
            return self(self, edge.child, functions_.child(rest, at, state[at] = edge.value));
        };
        const Edges all = edges(node);
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (all[index].value != origin[at] && leads_on(all[index])) return true;
        }
        return leads_on({origin[at], all.child(origin[at])});
    };
    const auto has_one = [&](StateSet set) { return search(search, set, condition); };
    return std::ranges::any_of(sets, has_one) ? std::optional{std::move(state)} : std::nullopt;
}

std::vector<Value> StateSets::nearest(StateSet set, std::span<const Value> origin) const {
    struct Best {
        int cost;
        Edge edge;
    };
    std::pmr::unordered_map<StateSet, Best> bests({{StateSet::end, {}}}, 0, &meter_);
    const auto cost_of = [&](const auto& self, StateSet node) -> int {
        if (const auto known = bests.find(node); known != bests.end()) return known->second.cost;
        meter_.spend_steps(2);
        Best best{INT_MAX, {}};
        const Edges all = edges(node);
        for (std::size_t at = 0; at < all.size(); ++at) {
            const int total = self(self, all[at].child) + (all[at].value == origin[level(node)] ? 0 : 1);
            if (total < best.cost) best = {total, all[at]};
        }
        return bests.emplace(node, best).first->second.cost;
    };
    cost_of(cost_of, set);
    std::vector<Value> state(origin.size());
    for (; set != StateSet::end; set = bests.at(set).edge.child) state[level(set)] = bests.at(set).edge.value;
    return state;
}

std::string StateSets::count(StateSet set) const {
    std::pmr::unordered_map<StateSet, LargeNumber> counts(&meter_);
    counts[StateSet::empty].push_back(0);
    counts[StateSet::end].push_back(1);
    const auto count_of = [&](const auto& self, StateSet node) -> const LargeNumber& {
        const auto [known, is_new] = counts.try_emplace(node);
        LargeNumber& total = known->second;
        for (std::size_t at = 0; is_new && at < edges(node).size(); ++at) {
            add_to(total, self(self, edges(node)[at].child));
        }
        return total;
    };
    const LargeNumber& total = count_of(count_of, set);
    std::string digits = fmt::to_string(total.back());
    for (std::size_t at = total.size() - 1; at-- > 0;) digits += fmt::format("{:018}", total[at]);
    return digits;
}

}  // namespace steelyard::search::symbolic
