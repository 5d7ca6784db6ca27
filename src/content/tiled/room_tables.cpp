#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/tiled/cells.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/grid.hpp"
#include "content/tiled/properties.hpp"
#include "content/toml/fields.hpp"
#include "content/toml/table_writer.hpp"

namespace steelyard::content::tiled {
namespace {

using Entry = PropertyReader::Entry;
using Entries = std::vector<Entry>;

/// Removes the entry of that name and gives its value, if there is one.
std::optional<Node> take_entry(Entries& entries, std::string_view name) {
    const auto found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return entry.value.key == name; });
    if (found == entries.end()) return std::nullopt;
    Node value = std::move(found->value);
    entries.erase(found);
    return value;
}

Node take_needed(Entries& entries, std::string_view name) {
    std::optional<Node> value = take_entry(entries, name);
    if (!value) throw Fault("it needs a property " + quote(name));
    return std::move(*value);
}

std::vector<const PlacedObject*> room_objects(const Map& map, Library& library, bool is_in_zone) {
    std::vector<const PlacedObject*> objects;
    for (const PlacedObject& object : map.objects) {
        if (object.marks.is_of_room()) {
            objects.push_back(&object);
        } else {
            object.subject.blame([&] { leave_object_to_game(object, library); });
        }
    }
    if (!is_in_zone && std::ranges::none_of(objects, [](const PlacedObject* object) {
            return object->marks.kind == "player";
        })) {
        throw Fault(
            std::string(objects.empty() ? "this map has no room objects" : "this map has no player") +
            "; on an object layer, add one of the class 'player' and one of the class 'goal', and then "
            "any of 'thing', 'pan', 'scale' and 'door'");
    }
    if (objects.size() > limits::tiled_objects) {
        throw Fault(fmt::format("a map may have at most {} room objects", limits::tiled_objects));
    }
    return objects;
}

std::vector<Cell> cells_in_room(const Map& map, const PlacedObject& object) {
    if (!has_cells(object)) return {};
    const bool is_one =
        object.marks.kind == "player" || (object.marks.kind == "thing" && object.tile != nullptr);
    return is_one ? std::vector{centre_of(map, object)} : cells_of(map, object);
}

class Translator {
public:
    Translator(const Map& map, Library& library, PropertyReader& reader, bool is_in_zone)
        : map_(map),
          library_(library),
          reader_(reader),
          is_in_zone_(is_in_zone),
          objects_(room_objects(map, library, is_in_zone)) {}

    Node tables() && {
        std::vector<std::vector<Cell>> cells;
        std::vector<Cell> used;
        for (const PlacedObject* object : objects_) {
            cells.push_back(object->subject.blame([&] { return cells_in_room(map_, *object); }));
            used.insert(used.end(), cells.back().begin(), cells.back().end());
            if (used.size() > limits::starting_piles) {
                throw Fault(fmt::format("a map's room objects may cover at most {} cells in all",
                                        limits::starting_piles));
            }
            if (object->marks.kind == "player") ++players_;
        }
        const Grid grid(map_, library_, used);
        leave_tiles_to_game(map_, library_);

        map_.subject.blame([&] { add_map(grid); });
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            const PlacedObject& object = *objects_[index];
            object.subject.blame([&] {
                add(object,
                    cells[index].empty() ? std::vector<std::string>{} : grid.floor_among(cells[index]));
            });
        }
        for (Default& pending : defaults_) pending.subject->blame([&] { set_default(pending); });
        if (const Node* expect = top_.find("expect");
            expect != nullptr && expect->kind == Node::Kind::table) {
            for (const char* key : {"never", "requires"}) top_.entry("expect", {}).make_list_of(key);
        }
        if (!is_in_zone_ && top_.find("goal") == nullptr) {
            throw Fault(
                "this map has no goal; add an object of the class 'goal', or a property 'goal.when' to the "
                "map");
        }
        return std::move(root_);
    }

