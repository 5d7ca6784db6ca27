#include "check/search/softlock_finder.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "world/design_notes.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

constexpr std::uint32_t beyond_flag = 1U << 31U;

constexpr std::uint32_t unseen = 0;
constexpr std::uint32_t can_win = 1;
constexpr std::uint32_t cannot_win = 2;
constexpr std::uint32_t first_open = 3;

}  // namespace

SoftlockFinder::SoftlockFinder(const Model& model, const MoveRules& rules, const BreadthFirst& search,
                               SearchMeter& meter)
    : model_(model),
      search_(search),
      meter_(meter),
      expander_(Expander::make(model, rules, &meter)),
      successors_(model.layout.key_words, &meter, [this](const Successors& batch) { absorb(batch); }),
      beyond_(model.layout.key_bits, meter),
      marks_(&meter),
      marks_beyond_(&meter),
      path_(&meter),
      edges_(&meter),
      open_(&meter),
      roots_(&meter) {}

StateId SoftlockFinder::find() {
    for (; cleared_ < search_.finished(); ++cleared_) {
        const StateId state{cleared_};
        const bool may_be_stuck = has_passed_a_trap_ || !search_.ends_or_turns_back(state);
        if (may_be_stuck && is_softlock(search_.states().key(state))) return state;
    }
    return {};
}

bool SoftlockFinder::can_win_from(ConstBits key) {
    return has_way_out(node_of(key, search_.states().prepare(key)));
}

bool SoftlockFinder::is_softlock(ConstBits key) {
    if (can_win_from(key)) return false;
    const PackedState& state = expander_->enter({}, key);
    const bool is_meant =
        std::ranges::any_of(model_.room.notes->expect.allow_stuck,
                            [&](const Condition& allowed) { return holds(state, allowed.expression); });
    has_passed_a_trap_ = has_passed_a_trap_ || is_meant;
    return !is_meant;
}

/// Returns null if waiting changes nothing. A wait takes no action, so the search has numbered its state.
StateId SoftlockFinder::after_waiting(StateId state) {
    StateId next;
    Successors waits(model_.layout.key_words, &meter_, [&](const Successors& batch) {
        if (batch.size() > 0) {
            next = search_.states().find(batch.key(0), search_.states().prepare(batch.key(0)));
        }
    });
    expander_->enter({}, search_.states().key(state));
    expander_->add_wait(waits);
    waits.flush();
    return next;
}

SoftlockFinder::Path SoftlockFinder::path_along(std::vector<ConstBits> keys) {
    // Each state before a softlock has been marked if it cannot win.
    const auto is_stuck = [&](ConstBits key) {
        return mark_of(node_of(key, search_.states().prepare(key))) == cannot_win;
    };
    const auto stuck = static_cast<std::size_t>(
        std::ranges::find_if_not(keys | std::views::reverse, is_stuck) - keys.rbegin());
    return {std::move(keys), stuck};
}

std::optional<SoftlockFinder::Path> SoftlockFinder::path_by_waiting(StateId softlock) {
    std::vector<StateId> before;
    for (StateId state = search_.parent_of(softlock); state && !model_.room.decays.empty();
         state = search_.parent_of(state)) {
        before.push_back(state);
    }
    std::set<StateId> tried;
    for (; !before.empty(); before.pop_back()) {
        std::vector<ConstBits> waits;
        for (StateId state = after_waiting(before.back()); state && tried.insert(state).second;
             state = after_waiting(state)) {
            waits.push_back(search_.states().key(state));
            if (!is_softlock(waits.back())) continue;
            std::vector<ConstBits> path = search_.path_to(before.back());
            path.insert(path.end(), waits.begin(), waits.end());
            return path_along(std::move(path));
        }
    }
    return std::nullopt;
}

bool SoftlockFinder::has_way_out(Node node) {
    found_way_out_ = false;
    follow(node);
    while (!found_way_out_ && !path_.empty()) {
        if (edges_.size() == path_.back().first_edge) {
            close_frame();
        } else {
            const Node next = edges_.back();
            edges_.pop_back();
            follow(next);
        }
    }
    // Whatever is still open can reach the path, and the path leads out.
    mark_open_nodes_from(first_open, can_win);
    path_.clear();
    edges_.clear();
    roots_.clear();
    return found_way_out_;
}

void SoftlockFinder::follow(Node node) {
    const Mark mark = mark_of(node);
    if (mark == unseen) open(node);
    if (mark == can_win) found_way_out_ = true;
    // An edge back into the open nodes joins every component since then into one.
    while (mark >= first_open && roots_.back() > mark) roots_.pop_back();
}

void SoftlockFinder::open(Node node) {
    const auto mark = static_cast<Mark>(first_open + open_.size());
    mark_of(node) = mark;
    open_.push_back(node);
    roots_.push_back(mark);
    path_.push_back({mark, edges_.size()});

    const StateTable& table = (node & beyond_flag) != 0 ? beyond_ : search_.states();
    const PackedState& state = expander_->enter({}, table.key(StateId{node & ~beyond_flag}));
    found_way_out_ = state.status() != Status::playing;
    expander_->add_actions(successors_);
    expander_->add_walks(successors_);
    successors_.flush();
}

void SoftlockFinder::close_frame() {
    if (roots_.back() == path_.back().mark) {
        // A whole component has been searched, and nothing leads out of it.
        mark_open_nodes_from(roots_.back(), cannot_win);
        roots_.pop_back();
    }
    path_.pop_back();
}

void SoftlockFinder::mark_open_nodes_from(Mark first, Mark verdict) {
    for (; first_open + open_.size() > first; open_.pop_back()) mark_of(open_.back()) = verdict;
}

void SoftlockFinder::absorb(const Successors& batch) {
    meter_.spend_moves(batch.size() * model_.cost_of_move);
    std::array<Word, Successors::batch_size> hashes;
    for (std::size_t at = 0; at < batch.size(); ++at) hashes[at] = search_.states().prepare(batch.key(at));

    for (std::size_t at = 0; at < batch.size() && !found_way_out_; ++at) {
        const Node node = node_of(batch.key(at), hashes[at]);
        const bool is_cleared = node < cleared_ && (!has_passed_a_trap_ || mark_of(node) != cannot_win);
        found_way_out_ = batch[at].status != Status::playing || is_cleared || mark_of(node) == can_win;
        edges_.push_back(node);
    }
}

SoftlockFinder::Node SoftlockFinder::node_of(ConstBits key, Word hash) {
    if (const StateId known = search_.states().find(key, hash)) return known.index();
    const StateId seen = beyond_.find(key, hash);
    return (seen ? seen : beyond_.add(key, hash)).index() | beyond_flag;
}

SoftlockFinder::Mark& SoftlockFinder::mark_of(Node node) {
    std::pmr::deque<Mark>& marks = (node & beyond_flag) != 0 ? marks_beyond_ : marks_;
    const std::size_t index = node & ~beyond_flag;
    if (index >= marks.size()) marks.resize(index + 1, unseen);
    return marks[index];
}

}  // namespace steelyard::search
