#pragma once

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "steelyard/paths/route_finder.hpp"

// The files of Moving AI's grid benchmarks, and of the Grid-based Path Planning Competition's changing maps.
namespace steelyard::bench {

struct Query {
    /// To be made first.
    std::vector<Grid::Edit> edits;
    Cell from;
    Cell to;
    double length = 0;  ///< As published.
};

struct Scenario {
    Grid grid;
    std::vector<Query> queries;
};

/// In cells, from its corners, and so with no rounding; -1 if there is none.
[[nodiscard]] inline double length_of(const Route& route) {
    double length = route ? 0 : -1;
    for (std::size_t at = 1; at < route.corners.size(); ++at) {
        length += std::hypot(route.corners[at].x - route.corners[at - 1].x,
                             route.corners[at].y - route.corners[at - 1].y);
    }
    return length;
}

/// Reads a file a word at a time, and throws with its name when one is not as expected.
class Words {
public:
    explicit Words(const std::string& path) : path_(path), file_(path) {
        insist(file_.is_open(), "it cannot be read");
    }

    template <class T>
    T next() {
        T value{};
        insist(static_cast<bool>(file_ >> value), "it ends early, or has a word where a number should be");
        return value;
    }

    template <class T>
    T after(const std::string& key) {
        insist(next<std::string>() == key, "expected '" + key + "'");
        return next<T>();
    }

    Cell next_cell() { return {next<int>(), next<int>()}; }
    bool has_more() { return !(file_ >> std::ws).eof(); }
    std::string rest_of_line() {
        std::string line;
        std::getline(file_, line);
        return line;
    }

    void insist(bool holds, const std::string& fault) const {
        if (!holds) throw std::runtime_error(path_ + ": " + fault);
    }

private:
    std::string path_;
    std::ifstream file_;
};

struct Tiles {
    int width = 0;
    int height = 0;
    std::vector<Terrain> cells;
};

[[nodiscard]] inline Tiles read_tiles(Words& words) {
    Tiles tiles;
    tiles.height = words.after<int>("height");
    tiles.width = words.after<int>("width");
    words.insist(words.next<std::string>() == "map" && tiles.width > 0, "expected 'map'");
    for (int y = 0; y < tiles.height; ++y) {
        const auto row = words.next<std::string>();
        words.insist(std::ssize(row) == tiles.width, "a row is not as long as the map is wide");
        for (const char tile : row) {
            tiles.cells.push_back(tile == '.' || tile == 'G' || tile == 'S' ? Grid::floor : Grid::wall);
        }
    }
    return tiles;
}

[[nodiscard]] inline Grid grid_of(const Tiles& tiles, const Words& words) {
    auto grid = Grid::create(tiles.width, tiles.height, Grid::Steps::eight, tiles.cells);
    words.insist(grid.has_value(), grid ? "" : grid.error());
    return std::move(*grid);
}

/// Each line has a bucket, the map's name, which may have spaces in it, and seven numbers.
[[nodiscard]] inline Scenario read_fixed(Words& map, Words& lines) {
    Scenario scenario{grid_of(read_tiles(map), map), {}};
    while (lines.has_more()) {
        std::istringstream line(lines.rest_of_line());
        const std::vector<std::string> fields(std::istream_iterator<std::string>(line), {});
        lines.insist(fields.size() >= 9, "a query needs nine fields");
        const auto last = fields.end() - 5;
        scenario.queries.push_back({{},
                                    {std::stoi(last[0]), std::stoi(last[1])},
                                    {std::stoi(last[2]), std::stoi(last[3])},
                                    std::stod(last[4])});
    }
    return scenario;
}

/// The grid starts open. `P` lays a patch on it and `Q` asks for a route, each after a bucket.
[[nodiscard]] inline Scenario read_changing(Words& map, Words& lines) {
    std::vector<Tiles> patches;
    for (auto count = map.after<std::size_t>("patches"); patches.size() < count;) {
        map.insist(map.after<std::size_t>("patch") == patches.size(), "its patches are not in order");
        patches.push_back(read_tiles(map));
    }
    Tiles open;
    open.height = lines.after<int>("height");
    open.width = lines.after<int>("width");
    Scenario scenario{grid_of(open, lines), {}};
    while (lines.next<std::string>() != "commands") {
    }
    for (std::vector<Grid::Edit> edits; lines.has_more();) {
        const auto command = lines.next<char>();
        lines.next<int>();
        if (command == 'Q') {
            scenario.queries.push_back(
                {std::exchange(edits, {}), lines.next_cell(), lines.next_cell(), lines.next<double>()});
            lines.rest_of_line();
            continue;
        }
        const auto number = lines.next<std::size_t>();
        lines.insist(command == 'P' && number < patches.size(),
                     "expected 'Q', or 'P' with one of the patches");
        const auto& [width, height, cells] = patches[number];
        const Cell corner = lines.next_cell();
        lines.insist(std::min(corner.x, corner.y) >= 0 && corner.x <= open.width - width &&
                         corner.y <= open.height - height,
                     "a patch lies outside the grid");
        for (int at = 0; at < width * height; ++at) {
            edits.push_back(
                {{corner.x + (at % width), corner.y + (at / width)}, cells[static_cast<std::size_t>(at)]});
        }
    }
    return scenario;
}

[[nodiscard]] inline Scenario read_scenario(const std::string& map_file, const std::string& scenario_file) {
    Words map(map_file);
    Words lines(scenario_file);
    const bool is_changing = map.after<std::string>("type") == "patch";
    lines.insist((lines.after<double>("version") == 2) == is_changing,
                 "version 1 goes with a map, and 2 with patches");
    return is_changing ? read_changing(map, lines) : read_fixed(map, lines);
}

}  // namespace steelyard::bench
