#include "content/tiled/read_tiled.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "content/limits.hpp"
#include "content/room/read_room.hpp"
#include "content/text.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/grid.hpp"
#include "content/tiled/properties.hpp"

namespace steelyard::content {
namespace tiled {
namespace {

/// Those of the other classes can lie anywhere.
bool has_cells(const PlacedObject& object) {
    const bool is_elsewhere =
        object.marks.properties.contains("at") && !is_blank(object.marks.properties.at("at"));
    return !is_elsewhere &&
           std::ranges::find(room_classes, object.marks.kind) < std::ranges::find(room_classes, "scale");
}

/// Gives the properties of the map or its goal their keys from the top of a room. Those of a goal or of
/// expectations may be on either, with no table's name.
Marks with_whole_keys(const Marks& marks, const std::string& table) {
    Marks whole;
    for (const auto& [key, property] : marks.properties) {
        std::string prefix = key.starts_with("expect.") || key.starts_with("goal.") ? "" : table;
        if (key == "when" || key == "lose") prefix = "goal.";
        if (key == "never" || key == "requires" || key == "min_actions" || key == "allow_stuck" ||
            key == "unique" || key == "silence") {
            prefix = "expect.";
        }
        if (!whole.properties.emplace(prefix + key, property).second) {
            throw Fault(quote(prefix + key) + " is given twice");
        }
    }
    return whole;
}

/// A position in the tables is a line of the map's file, and as its column the number of an origin.
class Translator {
public:
    Translator(const Map& map, Library& library) : map_(map) {
        const std::vector<std::vector<Cell>> cells = find_cells();
        Box used;
        for (const std::vector<Cell>& some : cells) {
            for (const auto [x, y] : some) used.include({x, y, x + 1, y + 1});
        }
        const Grid grid(map, library, used);
        refuse_painted_classes(map, library);

        const TableWriter top(root, position_of({"the map's properties"}));
        origins.back().blame([&] { top.set_all(with_whole_keys(map.marks, ""), names_); });
        std::erase_if(root.children,
                      [](const Node& entry) { return entry.key == "format" || entry.key == "map"; });
        top.set("format", number_node(1));
        top.set("map", text_node(grid.text()));
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            const PlacedObject& object = *objects_[index];
            object.origin.blame(
                [&] { add(object, cells[index].empty() ? Names{} : grid.floor_among(cells[index])); });
        }
        for (const char* key : {"never", "requires"}) {
            if (top.has("expect")) top.entry("expect").make_list_of(key);
        }
        if (!top.has("goal")) {
            throw Fault(
                "this map has no goal; add an object of the class 'goal', or a property 'goal.when' to the "
                "map");
        }
    }

    Node root;
    std::vector<Origin> origins;

private:
    using Names = std::vector<std::string>;

    std::vector<std::vector<Cell>> find_cells() {
        for (const PlacedObject& object : map_.objects) {
            names_[static_cast<std::int64_t>(number_in(object.shape, "id"))] = object.name;
            if (is_of_room(object.marks)) {
                objects_.push_back(&object);
            } else {
                object.origin.blame([&] { refuse_stray_object(object); });
            }
        }
        players_ = std::ranges::count(objects_, "player",
                                      [](const PlacedObject* object) { return object->marks.kind; });
        if (players_ == 0) {
            throw Fault(
                std::string(objects_.empty() ? "this map has no room objects" : "this map has no player") +
                "; on an object layer, add one of the class 'player' and one of the class 'goal', and then "
                "any of 'thing', 'pan', 'scale' and 'door'");
        }
        if (objects_.size() > limits::tiled_objects) {
            throw Fault(fmt::format("a map may have at most {} room objects", limits::tiled_objects));
        }
        std::vector<std::vector<Cell>> cells;
        std::size_t covered = 0;
        for (const PlacedObject* object : objects_) {
            cells.push_back(object->origin.blame([&] {
                const bool is_one = object->marks.kind == "player" ||
                                    (object->marks.kind == "thing" && object->shape.contains("gid"));
                if (!has_cells(*object)) return std::vector<Cell>{};
                return is_one ? std::vector{map_.centre_of(*object)} : map_.cells_of(*object);
            }));
            covered += cells.back().size();
            if (covered > limits::starting_piles) {
                throw Fault(fmt::format("a map's room objects may cover at most {} cells in all",
                                        limits::starting_piles));
            }
        }
        return cells;
    }

    Position position_of(const Origin& origin) {
        origins.push_back(origin);
        return {origin.line, origins.size()};
    }

