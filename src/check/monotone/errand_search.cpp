#include "check/monotone/errand_search.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <queue>
#include <utility>

#include "check/search/state_table.hpp"

namespace steelyard::search::symbolic {
namespace {

/// The states that a search has gathered in, and how it came to each.
class GatheredStates {
public:
    static constexpr std::size_t none = SIZE_MAX;

    /// A transition that is yet to be tried from a node. The first has neither.
    struct Exit {
        std::size_t node = none;
        TransitionId by{};

        friend constexpr auto operator<=>(const Exit&, const Exit&) = default;
    };

    GatheredStates(const Monotony& monotony, const Errand& errand, const State& from)
        : gatherer(monotony, errand),
          monotony_(monotony),
          room_(monotony.room),
          errand_(errand),
          from_(from) {}
    GatheredStates(const GatheredStates&) = delete;
    GatheredStates& operator=(const GatheredStates&) = delete;
    ~GatheredStates() { room_.meter.release_states(nodes_.size()); }

    /// What came of following an exit.
    struct Outcome {
        /// The node that it led to, or one that covers that. It is `none` if a target was met.
        std::size_t node = none;
        bool is_new = false;
        StandId target{};
    };

    Outcome follow(Exit exit) {
        state = from_;
        made_.clear();
        if (exit.by) {
            std::ranges::copy(nodes_[exit.node].values, state.values.begin());
            room_.make(monotony_.transitions[made_.emplace_back(exit.by)], state, errand_.clamps_counters);
        }
        if (const std::size_t known = node_covering(); known != none) return {known};
        do {
            if (const auto target = gatherer.gather(state, made_)) return {.target = *target};
        } while (makes_round_trips && gatherer.sees_gain_beyond(state) && make_round_trip());
        if (const std::size_t known = node_covering(); known != none) return {known};
        add(exit.node);
        return {nodes_.size() - 1, true};
    }

    /// The whole path through a node, and then through what `follow` last made if `goes_on`.
    [[nodiscard]] Path path_through(std::size_t node, bool goes_on, StandId end = {}) {
        Path made = goes_on ? made_ : Path{};
        if (!end) end = nodes_[node].stand;
        for (; node != none; node = nodes_[node].parent) {
            made.insert(made.begin(), nodes_[node].made.begin(), nodes_[node].made.end());
        }
        return gatherer.with_walks(from_, made, end);
    }

    Gatherer gatherer;
    /// The state that `follow` last led to.
    State state;
    /// Whether it also fetches the gains from below each ledge that they let the player climb again.
    bool makes_round_trips = false;

private:
    struct Node {
        std::pmr::vector<Value> values;
        std::pmr::vector<bool> region;
        std::pmr::vector<TransitionId> made;
        StandId stand;
        std::size_t parent;
    };

    /// Returns whether there is one that gains anything. Either way, the gatherer's region stays as it was.
    bool make_round_trip() {
        Errand trip = errand_;
        trip.keeps_to_gains = true;
        trip.is_more_better = true;
        trip.is_target = [this](StandId stand, std::span<const Value> values) {
            return stand == state.stand && !std::ranges::equal(values, state.values);
        };
        const std::optional<Path> path = run_errand(monotony_, trip, state);
        for (const TransitionId id : path.value_or(Path{})) {
            room_.make(monotony_.transitions[id], state);
            if (monotony_.roles[id] == Monotony::Role::gain) made_.push_back(id);
        }
        return path.has_value();
    }

    /// Nodes that can cover one another have the same key.
    [[nodiscard]] std::uint64_t key() const {
        std::uint64_t hash = 0;
        for (Level level = 0; level < state.values.size(); ++level) {
            if (!errand_.is_more_better || !monotony_.variables[level].is_ordered) {
                hash = mix(hash + state.values[level]);
            }
        }
        return hash;
    }

