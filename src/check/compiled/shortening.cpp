#include "check/compiled/shortening.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "check/certain.hpp"

namespace steelyard::search::symbolic {
namespace {

/// A room's transitions, sorted by the command that they give, from wherever it may be.
class Commands {
public:
    explicit Commands(const CompiledRoom& room) : room_(room) {
        room.meter.spend_steps(room.transitions.size() / 8);
        for (const TransitionId id : room.transitions.ids()) {
            (room.transitions[id].is_action() ? actions_ : walks).push_back(id);
        }
        std::ranges::stable_sort(actions_, {},
                                 [this](TransitionId id) { return key_of(room_.transitions[id].move); });
    }

    [[nodiscard]] std::span<const TransitionId> like(const Move& move) const {
        return std::ranges::equal_range(actions_, key_of(move), {}, [this](TransitionId id) {
            return key_of(room_.transitions[id].move);
        });
    }

    std::vector<TransitionId> walks;

private:
    using Key = std::tuple<Command::Verb, ThingId, ActionId, std::uint32_t, int, int>;

    /// A push or a pull on a map is known by its direction, so that it still applies to a block that lies
    /// elsewhere.
    [[nodiscard]] Key key_of(const Move& move) const {
        const RoomData& room = room_.model.room;
        if (!move.source || !room.is_map()) {
            return {move.verb,
                    move.thing,
                    move.action,
                    move.count,
                    static_cast<int>(move.target.index()),
                    static_cast<int>(move.source.index())};
        }
        const Place& to = room.places[move.target];
        const Place& from = room.places[move.source];
        return {move.verb, move.thing, {}, 1, to.x - from.x, to.y - from.y};
    }

    const CompiledRoom& room_;
    std::vector<TransitionId> actions_;
};

/// A breadth-first search from one state by walking and waiting, which goes only as far as it is asked to.
class Walks {
public:
    using Test = std::function<bool(const Transition&, const State& after)>;

    Walks(const CompiledRoom& room, const Aim& aim, const State& from) : room_(room), aim_(aim) {
        add(sheet_of(from), from.stand, 0, {});
    }

    /// The shortest walk to a candidate that is enabled and passes the test, if there is one, with that
    /// candidate last. The candidates must be in order.
    [[nodiscard]] std::optional<Path> to(std::span<const TransitionId> candidates, const Test& test = {}) {
        const auto from = [this](TransitionId id) { return room_.transitions[id].from; };
        const auto is_seen = [&](const auto& entry) {
            return std::ranges::any_of(
                candidates, [&](TransitionId id) { return entry.second.is_seen[from(id).index()]; });
        };
        if (expanded_ == nodes_.size() && std::ranges::none_of(sheets_, is_seen)) return std::nullopt;
        for (std::size_t at = 0; at < nodes_.size(); ++at) {
            for (const TransitionId id : std::ranges::equal_range(candidates, nodes_[at].stand, {}, from)) {
                if (passes(room_.transitions[id], nodes_[at].sheet->state, test)) return path_through(at, id);
            }
            if (at == expanded_) expand();
        }
        room_.meter.spend_steps(nodes_.size() / 16);
        return std::nullopt;
    }

private:
    /// One set of values, and the stands that it has been seen at. The state's own stand is scratch.
    struct Sheet {
        State state;
        std::vector<bool> is_seen;
    };

    struct Node {
        Sheet* sheet;
        StandId stand;
        std::size_t parent;
        TransitionId by;
    };

    [[nodiscard]] Sheet& sheet_of(const State& state) {
        room_.meter.spend_steps(state.values.size() / 256);
        return sheets_.try_emplace(state.values, Sheet{state, std::vector<bool>(room_.stands.all.size())})
            .first->second;
    }

    [[nodiscard]] bool passes(const Transition& transition, State& before, const Test& test) const {
        if (!room_.is_enabled(transition, before.values)) return false;
        before.stand = transition.to;
        if (!test || transition.change.empty()) return !test || test(transition, before);
        State after = before;
        room_.make(transition, after);
        return test(transition, after);
    }

    void add(Sheet& sheet, StandId stand, std::size_t parent, TransitionId by) {
        if (sheet.is_seen[stand.index()]) return;
        sheet.is_seen[stand.index()] = true;
        sheet.state.stand = stand;
        if (room_.status_of(stand, sheet.state.values) != Status::playing) return;
        if (!aim_.may_pass || aim_.may_pass(sheet.state)) nodes_.push_back({&sheet, stand, parent, by});
    }