    void add(const PlacedObject& object, const Names& cells) {
        const TableWriter top(root, position_of(object.origin));
        const auto list = [&](const TableWriter& table, const std::string& key) {
            for (const std::string& cell : cells) table.entry(key, Node::Kind::array).append(cell);
        };
        const std::string& kind = object.marks.kind;
        if (kind == "reset") {
            list(top, kind);
        } else if (kind == "one_way") {
            const std::string direction = lower_case(needed(object, "direction").text);
            if (std::ranges::none_of(all_directions,
                                     [&](Direction one) { return to_string(one) == direction; })) {
                throw Fault("its 'direction' must be north, east, south or west");
            }
            list(top.entry(kind), direction);
        } else if (kind == "goal") {
            top.set_all(with_whole_keys(object.marks, "goal."), names_);
            top.entry(kind).node().has_foreign_keys = true;
            list(top.entry(kind), "reach");
        } else if (kind == "player") {
            const TableWriter player =
                players_ == 1 ? top.entry(kind) : top.entry("players").entry(name_of(object));
            player.set_all(object.marks, names_);
            if (!cells.empty()) player.set("at", text_node(cells.front()));
        } else if (kind == "signal") {
            top.entry("signals").set(name_of(object), needed(object, "value"));
        } else if (kind == "place") {
            list(top.entry("places"), name_of(object));
        } else if (kind == "thing" && !cells.empty()) {
            add_thing(object, cells, top.entry("things").entry(name_of(object)));
        } else {
            const TableWriter entry = top.entry(kind + "s").entry(name_of(object));
            entry.set_all(object.marks, names_);
            list(entry, "at");
        }
    }

    /// Each object has a count of its own, where all else is the same for all of one name.
    void add_thing(const PlacedObject& object, const Names& cells, const TableWriter& thing) {
        Marks marks = object.marks;
        const Node count = marks.properties.erase("count") > 0 ? needed(object, "count") : number_node(1);
        if (count.kind != Node::Kind::whole || count.number < 0 || count.number > RoomDefinition::max_count) {
            throw Fault(
                fmt::format("its 'count' must be a whole number from 0 to {}", RoomDefinition::max_count));
        }
        thing.set_all(marks, names_);
        Node& piles = thing.entry("at").node();
        for (const std::string& cell : cells) {
            const auto [pile, is_new] = piles_.emplace(std::pair{object.name, cell}, piles.children.size());
            const Position position{object.origin.line, origins.size()};
            if (is_new) piles.children.push_back({Node::Kind::whole, position, cell, position});
            piles.children[pile->second].number += count.number;
        }
    }

    [[nodiscard]] Node needed(const PlacedObject& object, const char* key) const {
        Node table;
        TableWriter(table, {}).set_all(object.marks, names_);
        if (table.find(key) == nullptr) throw Fault("it needs a property " + quote(key));
        return *table.find(key);
    }

    const std::string& name_of(const PlacedObject& object) {
        if (object.name.empty()) throw Fault(fmt::format("a {} needs a name", object.marks.kind));
        if (object.name.find('.') != std::string::npos) throw Fault("a name cannot have a dot in it");
        const std::string& first = kinds_.emplace(object.name, object.marks.kind).first->second;
        if (first != object.marks.kind) {
            throw Fault(fmt::format("that is already the name of an object of the class {}", quote(first)));
        }
        return object.name;
    }

    const Map& map_;
    std::vector<const PlacedObject*> objects_;
    std::ptrdiff_t players_ = 0;
    ObjectNames names_;
    std::map<std::string, std::string> kinds_;
    /// By thing and cell, its place in the thing's `at`.
    std::map<std::pair<std::string, std::string>, std::size_t> piles_;
};

}  // namespace
}  // namespace tiled

Result<Room, Diagnostics> read_tiled(std::string_view text, const std::filesystem::path& path) {
    try {
        const tiled::Json document = tiled::parse_document(text, path);
        tiled::Library library(document, path.parent_path());
        const tiled::Map map(document, library);
        const tiled::Translator tables(map, library);
        auto room = ErrorLog::build(path.string(), [&](ErrorLog& log) {
            RoomDefinition read = read_room(tables.root, {}, path.stem().string(), log);
            for (auto& [key, origin] : read.sources.origins) origin.column = 1;
            read.sources.includes = library.files();
            return read;
        });
        if (room) return room;
        for (Diagnostic& error : room.error()) {
            error.message.insert(0, tables.origins[std::exchange(error.column, 1) - 1].text + ": ");
        }
        return room;
    } catch (const tiled::Fault& fault) {
        return failure(Diagnostics{{path.string(), fault.line, 1, fault.what()}});
    } catch (const tiled::Json::exception&) {
        return failure(
            Diagnostics{{.file = path.string(), .message = "this is not a map as Tiled writes one"}});
    }
}

}  // namespace steelyard::content
