#include "world/map_shift.hpp"

#include <algorithm>
#include <array>
#include <charconv>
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

/// One room's map, as the save had it and as it is now.
class MapChange {
public:
    void add_old_floor(Point point) { old_floor_.push_back(point); }
    /// In reading order.
    void add_new_floor(Point point) { new_floor_.push_back(point); }
    void add_anchor(Point then, Point now) { anchors_.push_back({then, now - then}); }

    /// False if it cannot be told how far the map has moved.
    [[nodiscard]] bool find_shift() {
        if (old_floor_.empty() || new_floor_.empty()) return true;
        shift_ = new_floor_.front() - old_floor_.front();
        if (std::ranges::equal(old_floor_, new_floor_, {}, [&](Point point) { return point + shift_; }))
            return true;

        shift_ = common_offset();
        if (shift_ != Point{} && floor_lost(shift_) <= floor_lost({})) return true;

        shift_ = {};
        const Point top_left = corner(new_floor_, false) - corner(old_floor_, false);
        const Point bottom_right = corner(new_floor_, true) - corner(old_floor_, true);
        const std::array offsets{top_left, bottom_right, Point{bottom_right[0], 0},
                                 Point{0, bottom_right[1]}};
        return std::ranges::none_of(
            offsets, [&](Point offset) { return fits_better(offset, 0) || fits_better(offset, 1); });
    }

    [[nodiscard]] Point shift() const { return shift_; }

private:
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

    [[nodiscard]] bool is_floor(Point point) const {
        return std::ranges::binary_search(new_floor_, Point{point[1], point[0]}, {},
                                          [](Point floor) { return Point{floor[1], floor[0]}; });
    }

    /// How many of the old cells would be walls, if they had moved so far.
    [[nodiscard]] Count floor_lost(Point offset) const {
        return std::ranges::count_if(old_floor_, [&](Point point) { return !is_floor(point + offset); });
    }

    /// That of most of the anchors. One anchor alone is a patch that moves one thing.
    [[nodiscard]] Point common_offset() const {
        Point leader{};
        Count lead = 0;
        for (const Move& anchor : anchors_) {
            if (lead == 0) leader = anchor.offset;
            lead += anchor.offset == leader ? 1 : -1;
        }
        const Count votes = std::ranges::count(anchors_, leader, &Move::offset);
        return votes > 1 && 2 * votes > std::ssize(anchors_) ? leader : Point{};
    }

    /// Whether the floor is better explained if all from some column or row onward has moved, as it does when
    /// one is put in or taken out. A single cell is no evidence, since a patch may simply have walled it.
    [[nodiscard]] bool fits_better(Point offset, std::size_t axis) const {
        struct Gain {
            Count floor = 0;
            Count anchors = 0;
        };
        std::array<Gain, side> by_line{};
        const auto line_of = [&](Point point) -> Gain& {
            return by_line[static_cast<std::size_t>(point[axis])];
        };
        for (const Point point : old_floor_) {
            line_of(point).floor += Count{is_floor(point + offset)} - Count{is_floor(point)};
        }
        for (const Move& anchor : anchors_) {
            line_of(anchor.from).anchors += Count{anchor.offset == offset} - Count{anchor.offset == Point{}};
        }
        Gain sum;
        return std::any_of(by_line.rbegin(), by_line.rend(), [&](Gain line) {
            sum = {sum.floor + line.floor, sum.anchors + line.anchors};
            return sum.floor > 0 && sum.anchors >= 0 && sum.floor + sum.anchors > 1;
        });
    }

    std::vector<Point> old_floor_;
    std::vector<Point> new_floor_;
    std::vector<Move> anchors_;
    Point shift_{};
};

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
                                                               std::span<const std::string> saved_places,
                                                               std::span<const Anchor> saved_anchors) {
    if (!room.is_map() || std::ranges::equal(saved_places, room.places, {}, {}, &PlaceDefinition::name)) {
        return {};
    }
    std::map<std::string_view, MapChange> maps;
    for (const std::string& name : saved_places) {
        if (const auto cell = parse_cell(name)) maps[cell->prefix].add_old_floor(cell->point);
    }
    for (const PlaceDefinition& place : room.places) {
        if (const auto cell = parse_cell(place.name)) maps[cell->prefix].add_new_floor(cell->point);
    }
    const std::vector<Anchor> anchors = anchors_of(room);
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

    bool has_moved = false;
    for (auto& [prefix, map] : maps) {
        if (!map.find_shift()) {
            return failure(
                moved_unevenly(prefix.empty() ? room.name : std::string(prefix, 0, prefix.size() - 1)));
        }
        has_moved = has_moved || map.shift() != Point{};
    }
    if (!has_moved) return {};

    std::vector<std::string> names;
    for (const std::string& name : saved_places) {
        const auto cell = parse_cell(name);
        const Point point = cell ? cell->point + maps[cell->prefix].shift() : Point{};
        names.push_back(cell ? std::string(cell->prefix) + std::to_string(point[0]) + ',' +
                                   std::to_string(point[1])
                             : name);
    }
    return names;
}

}  // namespace steelyard