private:
    /// The default of a class, which is set once all that is written out has been.
    struct Default {
        const Subject* subject;
        std::string path;
        Node value;
    };

    [[nodiscard]] Location location_of(const Node& node) const {
        return reader_.provenance_of(node.position).location;
    }

    /// Takes the prefix off the keys that need one, and leaves those that lack it to the game.
    [[nodiscard]] Entries properties_of(const Marks& marks, const Subject& subject) const {
        Entries entries = reader_.read(marks, subject);
        const auto is_later_key = [](std::string_view key) {
            return std::ranges::count(keys_with_a_prefix, key.substr(0, key.find('.'))) > 0;
        };
        std::erase_if(entries, [&](const Entry& entry) {
            const bool is_foreign = is_later_key(entry.value.key) && !marks.kind.starts_with(own_prefix);
            if (is_foreign) library_.unread().note(entry.value.key, location_of(entry.value));
            return is_foreign;
        });
        for (Entry& entry : entries) {
            std::string& key = entry.value.key;
            if (key.starts_with(own_prefix) && is_later_key(key.substr(own_prefix.size()))) {
                key.erase(0, own_prefix.size());
            }
        }
        return entries;
    }

    /// `table` is a path from the top that ends in a dot, or nothing.
    void set_all(const std::string& table, Entries entries, const Subject& subject) {
        for (auto& [value, is_default] : entries) {
            std::string path = table + value.key;
            if (is_default) {
                defaults_.push_back({&subject, std::move(path), std::move(value)});
            } else {
                top_.set(path, std::move(value));
            }
        }
    }

    /// A default gives way to the map's properties. One of false or 0 is what Tiled gives a member that
    /// nobody has set, so it gives way to another object of its name too.
    void set_default(Default& pending) {
        const Node& value = pending.value;
        if (value.kind == Node::Kind::table && !value.children.empty()) {
            for (const Node& member : value.children) {
                Default inner{pending.subject, pending.path + "." + member.key, member};
                set_default(inner);
            }
            return;
        }
        const Node* const earlier = top_.find(pending.path);
        const bool is_unset =
            (value.kind == Node::Kind::whole || value.kind == Node::Kind::boolean) && value.number == 0;
        if (earlier != nullptr &&
            (is_unset || reader_.provenance_of(earlier->position).subject == &map_.subject)) {
            return;
        }
        top_.set(pending.path, std::move(pending.value));
    }

    /// Gives the properties of the map or its goal their keys from the top of a room. `table` is for the
    /// rest.
    void give_whole_keys(Entries& entries, const std::string& table) const {
        static constexpr std::array<std::string_view, 2> tables{"goal", "expect"};
        const UnreadNames& unread = library_.unread();
        std::set<std::string> keys;
        for (auto& [value, is_default] : entries) {
            const std::string_view first = std::string_view(value.key).substr(0, value.key.find('.'));
            unread.refuse_typo("property", value.key, keys_of_goal, location_of(value));
            unread.refuse_typo("property", value.key, keys_of_expect, location_of(value));
            if (!unread.is_declared(value.key)) {
                unread.refuse_typo("property", first, tables, location_of(value));
            }
            std::string prefix = std::ranges::count(tables, first) > 0 ? "" : table;
            if (std::ranges::count(keys_of_goal, value.key) > 0) prefix = "goal.";
            if (std::ranges::count(keys_of_expect, value.key) > 0) prefix = "expect.";
            value.key.insert(0, prefix);
            if (!is_default && !keys.insert(value.key).second) {
                throw Fault(quote(value.key) + " is given twice", location_of(value));
            }
        }
    }

    void add_map(const Grid& grid) {
        static constexpr std::array own_properties{ignore_property, project_property};
        if (map_.marks.is_of_room() || map_.marks.is_wall == true) {
            throw Fault("a whole map cannot be a wall or one of a room's objects");
        }
        library_.marks().leave_class_to_game(map_.marks);
        Entries entries = properties_of(map_.marks, map_.subject);
        std::erase_if(entries, [&](const Entry& entry) {
            const Node& value = entry.value;
            library_.unread().refuse_typo("property", value.key, own_properties, location_of(value));
            const bool is_foreign = value.key == "map" || value.key.starts_with("map.") ||
                                    value.key.starts_with("format.") ||
                                    (value.key == "format" && value.kind != Node::Kind::whole);
            if (is_foreign) library_.unread().note(value.key, location_of(value));
            return is_foreign || is_wall_word(value.key) || std::ranges::count(own_properties, value.key) > 0;
        });
        root_.has_foreign_keys = true;
        top_.set("format", take_entry(entries, "format").value_or(number_node(1)));
        give_whole_keys(entries, "");
        set_all("", std::move(entries), map_.subject);
        top_.set("map", text_node(grid.text()));
    }

    /// Makes an object's table, which `set_all` then knows by the path that this gives.
    std::string open_table(const std::vector<std::string>& keys, TextPosition position) {
        TableWriter table = top_;
        std::string path;
        for (const std::string& key : keys) {
            table = table.entry(key, position);
            path += key + ".";
        }
        table.node().has_foreign_keys = true;
        return path;
    }

    void add(const PlacedObject& object, const std::vector<std::string>& cells) {
        const TextPosition position = reader_.position_of(object.subject);
        Entries entries = properties_of(object.marks, object.subject);
        std::erase_if(entries, [](const Entry& entry) { return is_wall_word(entry.value.key); });
        std::vector<Node> places;
        places.reserve(cells.size());
        for (const std::string& cell : cells) places.push_back(text_node(cell, position));

        const std::string kind = object.marks.plain_kind();
        if (kind == "thing") {
            add_thing(object, std::move(entries), places, position);
        } else if (kind == "goal") {
            add_goal(object, std::move(entries), std::move(places), position);
        } else if (kind == "player") {
            const std::string table = players_ == 1 ? open_table({kind}, position)
                                                    : open_table({"players", name_of(object)}, position);
            set_all(table, std::move(entries), object.subject);
            if (!places.empty()) top_.set(table + "at", places.front());
        } else if (is_among(kind, {"reset", "one_way", "place", "signal", "ice", "conveyor"})) {
            add_without_table(object, std::move(entries), std::move(places), position);
        } else {
            const std::string& name = name_of(object);
            set_all(open_table({kind + "s", name}, position), std::move(entries), object.subject);
            append_all(top_.entry(kind + "s", position).entry(name, position), "at", places, position);
        }
    }

    static void append_all(const TableWriter& table, const std::string& key, const std::vector<Node>& places,
                           TextPosition position) {
        for (const Node& place : places) table.entry(key, position, Node::Kind::array).append(place);
    }

    /// An object with a property `at` is there, and not where it lies. True if that is "anywhere".
    static bool take_places(Entries& entries, std::vector<Node>& places) {
        const std::optional<Node> at = take_entry(entries, "at");
        if (!at) return false;
        if (at->text == "anywhere") return true;
        const std::span<const Node> named = one_or_many(&*at);
        if (named.empty()) throw Fault("its 'at' lists no place");
        places.assign(named.begin(), named.end());
        return false;
    }

    void add_goal(const PlacedObject& object, Entries entries, std::vector<Node> places,
                  TextPosition position) {
        open_table({"goal"}, position);
        take_places(entries, places);
        give_whole_keys(entries, "goal.");
        set_all("", std::move(entries), object.subject);
        append_all(top_.entry("goal", position), "reach", places, position);
    }

    /// These classes make a single value in a room's file, so no reader of that sees their properties.
    void add_without_table(const PlacedObject& object, Entries entries, std::vector<Node> places,
                           TextPosition position) {
        const std::string kind = object.marks.plain_kind();
        if (kind == "signal") {
            top_.entry("signals", position).set(name_of(object), take_needed(entries, "value"));
        } else if (take_places(entries, places)) {
            if (kind != "reset") throw Fault("its 'at' cannot be anywhere");
            top_.set(kind, text_node("anywhere", position));
        } else if (kind == "one_way" || kind == "conveyor") {
            const std::string direction = lower_case(take_needed(entries, "direction").text);
            if (std::ranges::none_of(all_directions,
                                     [&](Direction one) { return to_string(one) == direction; })) {
                throw Fault("its 'direction' must be north, east, south or west");
            }
            append_all(top_.entry(kind == "conveyor" ? "conveyors" : kind, position), direction, places,
                       position);
        } else if (kind == "place") {
            append_all(top_.entry("places", position), name_of(object), places, position);
        } else {
            append_all(top_, kind, places, position);
        }
        for (const Entry& entry : entries) {
            library_.unread().refuse_typo("property", entry.value.key, wall_words, location_of(entry.value));
            library_.unread().note(entry.value.key, location_of(entry.value));
        }
    }

    /// Each object has places and a count of its own, where all else is the same for all of one name.
    void add_thing(const PlacedObject& object, Entries entries, const std::vector<Node>& cells,
                   TextPosition position) {
        const Node count = take_entry(entries, "count").value_or(number_node(1));
        if (count.kind != Node::Kind::whole || count.number < 0 || count.number > RoomDefinition::max_count) {
            throw Fault(
                fmt::format("its 'count' must be a whole number from 0 to {}", RoomDefinition::max_count));
        }
        Node own;
        std::erase_if(entries, [&](const Entry& entry) {
            const bool is_place = entry.value.key == "at" || entry.value.key.starts_with("at.");
            if (is_place) TableWriter(own).set(entry.value.key, entry.value);
            return is_place;
        });
        const std::string& name = name_of(object);
        set_all(open_table({"things", name}, position), std::move(entries), object.subject);

        Node& piles = top_.entry("things", position).entry(name, position).entry("at", position).node();
        const auto add_pile = [&](const std::string& place, const Node& given, std::int64_t number) {
            const auto [pile, is_new] = piles_.emplace(std::pair{name, place}, piles.children.size());
            if (is_new) piles.children.push_back({Node::Kind::whole, given.position, place, given.position});
            piles.children[pile->second].number += number;
        };
        if (const Node* at = own.find("at"); at != nullptr && at->kind == Node::Kind::text) {
            add_pile(at->text, *at, count.number);
        } else if (at != nullptr) {
            const auto is_count = [](const Node& one) {
                return one.kind == Node::Kind::whole && one.number >= 0 &&
                       one.number <= RoomDefinition::max_count;
            };
            if (at->kind != Node::Kind::table || !std::ranges::all_of(at->children, is_count) ||
                (cells.empty() && count.number != 1)) {
                throw Fault("its 'at' must be one place, or a table of counts with no 'count' beside it");
            }
            for (const Node& pile : at->children) add_pile(pile.key, pile, pile.number);
        }
        for (const Node& cell : cells) add_pile(cell.text, cell, count.number);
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
    Library& library_;
    PropertyReader& reader_;
    bool is_in_zone_;
    std::vector<const PlacedObject*> objects_;
    std::size_t players_ = 0;
    Node root_;
    const TableWriter top_{root_};
    std::vector<Default> defaults_;
    std::map<std::string, std::string> kinds_;
    /// By thing and place, its index in the thing's `at`.
    std::map<std::pair<std::string, std::string>, std::size_t> piles_;
};

}  // namespace

Node room_tables(const Map& map, Library& library, PropertyReader& reader, bool is_in_zone) {
    return Translator(map, library, reader, is_in_zone).tables();
}

}  // namespace steelyard::content::tiled