    void expand() {
        Sheet& sheet = *nodes_[expanded_].sheet;
        room_.meter.spend_steps(2);
        for (const TransitionId id : room_.transitions_from(nodes_[expanded_].stand)) {
            const Transition& walk = room_.transitions[id];
            if (walk.is_action() || !room_.is_enabled(walk, sheet.state.values)) continue;
            if (walk.change.empty()) {
                add(sheet, walk.to, expanded_, id);
                continue;
            }
            State next = sheet.state;
            room_.make(walk, next);
            add(sheet_of(next), walk.to, expanded_, id);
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
    std::map<std::vector<Value>, Sheet> sheets_;
    std::vector<Node> nodes_;
    std::size_t expanded_ = 0;
};

/// Follows what it can of a path from some state, to see whether that still meets the aim.
class Rehearsal {
public:
    Rehearsal(const CompiledRoom& room, const Commands& commands, const Aim& aim, State from)
        : room_(room), commands_(commands), aim_(aim), state_(std::move(from)) {}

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
        if (!is_over_) walk_to(commands_.walks, aim_.is_met);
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
        while (!walk_to(commands_.like(move)) && move.verb == Command::Verb::take && move.count > 1) {
            --move.count;
        }
    }

    bool walk_to(std::span<const TransitionId> candidates, const Walks::Test& test = {}) {
        if (!walks_) walks_.emplace(room_, aim_, state_);
        const Path walk = walks_->to(candidates, test).value_or(Path{});
        for (const TransitionId id : walk) {
            if (!is_over_) make(id);
        }
        return !walk.empty();
    }

    const CompiledRoom& room_;
    const Commands& commands_;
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
        const auto ends_alike = [&](const Transition& /*last*/, const State& state) {
            return state == after;
        };
        const Path walk = certain(Walks(room, aim, before).to({&path[at], 1}, ends_alike));
        shorter.insert(shorter.end(), walk.begin(), walk.end());
        before = after;
    }
    return shorter;
}

/// Tries the path without each of its actions in turn. Returns whether any could be left out.
bool drop_actions(const CompiledRoom& room, const Commands& commands, Path& path, const Aim& aim) {
    bool has_dropped = false;
    State state = room.start;
    for (std::size_t at = 0; at < path.size();) {
        const Transition& transition = room.transitions[path[at]];
        std::optional<Path> rest;
        for (const bool keeps_walks : {true, false}) {
            if (rest || !transition.is_action()) break;
            rest = Rehearsal(room, commands, aim, state).follow(std::span(path).subspan(at + 1), keeps_walks);
        }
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

/// Tries making each `take` get all that later ones get from the same place.
void join_takes(const CompiledRoom& room, const Commands& commands, Path& path, const Aim& aim) {
    State state = room.start;
    for (std::size_t at = 0; at < path.size(); room.make(room.transitions[path[at++]], state)) {
        Move all = room.transitions[path[at]].move;
        if (all.verb != Command::Verb::take) continue;
        Path joined{path[at]};
        for (const TransitionId id : std::span(path).subspan(at + 1)) {
            const Move& later = room.transitions[id].move;
            if (later.verb == all.verb && later.thing == all.thing && later.target == all.target) {
                all.count += later.count;
            } else {
                joined.push_back(id);
            }
        }
        if (at + joined.size() == path.size() || commands.like(all).empty()) continue;
        joined.front() = commands.like(all).front();
        const std::optional<Path> rest = Rehearsal(room, commands, aim, state).follow(joined, true);
        if (!rest) continue;
        path.resize(at);
        path.insert(path.end(), rest->begin(), rest->end());
    }
}

}  // namespace

Path shortened(const CompiledRoom& room, Path path, const Aim& aim) {
    if (path.empty()) return path;
    const Commands commands(room);
    path = certain(Rehearsal(room, commands, aim, room.start).follow(without_loops(room, path), true));
    join_takes(room, commands, path, aim);
    do {
        const auto direct = Rehearsal(room, commands, aim, room.start).follow(path, false);
        path = with_shortest_walks(room, direct ? *direct : path, aim);
    } while (drop_actions(room, commands, path, aim));
    return path;
}

}  // namespace steelyard::search::symbolic
