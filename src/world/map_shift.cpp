#include "world/map_shift.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <map>
#include <optional>

namespace steelyard {
namespace {

/// Across, then down.
using Point = std::array<int, 2>;

constexpr int side = RoomDefinition::max_side;

Point operator+(Point point, Point offset) {
    return {point[0] + offset[0], point[1] + offset[1]};
}

Point operator-(Point to, Point from) {
    return {to[0] - from[0], to[1] - from[1]};
}

/// The parts of a cell's name. In a zone the prefix is the room's name and a dot.
struct CellName {
    std::string_view prefix;
    Point point{};
};

std::optional<CellName> parse_cell(std::string_view name) {
    CellName cell{name.substr(0, name.rfind('.') + 1)};
    const char* const end = name.data() + name.size();
    const auto across = std::from_chars(name.data() + cell.prefix.size(), end, cell.point[0]);
    if (across.ec != std::errc{} || across.ptr == end || *across.ptr != ',') return std::nullopt;
    const auto down = std::from_chars(across.ptr + 1, end, cell.point[1]);
    const bool is_on_a_map = std::ranges::all_of(cell.point, [](int at) { return at >= 0 && at < side; });
    return down.ec == std::errc{} && down.ptr == end && is_on_a_map ? std::optional(cell) : std::nullopt;
}

/// The columns, or the rows, from `first` onward have moved. If they have moved back, some are gone.
struct Slide {
    int first = 0;
    int distance = 0;
};

/// One room's map, as the save had it and as it is now.
class MapChange {
public:
    // Each floor comes in reading order.
    void add_old_floor(Point point) { old_floor_.push_back(point); }
    void add_new_floor(Point point) { new_floor_.push_back(point); }
    void add_anchor(Point then, Point now) { anchors_.push_back({then, now - then}); }

    /// False if the map seems to have moved, and it cannot be told how.
    [[nodiscard]] bool find_slides() {
        if (old_floor_.empty() || new_floor_.empty()) return true;
        const Point offset = new_floor_.front() - old_floor_.front();
        if (std::ranges::equal(old_floor_, new_floor_, {}, [&](Point point) { return point + offset; })) {
            return move_whole(offset);
        }
        const auto votes_for = [this](Point moved) {
            return std::ranges::count(anchors_, moved, &Move::offset);
        };
        const Point common = anchors_.empty() ? Point{} : anchors_.front().offset;
        if (anchors_.size() > 1 && votes_for(common) == std::ssize(anchors_) && common != Point{}) {
            return floor_lost(common) > floor_lost({}) || move_whole(common);
        }
        const Point growth = corner(new_floor_, true) - corner(old_floor_, true);
        if (!find_slide(0, growth[0]) || !find_slide(1, growth[1])) return false;
        const Point top_left = corner(new_floor_, false) - corner(old_floor_, false);
        return has_moved() || votes_for({}) > votes_for(top_left) ||
               floor_lost(top_left) + least_evidence > floor_lost({});
    }

    [[nodiscard]] bool has_moved() const { return slides_[0].distance != 0 || slides_[1].distance != 0; }

    /// It gives nothing if the point's column or row has been taken out.
    [[nodiscard]] std::optional<Point> moved(Point point) const {
        for (const std::size_t axis : {0U, 1U}) {
            const auto [first, distance] = slides_[axis];
            if (point[axis] < first && point[axis] >= first + distance) return std::nullopt;
            if (point[axis] >= first) point[axis] += distance;
        }
        return point;
    }

private:
    /// In cells. A single one is no evidence, since a patch may simply have walled it.
    static constexpr Count least_evidence = 2;

    struct Move {
        Point from;
        Point offset;
    };

    [[nodiscard]] static Point corner(std::span<const Point> floor, bool is_last) {
        Point corner = floor.front();
        for (const Point point : floor) {
            for (const std::size_t axis : {0U, 1U}) {
                if ((point[axis] > corner[axis]) == is_last) corner[axis] = point[axis];
            }
        }
        return corner;
    }

    [[nodiscard]] static bool has(std::span<const Point> floor, Point point) {
        return std::ranges::binary_search(floor, Point{point[1], point[0]}, {},
                                          [](Point cell) { return Point{cell[1], cell[0]}; });
    }

    [[nodiscard]] bool is_floor(Point point) const { return has(new_floor_, point); }

    /// How many of the old cells would be walls, if they had all moved so far.
    [[nodiscard]] Count floor_lost(Point offset) const {
        return std::ranges::count_if(old_floor_, [&](Point point) { return !is_floor(point + offset); });
    }

    bool move_whole(Point offset) {
        slides_ = {Slide{0, offset[0]}, Slide{0, offset[1]}};
        return true;
    }

    /// Looks for where so many lines were put in or taken out. It takes the place that brings the most
    /// anchors along, and then matches the most cells. False if the floor has moved and no anchor says from
    /// where.
    [[nodiscard]] bool find_slide(std::size_t axis, int distance) {
        if (distance == 0) return true;
        // The anchors that it brings along, the cells that it matches, and those of them that are floor.
        using Gain = std::array<Count, 3>;
        std::vector<Gain> gains(side);
        const auto gain_at = [&](int line) -> Gain& { return gains[static_cast<std::size_t>(line)]; };
        int last_fixed = -1;
        for (const auto [from, offset] : anchors_) {
            if (offset[axis] == distance) ++gain_at(from[axis])[0];
            if (offset[axis] == 0) last_fixed = std::max(last_fixed, from[axis]);
        }
        Point step{};
        step[axis] = distance;
        const Point first = corner(old_floor_, false);
        const Point last = corner(old_floor_, true);
        for (Point old = first; old[1] <= last[1];
             old = old[0] < last[0] ? old + Point{1, 0} : Point{first[0], old[1] + 1}) {
            const std::optional<Point> point = moved(old);
            const Count gain = point ? Count{is_floor(*point + step)} - Count{is_floor(*point)} : 0;
            const bool was_floor = has(old_floor_, old);
            gain_at(old[axis])[1] += was_floor ? gain : -gain;
            gain_at(old[axis])[2] += was_floor ? gain : 0;
        }
        Gain sum{};
        Gain best{};
        for (int line = side - 1; line + std::min(distance, 0) > last_fixed; --line) {
            std::ranges::transform(sum, gain_at(line), sum.begin(), std::plus{});
            if (sum[2] < 0 || sum <= best) continue;
            best = sum;
            if (best[0] > 0) slides_[axis] = {line, distance};
        }
        return best[0] > 0 || best[1] < least_evidence || best[2] == 0;
    }

