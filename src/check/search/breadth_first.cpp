#include "check/search/breadth_first.hpp"

#include <algorithm>

namespace steelyard::search {

BreadthFirst::BreadthFirst(const Model& model, const MoveRules& rules, const World& root, Budget& budget)
    : root_(root),
      budget_(budget),
      cost_of_move_(model.cost_of_move),
      expander_(Expander::make(model, rules, &budget)),
      successors_(model.layout.key_words, &budget, [this](const Successors& batch) { absorb(batch); }),
      states_(model.layout.key_bits, budget),
      parents_(&budget),
      ends_or_turns_back_(&budget),
      walkers_(&budget) {}

const Position* BreadthFirst::visit_next() {
    if (visited_ == layer_end_) begin_layer();
    if (visited_ == layer_end_) return nullptr;
    const StateId state{visited_++};
    return &expander_->enter(state, states_.key(state));
}

void BreadthFirst::expand() {
    // The walks lead to states that are already numbered, but one of them may be an earlier state.
    expander_->add_walks(successors_);
    expander_->add_actions(successors_);
}

void BreadthFirst::begin_layer() {
    if (states_.size() == 0) expander_->add_root(root_, successors_);
    successors_.flush();
    while (!walkers_.empty()) {
        const StateId walker = walkers_.front();
        walkers_.pop_front();
        expander_->enter(walker, states_.key(walker));
        expander_->add_walks(successors_);
        if (walkers_.empty()) successors_.flush();
    }
    layer_begin_ = layer_end_;
    layer_end_ = states_.size();
}

void BreadthFirst::absorb(const Successors& batch) {
    budget_.spend_moves(batch.size() * cost_of_move_);
    std::array<Word, Successors::batch_size> hashes;
    for (std::size_t at = 0; at < batch.size(); ++at) hashes[at] = states_.prepare(batch.key(at));

    for (std::size_t at = 0; at < batch.size(); ++at) {
        const Successor& successor = batch[at];
        const bool ends = successor.status != Status::playing;
        StateId state = states_.find(batch.key(at), hashes[at]);
        if (!state) {
            state = states_.add(batch.key(at), hashes[at]);
            parents_.push_back(successor.parent);
            ends_or_turns_back_.push_back(ends);
            if (successor.status == Status::won && !first_win_) first_win_ = state;
            if (successor.has_exits && !ends) walkers_.push_back(state);
        }
        if (successor.parent && (ends || state < successor.parent)) {
            ends_or_turns_back_[successor.parent.index()] = true;
        }
    }
}

std::vector<ConstBits> BreadthFirst::path_to(StateId state) const {
    std::vector<ConstBits> path;
    for (; state; state = parents_[state.index()]) path.push_back(states_.key(state));
    std::ranges::reverse(path);
    return path;
}

}  // namespace steelyard::search
