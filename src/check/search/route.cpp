#include "check/search/route.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>

namespace steelyard::search {
namespace {

using Verb = Command::Verb;

/// In moves listed and places stood on: a few hundredths of a second.
constexpr std::uint64_t most_work = 1'000'000;

bool is_action(const Move& move) {
    return move.verb != Verb::walk && move.verb != Verb::wait;
}

/// Dijkstra's search over pairs of a state and the place where the player stands in it.
class Shortener {
public:
    Shortener(const Model& model, const MoveRules& rules, std::span<const ConstBits> path, std::size_t fixed)
        : model_(model), path_(path), last_free_(path.size() - 1 - fixed), lister_(model, rules) {}

    std::vector<Waypoint> find(PlaceId start) {
        for (std::size_t step = 0; step < last_free_ && work_ < most_work; ++step) {
            for_each_move(path_[step], [&](ConstBits key, const Move& move) {
                if (std::ranges::equal(key, path_[step + 1])) actions_.insert(action_key(move));
            });
        }
        reach({stop_at(path_.front(), 0), start}, {{}, {}, {}});
        for (; !nearest_.empty() && work_ < most_work; ++work_) {
            const auto [cost, node] = nearest_.top();
            nearest_.pop();
            if (cost != arrivals_.at(packed(node)).cost) continue;
            if (stops_[node.first].step == path_.size() - 1) return waypoints_to(node);
            leave(node, cost);
        }
        return {};
    }

private:
    using ActionKey = std::tuple<Verb, ThingId, ActionId, std::uint32_t, PlaceId, PlaceId>;
    /// A stop, and a place.
    using Node = std::pair<std::uint32_t, PlaceId>;
    /// Actions, then steps, then ticks of waiting.
    using Cost = std::array<std::uint32_t, 3>;

    /// A state, with the moves from it that may be used.
    struct Stop {
        std::vector<Word> key;
        /// Its index in the path, from `last_free_` on. Before that, 0.
        std::size_t step = 0;
        std::vector<Word> members{};
        std::vector<bool> open_doors{};
        std::multimap<PlaceId, std::pair<Move, std::uint32_t>> moves{};
    };

    struct Arrival {
        Cost cost;
        Node from;
        PlaceId stand;  ///< None for a step within a region.
    };

    static ActionKey action_key(const Move& move) {
        return {move.verb, move.thing, move.action, move.count, move.target, move.source};
    }
    static std::uint64_t packed(Node node) {
        return (std::uint64_t{node.first} << 32U) | node.second.index();
    }

    const PackedState& for_each_move(ConstBits from, const MoveLister::Visitor& visit) {
        return lister_.for_each_move(from, [&](ConstBits key, const Move& move) {
            work_ += model_.cost_of_move;
            visit(key, move);
        });
    }

    std::uint32_t stop_at(ConstBits key, std::size_t step) {
        if (step < last_free_) step = std::ranges::equal(key, path_[last_free_]) ? last_free_ : 0;
        const auto [known, is_new] = numbers_.emplace(std::pair{std::vector(key.begin(), key.end()), step},
                                                      static_cast<std::uint32_t>(stops_.size()));
        if (is_new) stops_.push_back({known->first.first, step});
        return known->second;
    }

    void explore(Stop& stop) {
        const bool is_fixed = stop.step >= last_free_;
        const PackedState& state = for_each_move(stop.key, [&](ConstBits key, const Move& move) {
            const bool is_allowed = is_fixed ? std::ranges::equal(key, path_[stop.step + 1])
                                             : !is_action(move) || actions_.contains(action_key(move));
            if (is_allowed) {
                stop.moves.emplace(move.stand, std::pair{move, stop_at(key, is_fixed ? stop.step + 1 : 0)});
            }
        });
        stop.members = lister_.region().members;
        for (const DoorId door : model_.room.doors.ids()) stop.open_doors.push_back(state.is_open(door));
        work_ += stop.members.size();
    }

    void leave(Node node, Cost cost) {
        const RoomData& room = model_.room;
        const auto [number, place] = node;
        Stop& stop = stops_[number];
        if (stop.members.empty()) explore(stop);
        const auto take_moves = [&](PlaceId stand, bool are_walks) {
            for (auto [entry, end] = stop.moves.equal_range(stand); entry != end; ++entry) {
                const auto& [move, next] = entry->second;
                if ((move.verb == Verb::walk && !move.target) != are_walks) continue;
                Cost more = cost;
                ++more[is_action(move) ? 0 : 1 + (move.verb == Verb::wait ? 1 : 0)];
                reach({next, move.end}, {more, node, stand});
            }
        };
        take_moves(node.second, false);
        const auto is_open = [&](DoorId door) { return stop.open_doors[door.index()]; };
        room.for_each_step(place, is_open, [&](PlaceId next) {
            take_moves(next, true);
            if (test(stop.members, model_.places.bit[next])) {
                reach({node.first, next}, {{cost[0], cost[1] + 1, cost[2]}, node, {}});
            }
        });
    }

    void reach(Node node, const Arrival& arrival) {
        const auto [known, is_new] = arrivals_.emplace(packed(node), arrival);
        if (!is_new && known->second.cost <= arrival.cost) return;
        known->second = arrival;
        nearest_.emplace(arrival.cost, node);
    }

    [[nodiscard]] std::vector<Waypoint> waypoints_to(Node node) const {
        std::vector<Waypoint> route;
        for (; node.second; node = arrivals_.at(packed(node)).from) {
            const Arrival& arrival = arrivals_.at(packed(node));
            if (arrival.stand || !arrival.from.second) {
                route.push_back({stops_[node.first].key, arrival.stand});
            }
        }
        std::ranges::reverse(route);
        return route;
    }

    const Model& model_;
    std::span<const ConstBits> path_;
    std::size_t last_free_;
    MoveLister lister_;
    std::set<ActionKey> actions_;
    std::deque<Stop> stops_;
    std::map<std::pair<std::vector<Word>, std::size_t>, std::uint32_t> numbers_;
    std::unordered_map<std::uint64_t, Arrival> arrivals_;
    std::priority_queue<std::pair<Cost, Node>, std::vector<std::pair<Cost, Node>>, std::greater<>> nearest_;
    std::uint64_t work_ = 0;
};

}  // namespace

std::vector<Waypoint> shortest_route(const Model& model, const MoveRules& rules, PlaceId start,
                                     std::span<const ConstBits> path, std::size_t fixed) {
    return Shortener(model, rules, path, fixed).find(start);
}

}  // namespace steelyard::search
