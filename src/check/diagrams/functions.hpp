#pragma once

#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "check/diagrams/node_table.hpp"
#include "rules/expression.hpp"

namespace steelyard::search::symbolic {

/// A function from states to whole numbers. Two are equal just when their ids are.
enum class Function : std::uint32_t { zero, one };  // NOLINT(*-enum-size): nodes have ids too.

/// New values for some variables, each as a function of the state before.
using Assignments = std::map<Level, Function>;

/// Holds functions as reduced, ordered decision diagrams with numbers at the leaves. A node has a child for
/// its variable's value 0, and lists only the values whose child differs from that.
///
/// Operations recur once for each variable that a function reads. To bound the stack, they throw
/// `NotCompilable` rather than make one that reads more than `greatest_height` in any state.
class Functions {
public:
    using Operation = Expression::Operation;
    using LevelTest = std::function<bool(Level)>;

    static constexpr std::uint32_t greatest_height = 500;

    /// Each variable takes the values from 0 to below its domain.
    Functions(std::vector<Value> domains, SearchMeter& meter);

    [[nodiscard]] std::span<const Value> domains() const { return domains_; }

    [[nodiscard]] Function constant(std::int64_t number);
    /// The function that is `number_for(value)` of one variable.
    [[nodiscard]] Function of_variable(Level at, const std::function<std::int64_t(Value)>& number_for);
    /// The function that is 1 where the variable has this value, and 0 elsewhere.
    [[nodiscard]] Function equals(Level at, Value value);

    /// Combines two functions in each state, as an expression would.
    [[nodiscard]] Function apply(Operation operation, Function left, Function right);
    [[nodiscard]] Function apply(Operation operation, Function left, std::int64_t right) {
        return apply(operation, left, constant(right));
    }
    [[nodiscard]] Function both(Function left, Function right) {
        return apply(Operation::logical_and, left, right);
    }
    [[nodiscard]] Function either(Function left, Function right) {
        return apply(Operation::logical_or, left, right);
    }
    [[nodiscard]] Function negation(Function function) { return apply(Operation::equal, function, 0); }
    [[nodiscard]] bool implies(Function premise, Function conclusion) {
        return both(premise, negation(conclusion)) == Function::zero;
    }
    [[nodiscard]] Function choose(Function condition, Function then, Function otherwise);
    [[nodiscard]] Function sum(std::vector<Function> terms);
    /// In each state, this is `branch` of the number that `selector` has there.
    [[nodiscard]] Function select(Function selector, const std::function<Function(std::int64_t)>& branch);
    /// What a function will be after the assignments, as a function of the state before them.
    [[nodiscard]] Function after(Function function, const Assignments& assignments);
    /// The assignments that do the first ones, and then the second.
    [[nodiscard]] Assignments then(Assignments first, const Assignments& second);
    /// Where a condition holds for some values of the chosen variables, and where it holds for all.
    [[nodiscard]] Function for_some(const LevelTest& is_chosen, Function condition);
    [[nodiscard]] Function for_all(const LevelTest& is_chosen, Function condition) {
        return negation(for_some(is_chosen, negation(condition)));
    }

    [[nodiscard]] Level level(Function function) const {
        return function <= Function::one ? leaf_level : nodes_.level(static_cast<std::uint32_t>(function));
    }
    [[nodiscard]] bool is_constant(Function function) const { return level(function) == leaf_level; }
    /// The function must be a constant.
    [[nodiscard]] std::int64_t number(Function function) const;
    /// The function with a variable fixed, which must not be below its own top one.
    [[nodiscard]] Function child(Function function, Level at, Value value) const;
    /// The values of that variable, in order, for which `child` is not zero.
    [[nodiscard]] std::vector<Value> values_where_true(Function function, Level at) const;
    [[nodiscard]] std::int64_t evaluate(Function function, std::span<const Value> state) const;
    /// Both lists are sorted.
    [[nodiscard]] std::vector<std::int64_t> range(Function function) const;
    [[nodiscard]] std::vector<Level> support(Function function) const;

private:
    using Memo = std::map<Function, Function>;

    /// Makes a node of the words on `stack_` from `base` on, and pops them.
    [[nodiscard]] Function pop_node(Level at, std::size_t base);
    void note_height(std::uint32_t id, NodeTable::Words node);
    void push_edge(std::size_t base, Value value, Function child);
    [[nodiscard]] Function combine_children(Operation operation, Function left, Function right);
    [[nodiscard]] Function with_leaves(Function function, Memo& memo);
    [[nodiscard]] Function after(Function function, const Assignments& assignments, Memo& memo);
    [[nodiscard]] Function for_some(const LevelTest& is_chosen, Function condition, Memo& memo);
    [[nodiscard]] NodeTable::Words words(Function function) const {
        return nodes_.words(static_cast<std::uint32_t>(function));
    }
    /// Visits each node and leaf once.
    void for_each_node(Function function, const std::function<void(Function)>& visit) const;

    std::vector<Value> domains_;
    SearchMeter& meter_;
    NodeTable nodes_;
    OperationCache cache_;
    std::vector<std::uint32_t> stack_;
    /// The most variables that a function reads in one state. It is kept only where there are enough to
    /// matter.
    std::pmr::unordered_map<std::uint32_t, std::uint32_t> heights_{&meter_};
};

}  // namespace steelyard::search::symbolic
