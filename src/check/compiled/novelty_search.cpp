#include "check/compiled/novelty_search.hpp"

#include <algorithm>
#include <utility>

#include "check/certain.hpp"

namespace steelyard::search::symbolic {

NoveltySearch::NoveltySearch(const CompiledRoom& room, const Scope& scope, State from)
    : room_(room),
      scope_(scope),
      from_(std::move(from)),
      nodes_(1, &room.meter),
      seen_(&room.meter),
      came_by_(room.stands.all.size()) {
    for (const Value domain : room.encoding.domains) first_bits_.push_back(first_bits_.back() + domain);
}

bool NoveltySearch::advance() {
    if (next_ == nodes_.size()) return false;
    state_ = from_;
    for (const TransitionId id : changes_to(next_)) room_.make(room_.transitions[id], state_);
    flood();
    for (const TransitionId id : changes_) {
        if (is_novel(room_.transitions[id])) nodes_.push_back({next_, id});
    }
    ++next_;
    return true;
}

Path NoveltySearch::changes_to(std::size_t number) const {
    Path changes;
    for (; number != 0; number = nodes_[number].parent) changes.push_back(nodes_[number].by);
    std::ranges::reverse(changes);
    room_.meter.spend_moves(changes.size());
    return changes;
}

void NoveltySearch::flood() {
    for (const StandId stand : region_) came_by_[stand].reset();
    region_.assign(1, state_.stand);
    came_by_[state_.stand].emplace();
    changes_.clear();
    for (std::size_t head = 0; head < region_.size(); ++head) {
        if (room_.functions.evaluate(scope_.may_pass[region_[head]], state_.values) == 0) continue;
        const std::span<const TransitionId> transitions = room_.transitions_from(region_[head]);
        room_.meter.spend_moves(1 + (transitions.size() / 4));
        for (const TransitionId id : transitions) {
            const Transition& transition = room_.transitions[id];
            if (transition.change.empty() && came_by_[transition.to]) continue;
            if (!scope_.may_make[id.index()] || !room_.is_enabled(transition, state_.values)) continue;
            if (room_.changes_anything(transition, state_.values)) {
                changes_.push_back(id);
            } else if (!came_by_[transition.to]) {
                came_by_[transition.to] = id;
                region_.push_back(transition.to);
            }
        }
    }
}

bool NoveltySearch::is_novel(const Transition& transition) {
    room_.meter.spend_moves(2 + ((scope_.features.size() + transition.change.size()) / 2));
    before_.clear();
    for (const auto& [level, function] : transition.change) before_.push_back(state_.values[level]);
    room_.make(transition, state_);
    features_.clear();
    for (const Function feature : scope_.features) {
        features_.push_back(room_.functions.evaluate(feature, state_.values));
    }
    const auto entry = seen_.try_emplace(features_, first_bits_.back(), false).first;

    bool is_new = false;
    auto old = before_.begin();
    for (const auto& [level, function] : transition.change) {
        const std::size_t bit = first_bits_[level] + std::exchange(state_.values[level], *old++);
        is_new = is_new || !entry->second[bit];
        entry->second[bit] = true;
    }
    return is_new;
}

void NoveltySearch::add_walk(Path& path, StandId to) const {
    Path backwards;
    while (const TransitionId id = certain(came_by_[to])) {
        to = room_.transitions[backwards.emplace_back(id)].from;
    }
    path.insert(path.end(), backwards.rbegin(), backwards.rend());
}

Path NoveltySearch::path_by(const Path& changes, StandId stand) {
    Path path;
    state_ = from_;
    for (const TransitionId id : changes) {
        flood();
        add_walk(path, room_.transitions[id].from);
        room_.make(room_.transitions[path.emplace_back(id)], state_);
    }
    flood();
    add_walk(path, stand);
    return path;
}

}  // namespace steelyard::search::symbolic
