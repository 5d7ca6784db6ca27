#include "check/secrets/knowledge_graph.hpp"

#include <algorithm>

#include "base/mix.hpp"

namespace steelyard::search::secrets {
namespace {

using Position = KnowledgeGraph::Position;

/// A try in a real world takes about as long as this many moves on packed states.
constexpr std::uint64_t moves_for_a_try = 16;

std::vector<Position*> steps_to(Position* end) {
    std::vector<Position*> way;
    for (; end->parent != nullptr; end = end->parent) way.push_back(end);
    std::ranges::reverse(way);
    return way;
}

}  // namespace

std::size_t KnowledgeGraph::KeyHash::operator()(const std::pmr::vector<std::int64_t>& key) const {
    std::uint64_t hash = 0;
    for (const std::int64_t value : key) {
        hash = (hash + static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    }
    return static_cast<std::size_t>(mix(hash));
}

KnowledgeGraph::KnowledgeGraph(const World& world, bool no_reset, SearchMeter& meter)
    : meter_(meter), symmetry_(WorldState::of(world)), stage_(world, symmetry_.tokens(), no_reset) {}

View KnowledgeGraph::view_in(const Position& position) {
    return {position.key->begin(), position.key->end() - 1};
}

Position& KnowledgeGraph::position_of(View view, const Cases& cases) {
    const Symmetry::Knowledge& known = symmetry_.standardise(view, cases);
    key_.assign(view.begin(), view.end());
    key_.push_back(known.number);
    if (const auto found = positions_.find(key_); found != positions_.end()) return found->second;
    meter_.hold_state();
    Position fresh{.known = &known,
                   .steps = std::pmr::vector<Position*>(&memory_),
                   .forks = std::pmr::vector<Fork>(&memory_),
                   .status = stage_.status_in(view)};
    if (fresh.status == Status::won) fresh.value = Position::Value::wins;
    if (fresh.status == Status::lost) fresh.value = Position::Value::loses;
    auto& [key, position] = *positions_.emplace(key_, std::move(fresh)).first;
    position.key = &key;
    return position;
}

void KnowledgeGraph::expand(Position& position) {
    if (position.is_expanded || position.status != Status::playing) return;
    const View view = view_in(position);
    const std::vector<ThingId> repeats = symmetry_.repeats_in(view, *position.known);
    meter_.spend_moves(moves_for_a_try * stage_.try_all(view, position.known->cases, repeats, attempts_));
    position.steps.reserve(attempts_.size());
    for (auto& [command, sights] : attempts_) {
        if (sights.size() == 1) {
            Position& next = position_of(std::move(sights.front().view), sights.front().cases);
            if (command.verb == Command::Verb::act && !next.is_expanded) next.follows_an_action = true;
            position.steps.push_back(&next);
            continue;
        }
        Fork& fork = position.forks.emplace_back();
        fork.reserve(sights.size());
        for (Sight& sight : sights) fork.push_back(&position_of(std::move(sight.view), sight.cases));
        std::ranges::stable_sort(fork, std::greater{}, &Position::cases);
    }
    position.is_expanded = true;
}

/// Players who know more do no worse, and a few cases are far cheaper to refute than many.
bool KnowledgeGraph::loses_with_fewer_cases(const Position& position) {
    const Cases& all = position.known->cases;
    for (std::ptrdiff_t count = 2; count < std::ssize(all); count *= 2) {
        if (!wins(position_of(view_in(position), {all.begin(), all.begin() + count}))) return true;
    }
    return false;
}

// A search calls another only for positions with fewer cases, so the two never share one.
Position* KnowledgeGraph::search_from(Position& from, std::vector<Position*>& reached,
                                      const auto& is_worthwhile, const auto& is_wanted) {
    const std::uint64_t search = ++searches_;
    from.parent = nullptr;
    from.last_search = search;
    reached = {&from};
    for (std::size_t at = 0; at < reached.size(); ++at) {
        Position& position = *reached[at];
        meter_.spend_moves(1);
        if (!is_worthwhile(position)) continue;
        if (is_wanted(position)) return &position;
        for (Position* const next : position.steps) {
            if (std::exchange(next->last_search, search) == search) continue;
            next->parent = &position;
            reached.push_back(next);
        }
    }
    return nullptr;
}

Position* KnowledgeGraph::search_for_win(Position& from, bool stops_at_any_that_wins) {
    using enum Position::Value;
    const auto may_win = [&](Position& position) {
        const bool is_worth_a_test =
            position.value == open && (&position == &from || position.follows_an_action);
        if (is_worth_a_test && !position.is_expanded && loses_with_fewer_cases(position)) {
            position.value = loses;
        }
        return position.value != loses;
    };
    const auto makes_progress = [&](Position& position) {
        if (position.status == Status::won || (stops_at_any_that_wins && position.value == wins)) return true;
        expand(position);
        return std::ranges::any_of(position.forks, [&](const Fork& fork) { return this->wins(fork); });
    };
    std::vector<Position*> reached;
    Position* const found = search_from(from, reached, may_win, makes_progress);
    if (found == nullptr) {
        for (Position* const position : reached) position->value = loses;
        return nullptr;
    }
    for (Position* position = found; position != nullptr; position = position->parent) position->value = wins;
    // Most steps can be taken back, so one pass settles most of the others.
    for (Position* const position : reached) {
        if (std::ranges::count(position->steps, wins, &Position::value) > 0) position->value = wins;
    }
    return found;
}

bool KnowledgeGraph::wins(Position& position) {
    if (position.value == Position::Value::open) search_for_win(position, true);
    return position.value == Position::Value::wins;
}

bool KnowledgeGraph::wins(const Fork& fork) {
    return std::ranges::count(fork, Position::Value::loses, &Position::value) == 0 &&
           std::ranges::all_of(fork, [&](Position* outcome) { return wins(*outcome); });
}

bool KnowledgeGraph::is_probe(const Fork& fork) {
    return fork.size() > 1 &&
           std::ranges::count(fork, Status::playing, &Position::status) == std::ssize(fork);
}

std::vector<Position*> KnowledgeGraph::way_forward(Position& from) {
    return steps_to(search_for_win(from, false));
}

std::pair<std::vector<Position*>, const KnowledgeGraph::Fork*> KnowledgeGraph::best_probe(Position& from) {
    Position* end = &from;
    const Fork* best = nullptr;
    const auto compare_forks = [&](Position& position) {
        expand(position);
        for (const Fork& fork : position.forks) {
            if (!is_probe(fork) || (best != nullptr && fork.front()->cases() >= best->front()->cases())) {
                continue;
            }
            end = &position;
            best = &fork;
        }
        return false;
    };
    std::vector<Position*> reached;
    // An action that tells nothing is worth following only while nothing else is known to tell anything.
    const auto is_worthwhile = [&](const Position& position) {
        return best == nullptr || !position.follows_an_action;
    };
    search_from(from, reached, is_worthwhile, compare_forks);
    return {steps_to(end), best};
}

}  // namespace steelyard::search::secrets
