#include "check/compiled/shortening.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace steelyard::search::symbolic {
namespace {

/// Whether two transitions give the same command, from wherever it may be.
bool is_same_command(const Move& ours, const Move& theirs) {
    const auto parts = [](const Move& move) {
        return std::tie(move.verb, move.thing, move.action, move.count, move.target, move.source);
    };
    return parts(ours) == parts(theirs);
}

/// A breadth-first search from one state by walking and waiting, which goes only as far as it is asked to.
class Walks {
public:
    using Test = std::function<bool(const Transition&, const State& before)>;

    Walks(const CompiledRoom& room, const Aim& aim, const State& from) : room_(room), aim_(aim) {
        add(from, 0, {});
    }

    /// The shortest walk to a transition that is enabled and passes the test, with that transition last.
    [[nodiscard]] std::optional<Path> to(const std::function<bool(const Transition&)>& is_candidate,
                                         const Test& test) {
        for (std::size_t at = 0; at < nodes_.size(); ++at) {
            for (const TransitionId id : room_.transitions_from(nodes_[at].stand)) {
                const Transition& transition = room_.transitions[id];
                if (is_candidate(transition) && room_.is_enabled(transition, *nodes_[at].values) &&
                    test(transition, {nodes_[at].stand, *nodes_[at].values})) {
                    return path_through(at, id);
                }
            }
            if (at == expanded_) expand();
        }
        room_.meter.spend_steps(nodes_.size() / 4);
        return std::nullopt;
    }

private:
    struct Node {
        StandId stand;
        const std::vector<Value>* values;
        std::vector<bool>* is_seen;
        std::size_t parent;
        TransitionId by;
    };

    void add(const State& state, std::size_t parent, TransitionId by) {
        auto& [values, is_seen] = *seen_.try_emplace(state.values, room_.stands.all.size()).first;
        add({state.stand, &values, &is_seen, parent, by});
    }

    void add(const Node& node) {
        if ((*node.is_seen)[node.stand.index()]) return;
        (*node.is_seen)[node.stand.index()] = true;
        if (room_.status_of(node.stand, *node.values) != Status::playing) return;
        if (!aim_.may_pass || aim_.may_pass({node.stand, *node.values})) nodes_.push_back(node);
    }

    void expand() {
        const Node node = nodes_[expanded_];
        room_.meter.spend_steps(4);
        for (const TransitionId id : room_.transitions_from(node.stand)) {
            const Transition& walk = room_.transitions[id];
            if (walk.is_action() || !room_.is_enabled(walk, *node.values)) continue;
            if (walk.change.empty()) {
                add({walk.to, node.values, node.is_seen, expanded_, id});
                continue;
            }
            State next{node.stand, *node.values};
            room_.make(walk, next);
            add(next, expanded_, id);
        }
        ++expanded_;
    }

    [[nodiscard]] Path path_through(std::size_t at, TransitionId last) const {
        Path path{last};
        for (; at != 0; at = nodes_[at].parent) path.push_back(nodes_[at].by);
        std::ranges::reverse(path);
        return path;
    }

    const CompiledRoom& room_;
    const Aim& aim_;
    /// For each set of values, the stands that it has been seen at.
    std::map<std::vector<Value>, std::vector<bool>> seen_;
    std::vector<Node> nodes_;
    std::size_t expanded_ = 0;
};

/// Follows what it can of a path from some state, to see whether that still meets the aim.
class Rehearsal {
public:
    Rehearsal(const CompiledRoom& room, const Aim& aim, State from)
        : room_(room), aim_(aim), state_(std::move(from)) {}

    /// An action that cannot be done here is walked to, or else left out. Returns the transitions that were
    /// made.
    [[nodiscard]] std::optional<Path> follow(std::span<const TransitionId> wanted, bool keeps_walks) {
        for (const TransitionId id : wanted) {
            const Transition& next = room_.transitions[id];
            if ((keeps_walks || next.is_action()) && next.from == state_.stand &&
                room_.is_enabled(next, state_.values)) {
                make(id);
            } else if (next.is_action()) {
                seek(next.move);
            }
            if (is_over_) break;
        }
        const auto meets_aim = [this](const Transition& walk, State state) {
            room_.make(walk, state);
            return aim_.is_met(walk, state);
        };
        if (!is_over_) walk_to([](const Transition& other) { return !other.is_action(); }, meets_aim);
        return is_met_ ? std::optional{std::move(made_)} : std::nullopt;
    }

private:
    void make(TransitionId id) {
        room_.meter.spend_steps(1);
        room_.make(room_.transitions[id], state_);
        made_.push_back(id);
        walks_.reset();
        is_met_ = aim_.is_met(room_.transitions[id], state_);
        is_over_ = is_met_ || room_.status_of(state_.stand, state_.values) != Status::playing ||
                   (aim_.may_pass && !aim_.may_pass(state_));
    }

