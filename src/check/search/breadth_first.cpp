#include "check/search/breadth_first.hpp"

#include <algorithm>

namespace steelyard::search {

BreadthFirst::BreadthFirst(const Model& model, const MoveRules& rules, const World& root, SearchMeter& meter)
    : root_(root),
      meter_(meter),
      cost_of_move_(model.cost_of_move),
      rules_(rules),
      expander_(Expander::make(model, rules, &meter)),
      successors_(model.layout.key_words, &meter, [this](const Successors& batch) { absorb(batch); }),
      states_(model.layout.key_bits, meter),
      workers_(model, rules_, states_, meter.threads()),
      parents_(&meter),
      ends_or_turns_back_(&meter),
      walkers_(&meter) {}

const PackedState* BreadthFirst::visit_next() {
    if (visited_ == layer_end_) begin_layer();
    if (visited_ == layer_end_) return nullptr;
    const StateId state{visited_++};
    return &expander_->enter(state, states_.key(state));
}

void BreadthFirst::expand() {
    expander_->add_actions(successors_);
}

bool BreadthFirst::expand_many(const ExpansionWorkers::Test& needs_care) {
    if (visited_ < careful_end_) return false;
    run_.resize(length_of_run(layer_end_ - visited_));
    std::ranges::generate(run_, [index = visited_]() mutable { return StateId{index++}; });
    const auto reports = run_workers(&Expander::add_actions, needs_care);
    if (reports.empty()) {
        careful_end_ = visited_ + run_.size();
        return false;
    }
    visited_ += run_.size();
    for (const ExpansionWorkers::Report& report : reports) absorb(report);
    return true;
}

std::size_t BreadthFirst::length_of_run(std::size_t waiting) const {
    // A run is a small share of the states so far, so that a search goes little past its answer.
    constexpr std::size_t share = 64;
    return rules_.watch ? 0 : std::min({waiting, states_.size() / share, ExpansionWorkers::most_states});
}

std::span<const ExpansionWorkers::Report> BreadthFirst::run_workers(
    ExpansionWorkers::Moves moves, const ExpansionWorkers::Test& needs_care) {
    if (run_.size() < 2) return {};
    successors_.flush();
    return workers_.explore(run_, moves, needs_care);
}

bool BreadthFirst::walk_ahead() {
    if (visited_ != layer_end_) return false;
    if (states_.size() == 0) expander_->add_root(root_, successors_);
    successors_.flush();
    if (walkers_.empty()) return false;
    const auto count = static_cast<std::ptrdiff_t>(std::max<std::size_t>(length_of_run(walkers_.size()), 1));
    run_.assign(walkers_.begin(), walkers_.begin() + count);
    walkers_.erase(walkers_.begin(), walkers_.begin() + count);
    const auto reports = run_workers(&Expander::add_walks);
    for (const ExpansionWorkers::Report& report : reports) absorb(report);
    if (!reports.empty()) return true;
    for (const StateId walker : run_) {
        expander_->enter(walker, states_.key(walker));
        expander_->add_walks(successors_);
    }
    return true;
}

void BreadthFirst::begin_layer() {
    while (walk_ahead()) {
    }
    layer_begin_ = layer_end_;
    layer_end_ = states_.size();
}

void BreadthFirst::absorb(const Successors& batch) {
    meter_.spend_moves(batch.size() * cost_of_move_);
    std::array<Word, Successors::batch_size> hashes;
    for (std::size_t at = 0; at < batch.size(); ++at) hashes[at] = states_.prepare(batch.key(at));

    for (std::size_t at = 0; at < batch.size(); ++at) absorb(batch[at], batch.key(at), hashes[at]);
}

void BreadthFirst::absorb(const ExpansionWorkers::Report& report) {
    meter_.spend_moves(report.moves);
    for (const StateId backtracker : report.backtrackers) ends_or_turns_back_[backtracker.index()] = true;
    const std::size_t words = report.keys.size() / std::max<std::size_t>(report.unseen.size(), 1);
    const auto key = [&](std::size_t at) { return ConstBits(report.keys).subspan(at * words, words); };
    std::array<Word, Successors::batch_size> hashes;
    for (std::size_t first = 0; first < report.unseen.size(); first += hashes.size()) {
        const std::size_t count = std::min(hashes.size(), report.unseen.size() - first);
        for (std::size_t at = 0; at < count; ++at) hashes[at] = states_.prepare(key(first + at));
        for (std::size_t at = 0; at < count; ++at) {
            absorb(report.unseen[first + at], key(first + at), hashes[at]);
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
