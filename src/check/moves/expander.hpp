#pragma once

#include <functional>
#include <memory>
#include <memory_resource>

#include "check/model/packed_state.hpp"
#include "check/moves/ground.hpp"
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
    /// The watch cares only about what is on satisfied scales, so it need not be shown most moments.
    bool watches_only_scales = false;
    /// A state notes each `never` that held only while its command took its time.
    bool watch_nevers = false;
    /// States that differ only in which stranded block is which may be one: see `StrandedBlocks`.
    bool merges_stranded = false;
    /// Describes each move, and gives it once for each place that it can be made from.
    bool for_trace = false;
};

/// Lists the successors of states.
class Expander {
public:
    /// The model and the memory must outlive it.
    [[nodiscard]] static std::unique_ptr<Expander> make(
        const Model& model, const MoveRules& rules,
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    Expander() = default;
    Expander(const Expander&) = delete;
    Expander& operator=(const Expander&) = delete;
    virtual ~Expander() = default;

    /// Adds the state that a world is in, with no parent.
    virtual void add_root(const World& world, Successors& out) = 0;

    /// Makes a state the current one. Its successors will name `id` as their parent.
    virtual const PackedState& enter(StateId id, ConstBits key) = 0;
    /// The current state's region. Among several players it is that of any one.
    [[nodiscard]] virtual const Region& region() const = 0;
    /// Adds the current state's successors that take no action, or those that take one.
    virtual void add_walks(Successors& out) = 0;
    virtual void add_actions(Successors& out) = 0;
    /// Adds only the wait of one tick, which `add_walks` includes. There is none unless something decays.
    virtual void add_wait(Successors& out) = 0;
};

/// Lists moves one at a time, outside any search's limits. Traces are made with it.
class MoveLister {
public:
    using Visitor = std::function<void(ConstBits key, const Move& move)>;

    MoveLister(const Model& model, const MoveRules& rules)
        : expander_(Expander::make(model, rules)),
          successors_(model.layout.key_words, [this](const Successors& batch) {
              for (std::size_t at = 0; at < batch.size(); ++at) visit_(batch.key(at), batch.move(at));
          }) {}

    /// The key of the state that a world is in. It is empty if the rules' `watch` refuses that state.
    [[nodiscard]] std::vector<Word> key_of(const World& world) {
        std::vector<Word> root;
        visit_ = [&](ConstBits key, const Move& /*move*/) { root.assign(key.begin(), key.end()); };
        expander_->add_root(world, successors_);
        successors_.flush();
        return root;
    }

    /// Visits the walks from a state, and then its actions unless `is_done` returns true. Returns the state.
    const PackedState& for_each_move(ConstBits key, Visitor visit,
                                     const std::function<bool()>& is_done = {}) {
        visit_ = std::move(visit);
        const PackedState& state = expander_->enter({}, key);
        expander_->add_walks(successors_);
        successors_.flush();
        if (!is_done || !is_done()) expander_->add_actions(successors_);
        successors_.flush();
        return state;
    }

    [[nodiscard]] const Region& region() const { return expander_->region(); }

private:
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    Visitor visit_;
};

}  // namespace steelyard::search
