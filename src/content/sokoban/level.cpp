#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/sokoban/board.hpp"
#include "content/sokoban/collection.hpp"

namespace steelyard::content {
namespace {

struct Point {
    std::size_t x;
    std::size_t y;
};

/// Checks that there is one player, and a target for each box.
Point find_player(const Board& board, TextPosition start, ErrorLog& log) {
    std::optional<Point> player;
    std::size_t boxes = 0;
    std::size_t targets = 0;
    for (std::size_t y = 0; y < board.size(); ++y) {
        for (std::size_t x = 0; x < board[y].size(); ++x) {
            const Square& square = board[y][x];
            boxes += square.box ? 1 : 0;
            targets += square.target ? 1 : 0;
            if (square.player && player) {
                log.report(square.position, "a level has one player, and this is another");
            }
            if (square.player) player = {x, y};
        }
    }
    if (boxes != targets || boxes == 0) {
        log.report(start,
                   fmt::format("a level needs boxes, and a target for each; this one has {} '$' and {} '.'",
                               boxes, targets));
    }
    if (!player) log.stop(start, "this level has no player '@'");
    return *player;
}

/// The squares that walls leave open to the player, by row. A gap means that rows are damaged or missing.
std::vector<std::vector<bool>> find_inside(const Board& board, Point player, ErrorLog& log) {
    std::vector<std::vector<bool>> inside;
    for (const auto& row : board) inside.emplace_back(row.size());
    inside[player.y][player.x] = true;
    for (std::vector<Point> open{player}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        // A step off the top or the left wraps round to a large number, which is off the board too.
        for (const Point next : {Point{x, y - 1}, Point{x + 1, y}, Point{x, y + 1}, Point{x - 1, y}}) {
            if (next.y >= board.size() || next.x >= board[next.y].size()) {
                log.stop(board[y][x].position, "the level is not closed by walls here");
            }
            if (board[next.y][next.x].wall || inside[next.y][next.x]) continue;
            inside[next.y][next.x] = true;
            open.push_back(next);
        }
    }
    return inside;
}

}  // namespace

RoomContent read_level(const SokobanLevel& level, const std::string& default_name, ErrorLog& log) {
    const Board board = read_board(level, log);
    const Point player = find_player(board, {level.first_line, 1}, log);
    const auto inside = find_inside(board, player, log);

    RoomContent room;
    room.name = level.title.empty() ? default_name : std::string(level.title);
    room.can_restart = true;
    // Dead ends are what the game is about.
    room.expect.silenced.push_back({"dead_end"});
    room.sources.origins.emplace(Sources::whole, log.origin_at({level.first_line, 1}));
    const ThingId box = room.things.add({.name = "box", .weight = 1, .is_block = true});
    const PanId targets = room.pans.add({"targets"});

    const std::size_t width = std::ranges::max_element(board, {}, &std::vector<Square>::size)->size();
    room.begin_map(static_cast<int>(width), static_cast<int>(board.size()));
    for (std::size_t y = 0; y < board.size(); ++y) {
        for (std::size_t x = 0; x < board[y].size(); ++x) {
            const Square& square = board[y][x];
            if (!inside[y][x] && !square.box && !square.target) continue;
            const PlaceId cell = room.add_cell(static_cast<int>(x), static_cast<int>(y));
            if (square.player) room.actors.add({"player", cell});
            if (square.box) room.start.push_back({Spot::on(cell), box, 1});
            if (square.target) {
                room.places[cell].kind = Place::Kind::pan;
                room.places[cell].pan = targets;
            }
        }
    }

    const ScaleRule all_boxes = ScaleRule::equals(static_cast<Weight>(room.start.size()));
    const ScaleId placed = room.scales.add({{"placed", all_boxes, targets}, std::nullopt});
    room.goal.when = Condition{"placed", Expression{make_term(TermKind::scale, placed.index())}};
    return room;
}

}  // namespace steelyard::content
