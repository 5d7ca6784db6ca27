#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/sokoban/collection.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::string_view square_characters = "#@+$*. -_pPbB";
constexpr std::string_view run_characters = "0123456789()|";

struct Square {
    TextPosition position;  ///< Where its character is in the file.
    bool wall = false;
    bool target = false;
    bool box = false;
    bool player = false;
};

/// Rows from the top. They may differ in length.
using Board = std::vector<std::vector<Square>>;

bool is_one_of(std::string_view characters, char c) {
    return characters.find(c) != std::string_view::npos;
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Reads one line: squares, `3#` for three of one, `2(#-)` for two of a group, and `|` between rows.
class LineReader {
public:
    LineReader(Board& board, ErrorLog& log, TextPosition start)
        : board_(board), log_(log), position_(start) {}

    void read(std::string_view line) {
        new_row();
        for (; !line.empty(); line.remove_prefix(1), ++position_.column) {
            const char c = line.front();
            if (is_digit(c)) {
                run_ = std::min((run_.value_or(0) * 10) + static_cast<std::size_t>(c - '0'),
                                limits::map_side + 1);
            } else if (c == '(') {
                groups_.push_back({board_.back().size(), take_run()});
            } else if (c == ')') {
                close_group();
            } else if (c == '|') {
                check_nothing_is_open();
                if (line.size() > 1) new_row();
            } else if (is_one_of(square_characters, c)) {
                board_.back().push_back(
                    {position_, c == '#', is_one_of(".*+PB", c), is_one_of("$*bB", c), is_one_of("@+pP", c)});
                repeat_from(board_.back().size() - 1, take_run());
            } else {
                log_.stop(position_,
                          c == '\t' ? "a tab in a level has no one width; use spaces, '-' or '_' for floor"
                                    : quote(first_code_point(line)) + " is not a Sokoban square");
            }
        }
        check_nothing_is_open();
    }

private:
    struct Group {
        std::size_t start;
        std::size_t times;
    };

    std::size_t take_run() {
        const std::size_t times = std::exchange(run_, std::nullopt).value_or(1);
        if (times == 0) log_.stop(position_, "a run cannot have a length of 0");
        return times;
    }

    void close_group() {
        if (groups_.empty() || run_) log_.stop(position_, "this ')' closes no group of squares");
        repeat_from(groups_.back().start, groups_.back().times);
        groups_.pop_back();
    }

    void repeat_from(std::size_t start, std::size_t times) {
        std::vector<Square>& row = board_.back();
        const std::size_t size = start + ((row.size() - start) * times);
        check_size(size);
        for (std::size_t copied = start; row.size() < size; ++copied) row.push_back(row[copied]);
    }

    void new_row() {
        board_.emplace_back();
        check_size(board_.size());
    }

    void check_size(std::size_t squares) {
        if (squares <= limits::map_side) return;
        log_.stop(position_, fmt::format("a level may be at most {0} by {0} squares", limits::map_side));
    }

    void check_nothing_is_open() {
        if (run_) log_.stop(position_, "a run's length needs a square after it");
        if (!groups_.empty()) log_.stop(position_, "a '(' in this row is never closed");
    }

    Board& board_;
    ErrorLog& log_;
    TextPosition position_;
    std::optional<std::size_t> run_;
    std::vector<Group> groups_;
};

/// The length of an indent that ends in a tab and is the same in every row, so that its width does not
/// matter.
std::size_t shared_tabs(const std::vector<std::string_view>& rows) {
    std::string_view indent = rows.front().substr(0, rows.front().find_first_not_of(" \t"));
    for (const std::string_view row : rows) {
        indent = {indent.begin(), std::ranges::mismatch(indent, row).in1};
    }
    return indent.rfind('\t') + 1;
}

/// Expands run lengths. Stops the log at a stray character, and as soon as the board is too large.
Board read_board(const SokobanLevel& level, ErrorLog& log) {
    Board board;
    std::size_t number = level.first_line;
    const std::size_t indent = shared_tabs(level.lines);
    for (const std::string_view line : level.lines) {
        LineReader(board, log, {number++, indent + 1}).read(line.substr(indent));
    }
    return board;
}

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

bool is_board_character(char c) {
    return is_one_of(square_characters, c) || is_one_of(run_characters, c);
}

bool is_board_line(std::string_view line) {
    // A row ends in a wall or a box on a target, or in floor outside them. A title such as "#12" does not.
    const std::size_t last = line.find_last_not_of(" -_|)0123456789");
    return last != std::string_view::npos && is_one_of("#*B", line[last]) && !is_digit(line.back()) &&
           std::ranges::all_of(line, is_board_character);
}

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
