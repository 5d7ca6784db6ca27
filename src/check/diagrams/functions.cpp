#include "check/diagrams/functions.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

// A node's words are the child for 0, and then a value and a child for each exception, in order. A leaf's
// words are the halves of its number.
namespace steelyard::search::symbolic {

Functions::Functions(std::vector<Value> domains, SearchMeter& meter)
    : domains_(std::move(domains)), meter_(meter), nodes_(meter), cache_(meter) {}

Function Functions::constant(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    const std::array halves{static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32U)};
    return Function{bits <= 1 ? halves[0] : nodes_.intern(leaf_level, halves)};
}

std::int64_t Functions::number(Function function) const {
    if (function <= Function::one) return static_cast<std::int64_t>(function);
    return static_cast<std::int64_t>(words(function)[0] | (std::uint64_t{words(function)[1]} << 32U));
}

void Functions::push_edge(std::size_t base, Value value, Function child) {
    const auto id = static_cast<std::uint32_t>(child);
    if (value != 0 && id == stack_[base]) return;
    if (value != 0) stack_.push_back(value);
    stack_.push_back(id);
}

Function Functions::pop_node(Level at, std::size_t base) {
    const std::span node = std::span(stack_).subspan(base);
    const Function function{node.size() == 1 ? node.front() : nodes_.intern(at, node)};
    if (node.size() > 1 && domains_.size() > greatest_height) {
        note_height(static_cast<std::uint32_t>(function), node);
    }
    stack_.resize(base);
    return function;
}

void Functions::note_height(std::uint32_t id, NodeTable::Words node) {
    std::uint32_t below = 0;
    for (std::size_t word = 0; word < node.size(); word += 2) {
        const auto known = heights_.find(node[word]);
        below = std::max(below, known != heights_.end() ? known->second : 0);
    }
    if (below == greatest_height) throw NotCompilable{};
    heights_[id] = below + 1;
}

Function Functions::of_variable(Level at, const std::function<std::int64_t(Value)>& number_for) {
    meter_.spend_steps(domains_[at] / 8);
    const std::size_t base = stack_.size();
    for (Value value = 0; value < domains_[at]; ++value) push_edge(base, value, constant(number_for(value)));
    return pop_node(at, base);
}

Function Functions::equals(Level at, Value value) {
    if (value == 0) return of_variable(at, [](Value other) { return other == 0 ? 1 : 0; });
    return Function{nodes_.intern(at, std::array<std::uint32_t, 3>{0, value, 1})};
}

Function Functions::child(Function function, Level at, Value value) const {
    if (level(function) != at) return function;
    const NodeTable::Words node = words(function);
    std::size_t low = 0;
    std::size_t high = node.size() / 2;
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (node[(2 * middle) + 1] == value) return Function{node[(2 * middle) + 2]};
        (node[(2 * middle) + 1] < value ? low = middle + 1 : high = middle);
    }
    return Function{node[0]};
}

std::vector<Value> Functions::values_where_true(Function function, Level at) const {
    std::vector<Value> values;
    if (level(function) == at && words(function)[0] == 0) {
        for (std::size_t word = 1; word < words(function).size(); word += 2) {
            values.push_back(words(function)[word]);
        }
        return values;
    }
    for (Value value = 0; value < domains_[at]; ++value) {
        if (child(function, at, value) != Function::zero) values.push_back(value);
    }
    return values;
}

std::int64_t Functions::evaluate(Function function, std::span<const Value> state) const {
    for (Level at = level(function); at != leaf_level; at = level(function)) {
        function = child(function, at, state[at]);
    }
    return number(function);
}

Function Functions::apply(Operation operation, Function left, Function right) {
    if (is_constant(left) && is_constant(right)) {
        return constant(Expression::combine(operation, number(left), number(right)));
    }
    if (left == Function::zero || right == Function::zero) {
        if (operation == Operation::logical_and || operation == Operation::multiply) return Function::zero;
        if (operation == Operation::add) return std::max(left, right);
    }
    if (operation == Operation::multiply && std::min(left, right) == Function::one) {
        return std::max(left, right);
    }
    if (operation == Operation::logical_or && (left == Function::one || right == Function::one)) {
        return Function::one;
    }
    return cache_.get<Function>(static_cast<std::uint32_t>(operation), static_cast<std::uint32_t>(left),
                                static_cast<std::uint32_t>(right),
                                [&] { return combine_children(operation, left, right); });
}

Function Functions::combine_children(Operation operation, Function left, Function right) {
    const Level at = std::min(level(left), level(right));
    const std::array itself{static_cast<std::uint32_t>(left), static_cast<std::uint32_t>(right)};
    const NodeTable::Words ours = level(left) == at ? words(left) : NodeTable::Words(itself).first(1);
    const NodeTable::Words theirs = level(right) == at ? words(right) : NodeTable::Words(itself).last(1);
    const auto value_at = [](NodeTable::Words node, std::size_t word) {
        return word < node.size() ? node[word] : UINT32_MAX;
    };
    const std::size_t base = stack_.size();
    push_edge(base, 0, apply(operation, Function{ours[0]}, Function{theirs[0]}));
    for (std::size_t our = 1, their = 1; our < ours.size() || their < theirs.size();) {
        const Value value = std::min(value_at(ours, our), value_at(theirs, their));
        const Function first{value_at(ours, our) == value ? ours[(our += 2) - 1] : ours[0]};
        const Function second{value_at(theirs, their) == value ? theirs[(their += 2) - 1] : theirs[0]};
        push_edge(base, value, apply(operation, first, second));
    }
    return pop_node(at, base);
}

