#pragma once

#include <map>
#include <vector>

#include "check/diagrams/functions.hpp"

namespace steelyard::search::symbolic {

/// A set of pairs of states, before and after. `identity` pairs each state with itself.
enum class Relation : std::uint32_t { empty, identity };  // NOLINT(*-enum-size): nodes have ids too.

/// Holds relations as decision diagrams. A variable that a path skips may have any value, and keeps it.
class Relations {
public:
    /// One variable goes from one value to another, while those below it follow `rest`.
    struct Arc {
        Value from;
        Value to;
        Relation rest;

        friend constexpr auto operator<=>(const Arc&, const Arc&) = default;
    };

    /// The least and the greatest new value of a variable, as functions of the state before.
    struct Choice {
        Function low;
        Function high;

        friend constexpr auto operator<=>(const Choice&, const Choice&) = default;
    };
    using Choices = std::map<Level, Choice>;

    /// The functions and the meter must outlive the relations.
    Relations(Functions& functions, SearchMeter& meter)
        : functions_(functions), meter_(meter), nodes_(meter) {}

    /// Pairs each state in which the guard is not 0 with what the assignments make of it. A state is left out
    /// if a new value is not in its variable's domain.
    [[nodiscard]] Relation of(Function guard, const Assignments& assignments);
    /// Pairs each state with all those in which each of these variables has a value within its choice.
    [[nodiscard]] Relation of(const Choices& choices) {
        return build(Function::one, {choices.begin(), choices.end()});
    }
    /// The same pairs, the other way round.
    [[nodiscard]] Relation reversed(Relation relation);

    [[nodiscard]] Level level(Relation relation) const {
        return relation <= Relation::identity ? leaf_level
                                              : nodes_.level(static_cast<std::uint32_t>(relation));
    }
    /// Visits the arcs of a relation that is neither `empty` nor `identity`.
    void for_each_arc(Relation relation, const auto& visit) const {
        const NodeTable::Words words = nodes_.words(static_cast<std::uint32_t>(relation));
        for (std::size_t at = 0; at < words.size(); at += 3) {
            visit(Arc{words[at], words[at + 1], Relation{words[at + 2]}});
        }
    }

private:
    /// The assignments that are still to be made, in order of level.
    using Pending = std::vector<std::pair<Level, Choice>>;

    [[nodiscard]] Relation build(Function guard, const Pending& pending);
    /// Each value that a choice can give, with the condition under which it can.
    [[nodiscard]] std::vector<std::pair<Value, Function>> outcomes_of(Choice choice, Level at);
    [[nodiscard]] Relation node(Level at, const std::vector<Arc>& arcs);

    Functions& functions_;
    SearchMeter& meter_;
    NodeTable nodes_;
    std::map<std::pair<Function, Pending>, Relation> built_;
    std::map<Relation, Relation> reversed_;
};

}  // namespace steelyard::search::symbolic
