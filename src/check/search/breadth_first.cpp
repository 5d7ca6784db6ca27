#include "check/search/breadth_first.hpp"

#include <algorithm>

namespace steelyard::search {

BreadthFirst::BreadthFirst(const Model& model, const MoveRules& rules, const World& root, Budget& budget)
    : root_(root),
      budget_(budget),
      cost_of_move_(model.cost_of_move),
      rules_(rules),
      expander_(Expander::make(model, rules, &budget)),
      successors_(model.layout.key_words, &budget, [this](const Successors& batch) { absorb(batch); }),
      states_(model.layout.key_bits, budget),
      scouts_(model, rules_, states_, budget.threads()),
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

bool BreadthFirst::expand_many(const Scouts::Test& needs_care) {
    // A run is a small share of the states so far, so that a search goes little past its answer.
    constexpr std::size_t share = 64;
    const std::size_t count = std::min({layer_end_ - visited_, states_.size() / share, Scouts::most_states});
    if (count < 2 || visited_ < careful_end_ || rules_.watch) return false;
    successors_.flush();
    const auto reports = scouts_.explore(visited_, count, needs_care);
    if (reports.empty()) {
        careful_end_ = visited_ + count;
        return false;
    }
    visited_ += count;
    for (const Scouts::Report& report : reports) absorb(report);
    return true;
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

    for (std::size_t at = 0; at < batch.size(); ++at) absorb(batch[at], batch.key(at), hashes[at]);
}

void BreadthFirst::absorb(const Scouts::Report& report) {
    budget_.spend_moves(report.moves);
    for (const StateId turner : report.turners) ends_or_turns_back_[turner.index()] = true;
    const std::size_t words = report.keys.size() / std::max<std::size_t>(report.news.size(), 1);
    const auto key = [&](std::size_t at) { return ConstBits(report.keys).subspan(at * words, words); };
    std::array<Word, Successors::batch_size> hashes;
    for (std::size_t first = 0; first < report.news.size(); first += hashes.size()) {
        const std::size_t count = std::min(hashes.size(), report.news.size() - first);
        for (std::size_t at = 0; at < count; ++at) hashes[at] = states_.prepare(key(first + at));
        for (std::size_t at = 0; at < count; ++at) {
            absorb(report.news[first + at], key(first + at), hashes[at]);
        }
    }
}

inline void BreadthFirst::absorb(const Successor& successor, ConstBits key, Word hash) {
    StateId state = states_.find(key, hash);
    if (!state) {
        const bool ends = successor.status != Status::playing;
        state = states_.add(key, hash);
        parents_.push_back(successor.parent);
        ends_or_turns_back_.push_back(ends);
        if (successor.status == Status::won && !first_win_) first_win_ = state;
        if (successor.has_exits && !ends) walkers_.push_back(state);
    }
    if (successor.parent && successor.ends_or_turns_back(state)) {
        ends_or_turns_back_[successor.parent.index()] = true;
    }
}

std::vector<ConstBits> BreadthFirst::path_to(StateId state) const {
    std::vector<ConstBits> path;
    for (; state; state = parents_[state.index()]) path.push_back(states_.key(state));
    std::ranges::reverse(path);
    return path;
}

}  // namespace steelyard::search