Function Functions::choose(Function condition, Function then, Function otherwise) {
    if (then == otherwise) return then;
    if (is_constant(condition)) return condition != Function::zero ? then : otherwise;
    const Function where = apply(Operation::multiply, apply(Operation::not_equal, condition, 0), then);
    return apply(Operation::add, where, apply(Operation::multiply, negation(condition), otherwise));
}

/// It adds from the bottom up, so that each term's variables go on top of the sum so far.
Function Functions::sum(std::vector<Function> terms) {
    std::ranges::stable_sort(terms, std::greater{}, [this](Function term) { return level(term); });
    Function total = Function::zero;
    for (const Function term : terms) total = apply(Operation::add, term, total);
    return total;
}

/// `memo` must map every leaf to a constant.
Function Functions::with_leaves(Function function, Memo& memo) {
    if (const auto known = memo.find(function); known != memo.end()) return known->second;
    const NodeTable::Words node = words(function);
    const std::size_t base = stack_.size();
    for (std::size_t word = 0; word < node.size(); word += 2) {
        push_edge(base, word == 0 ? 0 : node[word - 1], with_leaves(Function{node[word]}, memo));
    }
    return memo[function] = pop_node(level(function), base);
}

Function Functions::select(Function selector, const std::function<Function(std::int64_t)>& branch) {
    Memo leaves;
    std::set<Function> others;
    std::vector<std::pair<Function, Function>> branches;
    for (const std::int64_t selected : range(selector)) {
        const Function leaf = constant(selected);
        const Function chosen = branches.emplace_back(leaf, branch(selected)).second;
        leaves[leaf] = is_constant(chosen) ? chosen : Function::zero;
        if (!is_constant(chosen)) others.insert(chosen);
    }
    Function result = with_leaves(selector, leaves);
    for (const Function other : others) {
        leaves.clear();
        for (const auto& [leaf, chosen] : branches) {
            leaves[leaf] = chosen == other ? Function::one : Function::zero;
        }
        result =
            apply(Operation::add, result, apply(Operation::multiply, with_leaves(selector, leaves), other));
    }
    return result;
}

Function Functions::after(Function function, const Assignments& assignments) {
    Memo memo;
    return assignments.empty() ? function : after(function, assignments, memo);
}

Function Functions::after(Function function, const Assignments& assignments, Memo& memo) {
    const Level at = level(function);
    if (at > assignments.rbegin()->first) return function;
    if (const auto known = memo.find(function); known != memo.end()) return known->second;
    meter_.spend_steps(4);
    const auto assigned = assignments.find(at);
    const Function variable =
        assigned != assignments.end() ? assigned->second : of_variable(at, [](Value value) { return value; });
    const Function result = select(variable, [&](std::int64_t value) {
        return after(child(function, at, static_cast<Value>(value)), assignments, memo);
    });
    return memo[function] = result;
}

Assignments Functions::then(Assignments first, const Assignments& second) {
    Assignments all;
    for (const auto& [at, function] : second) all[at] = after(function, first);
    all.merge(first);
    return all;
}

Function Functions::for_some(const LevelTest& is_chosen, Function condition) {
    Memo memo;
    return for_some(is_chosen, condition, memo);
}

Function Functions::for_some(const LevelTest& is_chosen, Function condition, Memo& memo) {
    if (is_constant(condition)) return condition == Function::zero ? Function::zero : Function::one;
    if (const auto known = memo.find(condition); known != memo.end()) return known->second;
    meter_.spend_steps(2);
    const NodeTable::Words node = words(condition);
    const bool is_dropped = is_chosen(level(condition));
    const std::size_t base = stack_.size();
    Function any = Function::zero;
    for (std::size_t word = 0; word < node.size(); word += 2) {
        const Function below = for_some(is_chosen, Function{node[word]}, memo);
        if (is_dropped) {
            any = either(any, below);
        } else {
            push_edge(base, word == 0 ? 0 : node[word - 1], below);
        }
    }
    return memo[condition] = is_dropped ? any : pop_node(level(condition), base);
}

void Functions::for_each_node(Function function, const std::function<void(Function)>& visit) const {
    std::set<Function> seen{function};
    for (std::vector<Function> pending{function}; !pending.empty();) {
        const Function next = pending.back();
        pending.pop_back();
        meter_.spend_steps(2);
        visit(next);
        for (std::size_t word = 0; !is_constant(next) && word < words(next).size(); word += 2) {
            const Function below{words(next)[word]};
            if (seen.insert(below).second) pending.push_back(below);
        }
    }
}

std::vector<std::int64_t> Functions::range(Function function) const {
    if (is_constant(function)) return {number(function)};
    std::vector<std::int64_t> numbers;
    for_each_node(function, [&](Function node) {
        if (is_constant(node)) numbers.push_back(number(node));
    });
    std::ranges::sort(numbers);
    return numbers;
}

std::vector<Level> Functions::support(Function function) const {
    std::set<Level> levels;
    for_each_node(function, [&](Function node) { levels.insert(level(node)); });
    levels.erase(leaf_level);
    return {levels.begin(), levels.end()};
}

}  // namespace steelyard::search::symbolic
