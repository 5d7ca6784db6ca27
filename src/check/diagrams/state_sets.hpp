#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "check/diagrams/functions.hpp"

namespace steelyard::search::symbolic {

/// A set of states, or of their values from some level down. `end` is the set that has just the empty list of
/// values. Two sets are equal just when their ids are.
enum class StateSet : std::uint32_t { empty, end };  // NOLINT(*-enum-size): nodes have ids too.

/// Holds sets of states as multi-valued decision diagrams. Every path has a node for every variable that is
/// not left out, and a node lists only the values that lead to some state.
class StateSets {
public:
    struct Edge {
        Value value;
        StateSet child;
    };

    /// A node's edges, in order of value. It stays valid for as long as the sets do.
    class Edges {
    public:
        explicit Edges(NodeTable::Words words) : words_(words) {}
        [[nodiscard]] std::size_t size() const { return words_.size() / 2; }
        [[nodiscard]] Edge operator[](std::size_t at) const {
            return {words_[2 * at], StateSet{words_[(2 * at) + 1]}};
        }
        [[nodiscard]] StateSet child(Value value) const;

    private:
        NodeTable::Words words_;
    };

    /// Operations recur once for each variable, so this bounds the stack that they use.
    static constexpr std::size_t most_variables = 1000;

    /// A variable that is left out is 0 in every state. The functions and the meter must outlive the sets. It
    /// throws `NotCompilable` if there are too many others.
    StateSets(const Functions& functions, SearchMeter& meter, const std::set<Level>& left_out = {});

    [[nodiscard]] Level levels() const { return static_cast<Level>(everything_.size() - 1); }
    [[nodiscard]] Value domain(Level at) const { return functions_.domains()[at]; }
    [[nodiscard]] StateSet everything() const { return everything_.front(); }
    [[nodiscard]] StateSet only(std::span<const Value> state);
    /// `children` has one for each value of the variable.
    [[nodiscard]] StateSet node(Level at, std::span<const StateSet> children);

    /// Both sets must begin at the same level.
    [[nodiscard]] StateSet unite(StateSet left, StateSet right);
    [[nodiscard]] StateSet intersect(StateSet left, StateSet right);
    [[nodiscard]] StateSet subtract(StateSet left, StateSet right);
    /// The states of the set in which the condition is not 0.
    [[nodiscard]] StateSet where(StateSet set, Function condition);

    /// The set must be neither `empty` nor `end`.
    [[nodiscard]] Level level(StateSet set) const { return nodes_.level(static_cast<std::uint32_t>(set)); }
    [[nodiscard]] Edges edges(StateSet set) const {
        return Edges(nodes_.words(static_cast<std::uint32_t>(set)));
    }

    /// It reads the state only from the set's level down.
    [[nodiscard]] bool contains(StateSet set, std::span<const Value> state) const;
    /// The state of the set that differs from `origin` in the fewest variables. The set must not be empty.
    [[nodiscard]] std::vector<Value> nearest(StateSet set, std::span<const Value> origin) const;
    /// A state of one of the sets in which the condition is not 0, if there is one. Where it has the choice,
    /// it takes a value that differs from `origin`.
    [[nodiscard]] std::optional<std::vector<Value>> find(std::span<const StateSet> sets, Function condition,
                                                         std::span<const Value> origin) const;
    /// The number of states, in decimal digits.
    [[nodiscard]] std::string count(StateSet set) const;

private:
    enum Operation : std::uint8_t { uniting, intersecting, subtracting, filtering };

    /// The condition with each variable that is left out above a set's level at 0.
    [[nodiscard]] Function at_level_of(StateSet set, Function condition) const;
    void push_edge(Value value, StateSet child);
    /// Makes a node of the edges on `stack_` from `base` on, and pops them.
    [[nodiscard]] StateSet pop_node(Level at, std::size_t base);
    [[nodiscard]] StateSet unite_children(StateSet left, StateSet right);
    /// The set with `change(edge)` in place of each child.
    [[nodiscard]] StateSet with_children(StateSet set, const auto& change);

    const Functions& functions_;
    SearchMeter& meter_;
    NodeTable nodes_;
    OperationCache cache_;
    std::vector<std::uint32_t> stack_;
    std::vector<StateSet> everything_;
};

inline StateSet StateSets::Edges::child(Value value) const {
    // Values are distinct and in order, so none stands after its own index.
    std::size_t high = std::min<std::size_t>(size(), value + 1);
    if ((*this)[high - 1].value == value) return (*this)[high - 1].child;
    for (std::size_t low = 0; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if ((*this)[middle].value == value) return (*this)[middle].child;
        ((*this)[middle].value < value ? low = middle + 1 : high = middle);
    }
    return StateSet::empty;
}

}  // namespace steelyard::search::symbolic
