#include "check/review/ways.hpp"

#include <deque>
#include <set>
#include <utility>

namespace steelyard::search {

void Ways::for_each_exit(PlaceId from, const auto& visit) const {
    room_.for_each_step(from, [](DoorId /*door*/) { return true; }, visit);
    for (auto [leap, end] = leaps_.equal_range(from); leap != end; ++leap) visit(leap->second);
}

void Ways::for_each_barred_step(PlaceId from, const auto& visit) const {
    for (const Direction direction : all_directions) {
        const PlaceId next = room_.places[from].toward(direction);
        if (!next || room_.lets_through(from, direction)) continue;
        visit(next, OneWay{.cell = room_.places[from].one_way == opposite(direction) ? from : next});
    }
}

Ways::Ways(const RoomData& room, const Record& record)
    : room_(room), record_(record), is_at_edge_(room.places.size()) {
    std::vector<PlaceId> edge;
    const auto add_to_edge = [&](PlaceId place) {
        if (record.has_stood_on(place) || is_at_edge_[place.index()]) return;
        is_at_edge_[place.index()] = true;
        edge.push_back(place);
    };
    for (const ActionId id : room.actions.ids()) {
        const PlaceId go = room.actions[id].goes_to();
        if (!go) continue;
        if (record.actions[id].stands.empty()) add_to_edge(go);
        for (const PlaceId stand : record.actions[id].stands) leaps_.emplace(stand, go);
    }
    for (const PlaceId place : room.places.ids()) {
        if (record.has_stood_on(place)) for_each_exit(place, add_to_edge);
    }

    const auto add_if_shut = [&](const Record::Wish& wish, PlaceId beyond) {
        if (!beyond || !is_at_edge_[beyond.index()] || !wish.distance || wish.has_come_true()) return;
        all_shut_.push_back(&wish);
        shut_before_.emplace(beyond, &wish);
    };
    for (const Record::Wish& door : record.doors) add_if_shut(door, door.beyond);
    for (const ActionId id : room.actions.ids()) add_if_shut(record.actions[id], room.actions[id].goes_to());

    std::vector<PlaceId> behind_doors;
    std::vector<PlaceId> others;
    for (const PlaceId place : edge) (shut_before_.contains(place) ? behind_doors : others).push_back(place);
    past_doors_ = spread(behind_doors, false);
    past_the_rest_ = spread(others, false);
    past_everything_ = spread(edge, true);
}

bool Ways::is_lasting_pit(PlaceId place) const {
    return room_.places[place].kind == Place::Kind::pit && !room_.places[place].fills;
}

Ways::Visits Ways::spread(const std::vector<PlaceId>& starts, bool crosses_pits) const {
    Visits visits(room_.places.size());
    std::vector<PlaceId> queue;
    const auto add = [&](PlaceId place, Visit from) {
        if (visits[place].order > 0 || (is_lasting_pit(place) && !crosses_pits)) return;
        queue.push_back(place);
        visits[place] = {queue.size(), from.first, from.pit || !is_lasting_pit(place) ? from.pit : place};
    };
    for (const PlaceId place : starts) add(place, {.first = place});
    for (std::size_t head = 0; head < queue.size();) {
        const PlaceId place = queue[head++];
        for_each_exit(place, [&](PlaceId next) {
            if (!record_.has_stood_on(next) && !is_at_edge_[next.index()]) add(next, visits[place]);
        });
    }
    return visits;
}

Ways::Visit Ways::nearest(const Visits& visits, const std::vector<PlaceId>& places) {
    Visit best;
    for (const PlaceId place : places) {
        const Visit& visit = visits[place];
        if (visit.order > 0 && (best.order == 0 || visit.order < best.order)) best = visit;
    }
    return best;
}

Ways::Hindrance Ways::hindrance_to(const std::vector<PlaceId>& places) const {
    Hindrance hindrance{{}, nearest(past_the_rest_, places).first};
    for (auto [entry, end] = shut_before_.equal_range(nearest(past_doors_, places).first); entry != end;
         ++entry) {
        hindrance.shut.push_back(entry->second);
    }
    if (hindrance.shut.empty() && !hindrance.barrier) {
        hindrance.barrier = nearest(past_everything_, places).pit;
    }
    return hindrance;
}

PlaceId Ways::first_step_to(const std::vector<PlaceId>& places) const {
    return nearest(past_everything_, places).first;
}

Ways::OneWay Ways::one_way_against(const std::vector<PlaceId>& places) const {
    std::multimap<PlaceId, DoorId> doors_into;
    for (const DoorId id : room_.doors.ids()) {
        const Door& door = room_.doors[id];
        if (door.from && door.to && !door.is_two_way) doors_into.emplace(door.to, id);
    }
    // Steps that are allowed go to the front, and so are all tried before one more that is not.
    std::deque<std::pair<PlaceId, OneWay>> queue;
    for (const PlaceId place : room_.places.ids()) {
        if (record_.has_stood_on(place)) queue.emplace_back(place, OneWay{});
    }
    const std::set<PlaceId> wanted(places.begin(), places.end());
    std::vector<bool> is_seen(room_.places.size());
    while (!queue.empty()) {
        const PlaceId place = queue.front().first;
        const OneWay first = queue.front().second;
        queue.pop_front();
        if (wanted.contains(place)) return first;
        if (is_seen[place.index()] || is_lasting_pit(place)) continue;
        is_seen[place.index()] = true;
        for_each_exit(place, [&](PlaceId next) { queue.emplace_front(next, first); });
        const auto go_against = [&](PlaceId next, OneWay one_way) {
            queue.emplace_back(next, first.door || first.cell ? first : one_way);
        };
        for_each_barred_step(place, go_against);
        for (auto [entry, end] = doors_into.equal_range(place); entry != end; ++entry) {
            go_against(room_.doors[entry->second].from, {.door = entry->second});
        }
    }
    return {};
}

}  // namespace steelyard::search