    std::vector<Point> old_floor_;
    std::vector<Point> new_floor_;
    std::vector<Move> anchors_;
    /// Across, then down.
    std::array<Slide, 2> slides_{};
};

/// A save of the first release has no anchors, but most of a world's objects are still where they started.
std::vector<Anchor> objects_in(NamedSnapshot saved) {
    std::vector<Anchor> objects;
    for (const auto [object, place] : saved.snapshot.entries_of("object.place")) {
        objects.push_back({saved.name_of("object", object), static_cast<std::uint32_t>(place) - 1});
    }
    return objects;
}

std::vector<Anchor> objects_in(const RoomDefinition& room) {
    std::vector<Anchor> objects;
    if (!room.is_world) return objects;
    for (const ObjectDefinition& object : room.objects) {
        if (object.start) objects.push_back({object.name, object.start.index()});
    }
    return objects;
}

/// By the prefix of their cells' names.
using Maps = std::map<std::string_view, MapChange>;

void add_anchors(Maps& maps, std::span<const std::string> saved_places, std::span<const Anchor> saved_anchors,
                 const RoomDefinition& room, std::span<const Anchor> anchors) {
    std::map<std::string_view, std::size_t> today;
    for (const Anchor& anchor : anchors) today.emplace(anchor.name, anchor.place);
    std::vector<bool> is_counted(saved_places.size());
    for (const auto& [name, place] : saved_anchors) {
        const auto found = today.find(name);
        if (found == today.end() || place >= saved_places.size() || is_counted[place]) continue;
        // A thing and its label are one piece of evidence.
        is_counted[place] = true;
        const auto then = parse_cell(saved_places[place]);
        const auto now = parse_cell(room.places[PlaceId{found->second}].name);
        if (then && now && then->prefix == now->prefix) maps[now->prefix].add_anchor(then->point, now->point);
    }
}

/// A cell that has been taken out gets a name that no room has.
std::string todays_name(const Maps& maps, const std::string& name) {
    const std::optional<CellName> cell = parse_cell(name);
    if (!cell) return name;
    const std::optional<Point> point = maps.find(cell->prefix)->second.moved(cell->point);
    if (!point) return name + " of the earlier map";
    return std::string(cell->prefix) + std::to_string((*point)[0]) + ',' + std::to_string((*point)[1]);
}

ReadError moved_unevenly(const std::string& name) {
    return {ReadError::Kind::misfit,
            "the map of '" + name +
                "' has been shifted and changed, so the cells of the game so far cannot be found on it",
            name};
}

}  // namespace

std::vector<Anchor> anchors_of(const RoomDefinition& room) {
    std::vector<Anchor> anchors;
    if (!room.is_map()) return anchors;
    // A mark keeps the three kinds of name apart.
    for (std::size_t player = 0; player < room.players(); ++player) {
        anchors.push_back(
            {'@' + room.actors[ActorId{player}].name, room.actors[ActorId{player}].start.index()});
    }
    std::vector<bool> is_anchored(room.things.size());
    for (const auto& [spot, thing, count] : room.start) {
        if (spot.carrier || is_anchored[thing.index()]) continue;
        is_anchored[thing.index()] = true;
        anchors.push_back({'*' + room.things[thing].name, spot.place.index()});
    }
    for (const Site& site : room.sites) {
        if (!site.places.empty()) anchors.push_back({'#' + site.name, site.places.front().index()});
    }
    return anchors;
}

Result<std::vector<std::string>, ReadError> places_after_shift(const RoomDefinition& room,
                                                               NamedSnapshot saved,
                                                               std::span<const Anchor> saved_anchors) {
    const std::span<const std::string> saved_places = saved.names_of("place");
    if (!room.is_map() || std::ranges::equal(saved_places, room.places, {}, {}, &PlaceDefinition::name)) {
        return {};
    }
    Maps maps;
    for (const std::string& name : saved_places) {
        if (const auto cell = parse_cell(name)) maps[cell->prefix].add_old_floor(cell->point);
    }
    for (const PlaceDefinition& place : room.places) {
        if (const auto cell = parse_cell(place.name)) maps[cell->prefix].add_new_floor(cell->point);
    }
    if (saved_anchors.empty()) {
        add_anchors(maps, saved_places, objects_in(saved), room, objects_in(room));
    } else {
        add_anchors(maps, saved_places, saved_anchors, room, anchors_of(room));
    }

    bool has_moved = false;
    for (auto& [prefix, map] : maps) {
        if (!map.find_slides()) {
            return failure(
                moved_unevenly(prefix.empty() ? room.name : std::string(prefix, 0, prefix.size() - 1)));
        }
        has_moved = has_moved || map.has_moved();
    }
    if (!has_moved) return {};

    std::vector<std::string> names;
    names.reserve(saved_places.size());
    for (const std::string& name : saved_places) names.push_back(todays_name(maps, name));
    return names;
}

}  // namespace steelyard
