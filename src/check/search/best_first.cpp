#include "check/search/best_first.hpp"

#include <algorithm>
#include <deque>
#include <queue>

#include "check/search/push_bound.hpp"
#include "check/search/state_table.hpp"
#include "check/search/tracer.hpp"

namespace steelyard::search {
namespace {

class BestFirst {
public:
    BestFirst(const Model& model, PushBound& bound, SearchMeter& meter)
        : model_(model),
          bound_(bound),
          meter_(meter),
          expander_(Expander::make(model, rules_, &meter)),
          successors_(model.layout.key_words, &meter, [this](const Successors& batch) { absorb(batch); }),
          states_(model.layout.key_bits, meter),
          nodes_(&meter),
          open_(std::greater{}, std::pmr::deque<Entry>(&meter)) {}

    std::optional<Trace> run(const World& root) {
        constexpr std::size_t most_states = 1'000'000;
        expander_->add_root(root, successors_);
        successors_.flush();
        while (!open_.empty() && states_.size() < most_states) {
            const auto [total, left, state] = open_.top();
            open_.pop();
            actions_ = nodes_[state.index()].actions;
            // A shorter way to it has been found since.
            if (total - left != actions_) continue;
            if (expander_->enter(state, states_.key(state)).status() == Status::won) {
                return trace_to(state, root);
            }
            expander_->add_walks(successors_);
            successors_.flush();
            ++actions_;
            expander_->add_actions(successors_);
            successors_.flush();
        }
        return std::nullopt;
    }

private:
    struct Node {
        StateId parent;
        int actions;
        std::optional<int> left;
    };
    /// The fewest actions of a win through a state, and how many of those are still to come. Among equals,
    /// the nearest to a win goes first.
    using Entry = std::tuple<int, int, StateId>;

    void absorb(const Successors& batch) {
        meter_.spend_moves(batch.size() * model_.cost_of_move);
        for (std::size_t at = 0; at < batch.size(); ++at) {
            const Word hash = states_.prepare(batch.key(at));
            StateId state = states_.find(batch.key(at), hash);
            if (!state) {
                state = states_.add(batch.key(at), hash);
                nodes_.push_back({{}, actions_ + 1, bound_.of(batch.key(at))});
            }
            auto& [parent, actions, left] = nodes_[state.index()];
            if (!left || actions <= actions_) continue;
            parent = batch[at].parent;
            actions = actions_;
            open_.emplace(actions + *left, *left, state);
        }
    }

    [[nodiscard]] Trace trace_to(StateId state, const World& root) const {
        std::vector<ConstBits> path;
        for (; state; state = nodes_[state.index()].parent) path.push_back(states_.key(state));
        std::ranges::reverse(path);
        return trace_path(model_, rules_, root, path, {.at_some_moment = is_won});
    }

    const Model& model_;
    PushBound& bound_;
    SearchMeter& meter_;
    MoveRules rules_{.allow_reset = false, .wins_only = true};
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    StateTable states_;
    std::pmr::deque<Node> nodes_;
    std::priority_queue<Entry, std::pmr::deque<Entry>, std::greater<>> open_;
    /// What it takes to reach the successors that are being listed.
    int actions_ = 0;
};

}  // namespace

std::optional<Trace> solution_by_best_first(const Model& model, const World& root, SearchMeter& meter) {
    PushBound bound(model);
    try {
        return bound.is_of_use() ? BestFirst(model, bound, meter).run(root) : std::nullopt;
    } catch (const LimitReached&) {
        return std::nullopt;
    }
}

}  // namespace steelyard::search
