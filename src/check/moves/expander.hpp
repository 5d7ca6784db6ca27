#pragma once

#include <functional>
#include <memory>
#include <memory_resource>

#include "check/model/packed_state.hpp"
#include "check/moves/region.hpp"
#include "check/moves/successors.hpp"

namespace steelyard::search {

/// A settled state that a move leads to, or through while it takes its time.
struct Moment {
    StateId parent;
    /// The state that the move is made from. Before the root, every scale is off.
    const PackedState& before;
    const PackedState& now;
};

/// Which moves a search considers. A restart is never one: it leads to the start, where every search has
/// been.
struct MoveRules {
    bool allow_reset = true;
    /// Only wins matter, so moves after which there can be none may be left out.
    bool wins_only = false;
    /// If set, it is shown every moment, and a move is left out if it returns false for one.
    std::function<bool(const Moment&)> watch{};
    /// A state notes each `never` that held only while its command took its time.
    bool watch_nevers = false;
    /// Describes each move, and gives it once for each place that it can be made from.
    bool for_trace = false;
};

/// Lists the successors of states.
class Expander {
public:
    /// The model and the memory must outlive it.
    [[nodiscard]] static std::unique_ptr<Expander> make(const Model& model, const MoveRules& rules,
                                                        std::pmr::memory_resource* memory);

    Expander() = default;
    Expander(const Expander&) = delete;
    Expander& operator=(const Expander&) = delete;
    Expander(Expander&&) = delete;
    Expander& operator=(Expander&&) = delete;
    virtual ~Expander() = default;

    /// Adds the state that a world is in, with no parent.
    virtual void add_root(const World& world, Successors& out) = 0;

    /// Makes a state the current one. Its successors will name `id` as their parent.
    virtual const PackedState& enter(StateId id, ConstBits key) = 0;
    /// That of the current state.
    [[nodiscard]] virtual const Region& region() const = 0;
    /// Adds the current state's successors that take no action, or those that take one.
    virtual void add_walks(Successors& out) = 0;
    virtual void add_actions(Successors& out) = 0;
    /// The one of those walks that is no walk, but a wait of a tick. There is none unless something decays.
    virtual void add_wait(Successors& out) = 0;
};

/// The key of the state that a world is in.
[[nodiscard]] std::vector<Word> key_of(const Model& model, const MoveRules& rules, const World& world);

}  // namespace steelyard::search
