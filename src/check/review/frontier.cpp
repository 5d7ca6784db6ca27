#include "check/review/frontier.hpp"

#include <deque>
#include <set>
#include <utility>

namespace steelyard::search {
namespace {

std::multimap<PlaceId, DoorId> one_way_doors_by_end(const RoomData& room) {
    std::multimap<PlaceId, DoorId> doors;
    for (const DoorId id : room.doors.ids()) {
        const Door& door = room.doors[id];
        if (door.from && door.to && !door.is_two_way) doors.emplace(door.to, id);
    }
    return doors;
}

}  // namespace

void Frontier::for_each_exit(PlaceId from, const auto& visit) const {
    room_.for_each_step(from, [](DoorId /*door*/) { return true; }, visit);
    for (auto [teleport, end] = teleports_.equal_range(from); teleport != end; ++teleport) {
        visit(teleport->second);
    }
}

void Frontier::add_doors_beyond_moving_floors(std::vector<PlaceId> pending, const auto& add_to_edge) const {
    std::set<PlaceId> shut;
    for (const Coverage::Guard& door : coverage_.doors) {
        if (door.stands.empty() && !door.has_come_true()) shut.insert(door.beyond);
    }
    for (std::set<PlaceId> seen; !shut.empty() && !pending.empty();) {
        const PlaceId place = pending.back();
        pending.pop_back();
        if (shut.contains(place)) {
            add_to_edge(place);
        } else if (room_.places[place].has_moving_floor() && seen.insert(place).second) {
            for_each_exit(place, [&](PlaceId next) { pending.push_back(next); });
        }
    }
}

Frontier::Frontier(const RoomData& room, const Coverage& coverage)
    : room_(room), coverage_(coverage), is_at_edge_(room.places.size()) {
    std::vector<PlaceId> edge;
    const auto add_to_edge = [&](PlaceId place) {
        if (coverage.has_stood_on(place) || is_at_edge_[place.index()]) return;
        is_at_edge_[place.index()] = true;
        edge.push_back(place);
    };
    for (const ActionId id : room.actions.ids()) {
        const PlaceId go = room.actions[id].goes_to();
        if (!go) continue;
        if (coverage.actions[id].stands.empty()) add_to_edge(go);
        for (const PlaceId stand : coverage.actions[id].stands) teleports_.emplace(stand, go);
    }
    for (const PlaceId place : room.places.ids()) {
        if (coverage.has_stood_on(place)) for_each_exit(place, add_to_edge);
    }

    add_doors_beyond_moving_floors(edge, add_to_edge);

    const auto add_if_shut = [&](const Coverage::Guard& guard, PlaceId beyond) {
        if (!beyond || !is_at_edge_[beyond.index()] || !guard.distance || guard.has_come_true()) return;
        all_shut_.push_back(&guard);
        shut_before_.emplace(beyond, &guard);
    };
    for (const Coverage::Guard& door : coverage.doors) add_if_shut(door, door.beyond);
    for (const ActionId id : room.actions.ids()) {
        add_if_shut(coverage.actions[id], room.actions[id].goes_to());
    }

    std::vector<PlaceId> behind_doors;
    std::vector<PlaceId> others;
    for (const PlaceId place : edge) (shut_before_.contains(place) ? behind_doors : others).push_back(place);
    past_doors_ = spread(behind_doors, false);
    past_the_rest_ = spread(others, false);
    past_everything_ = spread(edge, true);
}

Frontier::Visits Frontier::spread(const std::vector<PlaceId>& starts, bool crosses_pits) const {
    Visits visits(room_.places.size());
    std::vector<PlaceId> queue;
    const auto add = [&](PlaceId place, Visit from) {
        if (visits[place].order > 0 || (is_lasting_pit(room_, place) && !crosses_pits)) return;
        queue.push_back(place);
        visits[place] = {queue.size(), from.first,
                         from.pit || !is_lasting_pit(room_, place) ? from.pit : place};
    };
    for (const PlaceId place : starts) add(place, {.first = place});
    for (std::size_t head = 0; head < queue.size();) {
        const PlaceId place = queue[head++];
        for_each_exit(place, [&](PlaceId next) {
            if (!coverage_.has_stood_on(next) && !is_at_edge_[next.index()]) add(next, visits[place]);
        });
    }
    return visits;
}

Frontier::Visit Frontier::nearest(const Visits& visits, const std::vector<PlaceId>& places) {
    Visit best;
    for (const PlaceId place : places) {
        const Visit& visit = visits[place];
        if (visit.order > 0 && (best.order == 0 || visit.order < best.order)) best = visit;
    }
    return best;
}

Frontier::Blockers Frontier::blockers_to(const std::vector<PlaceId>& places) const {
    Blockers blockers{{}, nearest(past_the_rest_, places).first};
    for (auto [entry, end] = shut_before_.equal_range(nearest(past_doors_, places).first); entry != end;
         ++entry) {
        blockers.shut.push_back(entry->second);
    }
    if (blockers.shut.empty() && !blockers.barrier) {
        blockers.barrier = nearest(past_everything_, places).pit;
    }
    return blockers;
}

PlaceId Frontier::first_step_to(const std::vector<PlaceId>& places) const {
    return nearest(past_everything_, places).first;
}

Frontier::OneWay Frontier::one_way_against(const std::vector<PlaceId>& places) const {
    const std::multimap<PlaceId, DoorId> doors_into = one_way_doors_by_end(room_);
    // Steps that are allowed go to the front, and so are all tried before one more that is not.
    std::deque<std::pair<PlaceId, OneWay>> queue;
    for (const PlaceId place : room_.places.ids()) {
        if (coverage_.has_stood_on(place)) queue.emplace_back(place, OneWay{});
    }
    const std::set<PlaceId> wanted(places.begin(), places.end());
    std::vector<bool> is_seen(room_.places.size());
    while (!queue.empty()) {
        const PlaceId place = queue.front().first;
        const OneWay first = queue.front().second;
        queue.pop_front();
        if (wanted.contains(place)) return first;
        if (is_seen[place.index()] || is_lasting_pit(room_, place)) continue;
        is_seen[place.index()] = true;
        for_each_exit(place, [&](PlaceId next) { queue.emplace_front(next, first); });
        const auto go_against = [&](PlaceId next, OneWay one_way) {
            queue.emplace_back(next, first.door || first.cell ? first : one_way);
        };
        for (const Direction direction : all_directions) {
            const PlaceId next = room_.places[place].toward(direction);
            if (!next || room_.lets_through(place, direction)) continue;
            go_against(next, {.cell = room_.places[place].one_way == opposite(direction) ? place : next});
        }
        for (auto [entry, end] = doors_into.equal_range(place); entry != end; ++entry) {
            go_against(room_.doors[entry->second].from, {.door = entry->second});
        }
    }
    return {};
}

}  // namespace steelyard::search
