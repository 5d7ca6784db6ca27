#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "rules/expression.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard {

/// Finds which of very many conditions hold. Each is cut at its outermost `and`s into clauses, and the
/// clauses are laid in a tree with the most shared nearest the root. So a clause is evaluated at most once,
/// and one that fails rules out at a stroke all the conditions under it.
class ConditionIndex {
public:
    /// What a sifting keeps. None of it matters to the next.
    struct Space {
        explicit Space(std::pmr::memory_resource* memory) : known(memory), passed(memory) {}

        std::pmr::vector<std::uint8_t> known;
        /// The indexes of the conditions that held, in no set order.
        std::pmr::vector<std::uint32_t> passed;
    };

    ConditionIndex() = default;
    explicit ConditionIndex(std::span<const Expression* const> conditions);
    /// One that evaluates every condition whole: the reference for tests and benchmarks.
    [[nodiscard]] static ConditionIndex plain(std::span<const Expression* const> conditions);

    /// Fills `space.passed`, and returns how many expressions it gave to `holds`.
    template <class Holds>
    Work sift(const Holds& holds, Space& space) const {
        enum Known : std::uint8_t { unknown, no, yes };
        space.known.assign(clauses_.size(), unknown);
        space.passed.clear();
        Work evaluated = 0;
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            std::uint8_t& known = space.known[node.clause];
            if (known == unknown) {
                known = holds(clauses_[node.clause]) ? yes : no;
                ++evaluated;
            }
            if (known == no) {
                at = node.past;
                continue;
            }
            space.passed.insert(space.passed.end(), ends_.begin() + node.first_end,
                                ends_.begin() + node.last_end);
            ++at;
        }
        return evaluated;
    }

private:
    /// They lie in the order of a walk by depth.
    struct Node {
        std::uint32_t clause = 0;
        std::uint32_t past = 0;  ///< The first node that is not under this one.
        /// The part of `ends_` with the conditions that have no further clause.
        std::int32_t first_end = 0;
        std::int32_t last_end = 0;
    };

    using Path = std::vector<std::uint32_t>;

    /// Each condition's clauses, from the root on.
    void plant(const std::vector<Path>& paths);

    std::vector<Expression> clauses_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> ends_;
};

}  // namespace steelyard