    [[nodiscard]] std::size_t node_covering() const {
        room_.meter.spend_moves(1 + (state.values.size() / 16));
        const auto [first, last] = by_key_.equal_range(key());
        for (auto entry = last; entry != first;) {
            const Node& node = nodes_[(--entry)->second];
            room_.meter.spend_moves(1);
            if (!node.region[state.stand.index()]) continue;
            if (errand_.is_more_better ? monotony_.dominates(node.values, state.values)
                                       : std::ranges::equal(node.values, state.values)) {
                return entry->second;
            }
        }
        return none;
    }

    void add(std::size_t parent) {
        SearchMeter* const meter = &room_.meter;
        Node node{{state.values.begin(), state.values.end(), meter},
                  std::pmr::vector<bool>(room_.stands.all.size(), false, meter),
                  {made_.begin(), made_.end(), meter},
                  state.stand,
                  parent};
        for (const StandId stand : gatherer.region()) node.region[stand.index()] = true;
        by_key_.emplace(key(), nodes_.size());
        meter->hold_state();
        nodes_.push_back(std::move(node));
    }

    const Monotony& monotony_;
    const CompiledRoom& room_;
    const Errand& errand_;
    const State& from_;
    Path made_;
    std::pmr::deque<Node> nodes_{&room_.meter};
    std::pmr::multimap<std::uint64_t, std::size_t> by_key_{&room_.meter};
};

}  // namespace

std::optional<Path> run_errand(const Monotony& monotony, const Errand& errand, const State& from) {
    using Entry = std::pair<std::uint64_t, GatheredStates::Exit>;
    GatheredStates states(monotony, errand, from);
    std::priority_queue<Entry, std::pmr::vector<Entry>> waiting(
        {}, std::pmr::vector<Entry>(1, &monotony.room.meter));
    while (!waiting.empty()) {
        const GatheredStates::Exit exit = waiting.top().second;
        waiting.pop();
        const auto [node, is_new, target] = states.follow(exit);
        if (target) return states.path_through(exit.node, true, target);
        if (!is_new) continue;
        std::uint64_t progress = 0;
        for (Level level = 0; level < from.values.size(); ++level) {
            progress += monotony.progress(level, states.state.values[level]);
        }
        for (const TransitionId by : states.gatherer.exits(states.state)) {
            waiting.emplace(progress, GatheredStates::Exit{node, by});
        }
    }
    return std::nullopt;
}

std::optional<Path> find_stuck_state(const Monotony& monotony, const Errand& errand) {
    // A node that can walk to an end has other exits too, so here no target stops the gathering.
    Errand onwards = errand;
    onwards.is_target = [](StandId /*stand*/, std::span<const Value> /*values*/) { return false; };
    SearchMeter* const meter = &monotony.room.meter;
    GatheredStates states(monotony, onwards, monotony.room.start);
    states.makes_round_trips = true;
    std::pmr::vector<std::pmr::vector<std::size_t>> sources(meter);
    std::pmr::vector<std::size_t> alive(meter);
    for (std::pmr::deque<GatheredStates::Exit> waiting(1, meter); !waiting.empty(); waiting.pop_front()) {
        const auto [node, is_new, target] = states.follow(waiting.front());
        if (is_new) sources.emplace_back();
        if (waiting.front().by) sources[node].push_back(waiting.front().node);
        if (!is_new) continue;
        if (errand.is_target(states.state.stand, states.state.values)) alive.push_back(node);
        for (const TransitionId by : states.gatherer.exits(states.state)) waiting.push_back({node, by});
    }
    std::pmr::vector<bool> is_alive(sources.size(), false, meter);
    for (std::size_t head = 0; head < alive.size(); ++head) {
        const std::size_t node = alive[head];
        if (!is_alive[node]) alive.insert(alive.end(), sources[node].begin(), sources[node].end());
        is_alive[node] = true;
    }
    const auto stuck = static_cast<std::size_t>(std::ranges::find(is_alive, false) - is_alive.begin());
    return stuck < is_alive.size() ? std::optional{states.path_through(stuck, false)} : std::nullopt;
}

}  // namespace steelyard::search::symbolic
