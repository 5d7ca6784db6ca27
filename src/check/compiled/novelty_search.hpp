#pragma once

#include <map>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// A breadth-first search that keeps only the states which show something new (Lipovetzky and Geffner, 2012).
/// A state is new if it gives some variable a value that the variable has not had while the features were as
/// they are now. So each block is tried on each cell, but not with every position of the others.
///
/// It leaves most states out. What it finds is there, and what it does not find may be there too.
class NoveltySearch {
public:
    struct Scope {
        std::vector<Function> features{};
        /// By transition, whether the search may make it.
        std::vector<bool> may_make{};
        /// Where the search may go on from each stand.
        Table<StandId, Function> may_pass{};
    };

    /// The room and the scope must outlive it.
    NoveltySearch(const CompiledRoom& room, const Scope& scope, State from);

    /// Goes on to the next state, of which `from` is the first. Returns false if there is none.
    bool advance();

    /// The number of the current state, its values, and the stands that can be walked to with those.
    [[nodiscard]] std::size_t current() const { return next_ - 1; }
    [[nodiscard]] const std::vector<Value>& values() const { return state_.values; }
    [[nodiscard]] std::span<const StandId> region() const { return region_; }

    /// The transitions that changed a value on the way to the state with that number.
    [[nodiscard]] Path changes_to(std::size_t number) const;
    /// The whole path that makes such changes, and then walks to a stand. There is no current state
    /// afterwards.
    [[nodiscard]] Path path_by(const Path& changes, StandId stand);

private:
    struct Node {
        std::size_t parent;
        TransitionId by;
    };

    /// Finds the region of `state_`, and the transitions from it that change a value.
    void flood();
    void add_walk(Path& path, StandId to) const;
    [[nodiscard]] bool is_novel(const Transition& transition);

    const CompiledRoom& room_;
    const Scope& scope_;
    State from_;
    std::pmr::vector<Node> nodes_;
    std::size_t next_ = 0;
    /// For each set of the features' values, a bit for each value of each variable.
    std::pmr::map<std::pmr::vector<std::int64_t>, std::pmr::vector<bool>> seen_;
    std::vector<std::size_t> first_bits_{0};

    State state_;
    std::vector<StandId> region_;
    /// It is set for each stand of the region. The first has a null transition.
    Table<StandId, std::optional<TransitionId>> came_by_;
    std::vector<TransitionId> changes_;
    std::vector<Value> before_;
    std::pmr::vector<std::int64_t> features_;
};

}  // namespace steelyard::search::symbolic