    /// A `take` gets as many as it can.
    void seek(Move move) {
        const auto is_it = [&](const Transition& other) { return is_same_command(other.move, move); };
        const auto anyhow = [](const Transition& /*other*/, const State& /*before*/) { return true; };
        while (!walk_to(is_it, anyhow) && move.verb == Command::Verb::take && move.count > 1) --move.count;
    }

    bool walk_to(const std::function<bool(const Transition&)>& is_candidate, const Walks::Test& test) {
        if (!walks_) walks_.emplace(room_, aim_, state_);
        const Path walk = walks_->to(is_candidate, test).value_or(Path{});
        for (const TransitionId id : walk) {
            if (!is_over_) make(id);
        }
        return !walk.empty();
    }

    const CompiledRoom& room_;
    const Aim& aim_;
    State state_;
    Path made_;
    /// It is kept for as long as the state stays the same.
    std::optional<Walks> walks_;
    bool is_met_ = false;
    bool is_over_ = false;
};

/// Cuts out each part of a path that ends in the state where it began.
Path without_loops(const CompiledRoom& room, const Path& path) {
    std::map<std::pair<StandId, std::vector<Value>>, std::size_t> last_visit;
    std::vector<const std::size_t*> visits;
    State state = room.start;
    for (std::size_t at = 0; at < path.size(); ++at) {
        room.meter.spend_steps(1 + (state.values.size() / 16));
        visits.push_back(&(last_visit[{state.stand, state.values}] = at));
        room.make(room.transitions[path[at]], state);
    }
    Path shorter;
    for (std::size_t at = 0; at < path.size(); ++at) shorter.push_back(path[at = *visits[at]]);
    return shorter;
}

/// Replaces each walk with the shortest that leads to the same state after the next action, or at the end.
Path with_shortest_walks(const CompiledRoom& room, const Path& path, const Aim& aim) {
    Path shorter;
    State before = room.start;
    State after = before;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const Transition& transition = room.transitions[path[at]];
        room.make(transition, after);
        if (!transition.is_action() && at + 1 < path.size()) continue;
        const auto ends_alike = [&](const Transition& last, State state) {
            room.make(last, state);
            return state == after;
        };
        const Path walk = Walks(room, aim, before)
                              .to([&](const Transition& other) { return &other == &transition; }, ends_alike)
                              .value();
        shorter.insert(shorter.end(), walk.begin(), walk.end());
        before = after;
    }
    return shorter;
}

/// Tries the path without each of its actions in turn. Returns whether any could be left out.
bool drop_actions(const CompiledRoom& room, Path& path, const Aim& aim) {
    bool has_dropped = false;
    State state = room.start;
    for (std::size_t at = 0; at < path.size();) {
        const Transition& transition = room.transitions[path[at]];
        const auto rest = transition.is_action()
                              ? Rehearsal(room, aim, state).follow(std::span(path).subspan(at + 1), true)
                              : std::nullopt;
        if (rest) {
            path.resize(at);
            path.insert(path.end(), rest->begin(), rest->end());
            has_dropped = true;
        } else {
            room.make(transition, state);
            ++at;
        }
    }
    return has_dropped;
}

}  // namespace

Path shortened(const CompiledRoom& room, Path path, const Aim& aim) {
    if (path.empty()) return path;
    path = Rehearsal(room, aim, room.start).follow(without_loops(room, path), true).value();
    do {
        const auto direct = Rehearsal(room, aim, room.start).follow(path, false);
        path = with_shortest_walks(room, direct ? *direct : path, aim);
    } while (drop_actions(room, path, aim));
    return path;
}

}  // namespace steelyard::search::symbolic
