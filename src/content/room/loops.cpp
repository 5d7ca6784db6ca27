#include "content/room/loops.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/movement.hpp"

namespace steelyard::content {
namespace {

/// The ways in which a player can arrive: by a step onto each place in each direction, and then by each
/// action's `go`.
class ArrivalGraph {
public:
    explicit ArrivalGraph(const RoomDefinition& room)
        : room_(room),
          first_action_(room.places.size() * all_directions.size()),
          senders_(room.places.size()) {
        for (const ActionId id : room.actions.ids()) {
            const ActionDefinition& action = room.actions[id];
            // Only a player's own walk leads through a door.
            if (!action.is_trigger || !action.goes_to() || !action.doors.empty()) continue;
            for (const PlaceId place : room.sites[action.at].places) senders_[place].push_back(id);
        }
    }

    /// The arrivals of one loop, in order, or none.
    [[nodiscard]] std::vector<std::size_t> find_loop() const {
        enum Mark : std::uint8_t { unseen, on_path, done };
        std::vector<Mark> marks(first_action_ + room_.actions.size());
        std::vector<std::size_t> path;
        std::vector<std::vector<std::size_t>> untried;
        const auto enter = [&](std::size_t arrival) {
            marks[arrival] = on_path;
            path.push_back(arrival);
            untried.push_back(after(arrival));
        };
        for (std::size_t root = 0; root < marks.size(); ++root) {
            if (marks[root] == unseen) enter(root);
            while (!path.empty()) {
                if (untried.back().empty()) {
                    marks[path.back()] = done;
                    path.pop_back();
                    untried.pop_back();
                    continue;
                }
                const std::size_t next = untried.back().back();
                untried.back().pop_back();
                if (marks[next] == on_path) return {std::ranges::find(path, next), path.end()};
                if (marks[next] == unseen) enter(next);
            }
        }
        return {};
    }

    /// It is null for a step.
    [[nodiscard]] ActionId sender_of(std::size_t arrival) const {
        return arrival >= first_action_ ? ActionId{arrival - first_action_} : ActionId{};
    }
    [[nodiscard]] PlaceId place_of(std::size_t arrival) const {
        const ActionId sender = sender_of(arrival);
        return sender ? room_.actions[sender].goes_to() : PlaceId{arrival / all_directions.size()};
    }

private:
    [[nodiscard]] std::vector<std::size_t> after(std::size_t arrival) const {
        const PlaceId here = place_of(arrival);
        const ActionId sender = sender_of(arrival);
        if (!here) return {};
        const PlaceDefinition& place = room_.places[here];
        const auto momentum =
            sender ? std::nullopt : std::optional(all_directions[arrival % all_directions.size()]);
        std::vector<std::size_t> next;
        for (const ActionId trigger : senders_[here]) {
            const SiteId site = room_.actions[trigger].at;
            const PlaceId from = momentum ? place.toward(opposite(*momentum)) : PlaceId{};
            const bool is_from_within =
                momentum ? !from || room_.within(site, from) : room_.actions[sender].at == site;
            if (!is_from_within) next.push_back(first_action_ + trigger.index());
        }
        if (const std::optional<Direction> way = drift_at(place, momentum); way && place.toward(*way)) {
            next.push_back((place.toward(*way).index() * all_directions.size()) +
                           static_cast<std::size_t>(*way));
        }
        return next;
    }

    const RoomDefinition& room_;
    std::size_t first_action_;
    /// The triggers at each place that send the player on.
    Table<PlaceId, std::vector<ActionId>> senders_;
};

}  // namespace

void check_for_loops(const RoomContent& room, TextPosition fallback, ErrorLog& log) {
    if (room.own_actions() == room.actions.size() &&
        std::ranges::none_of(room.places, &PlaceDefinition::has_moving_floor)) {
        return;
    }
    log.stop_if_any();
    if (room.trigger_places() > RoomDefinition::max_trigger_places) {
        log.stop(fallback, fmt::format("the triggers may cover at most {} places in all",
                                       RoomDefinition::max_trigger_places));
    }
    const ArrivalGraph graph(room);
    std::vector<std::size_t> loop = graph.find_loop();
    if (loop.empty()) return;

    constexpr std::size_t most_named = 8;
    std::ranges::rotate(loop, std::ranges::max_element(loop));
    std::vector<std::string> names;
    for (const std::size_t arrival : std::span(loop).first(std::min(loop.size(), most_named))) {
        const ActionId sender = graph.sender_of(arrival);
        names.push_back(sender ? room.actions[sender].name : room.places[graph.place_of(arrival)].name);
    }
    if (loop.size() > most_named) names.emplace_back("...");
    const Origin* const origin = graph.sender_of(loop.front()) ? room.sources.find(names.front()) : nullptr;
    log.report(origin != nullptr ? TextPosition{origin->line, origin->column} : fallback,
               fmt::format("a player could be moved in a circle for ever: {} -> {}; let {}",
                           fmt::join(names, " -> "), names.front(),
                           origin != nullptr ? "a trigger lead to a place beside the next one"
                                             : "the belt end on plain floor"));
}

}  // namespace steelyard::content
