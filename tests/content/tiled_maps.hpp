#pragma once

#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

// Tiled's files for tests. Each is made as JSON, and can be saved in either of Tiled's forms.
namespace steelyard::test::tiled {

using Json = nlohmann::json;

inline std::string type_of(const Json& value) {
    if (value.is_structured()) return value.is_array() ? "list" : "class";
    if (value.is_number()) return "int";
    return value.is_boolean() ? "bool" : "string";
}

inline Json property(const std::string& name, const Json& value, const std::string& custom_type = "") {
    Json made{{"name", name}, {"type", type_of(value)}, {"value", value}};
    if (!custom_type.empty()) made["propertytype"] = custom_type;
    return made;
}

/// The value of a list property.
inline Json items(const std::vector<Json>& values) {
    Json list = Json::array();
    for (const Json& value : values) list.push_back({{"type", type_of(value)}, {"value", value}});
    return list;
}

/// A rectangle on a cell. Tiles are 16 pixels each way.
inline Json object(const std::string& kind, const std::string& name, int x, int y = 0,
                   const std::vector<Json>& properties = {}) {
    return {{"type", kind},
            {"name", name},
            {"x", 16 * x},
            {"y", 16 * y},
            {"width", 16},
            {"height", 16},
            {"properties", properties}};
}

inline Json object_layer(const std::string& name, const std::vector<Json>& objects) {
    return {{"type", "objectgroup"}, {"name", name}, {"objects", objects}};
}

inline Json tile_layer(const std::string& name, const std::vector<unsigned>& tiles, std::size_t height = 1) {
    return {{"type", "tilelayer"},
            {"name", name},
            {"width", tiles.size() / height},
            {"height", height},
            {"data", tiles}};
}

inline Json group(const std::string& name, const std::vector<Json>& layers) {
    return {{"type", "group"}, {"name", name}, {"layers", layers}};
}

inline Json with(Json json, const Json& more) {
    json.update(more);
    return json;
}

inline Json class_type(const std::string& name, const std::string& use, std::vector<Json> members) {
    for (Json& member : members) {
        if (!member.contains("propertytype")) continue;
        member["propertyType"] = member["propertytype"];
        member.erase("propertytype");
    }
    return {{"type", "class"}, {"name", name}, {"useAs", Json::array({use})}, {"members", members}};
}

inline std::string as_xml(const std::string& tag, const Json& json);

inline std::string as_xml_attribute(const std::string& key, const Json& value) {
    if (key == "infinite") return fmt::format(" infinite=\"{}\"", value == true ? 1 : 0);
    std::string escaped;
    for (const char letter : value.is_string() ? value.get<std::string>() : value.dump()) {
        escaped += std::string_view("\"<&").find(letter) != std::string_view::npos
                       ? fmt::format("&#{};", int{letter})
                       : std::string(1, letter);
    }
    return fmt::format(" {}=\"{}\"", key, escaped);
}

inline std::string as_xml_children(const std::string& tag, const std::string& key, const Json& value) {
    if (key == "data") {
        const std::string csv = value.dump().substr(1, value.dump().size() - 2);
        return tag == "chunk" ? csv : "<data encoding=\"csv\">" + csv + "</data>";
    }
    if (key == "value" && value.is_object()) {
        Json members = Json::array();
        for (const auto& member : value.items()) members.push_back(property(member.key(), member.value()));
        return as_xml_children(tag, "properties", members);
    }
    if (!value.is_array()) return as_xml(key, value);
    const std::map<std::string, std::string> tags{
        {"properties", "property"}, {"value", "item"}, {"colors", "wangcolor"}};
    std::string text;
    for (const Json& one : value) {
        std::string name = tags.contains(key) ? tags.at(key) : key.substr(0, key.size() - 1);
        if (key == "layers" && one.value("type", "") != "tilelayer") name = one.value("type", "layer");
        text += as_xml(name, one);
    }
    if (key == "chunks") return "<data encoding=\"csv\">" + text + "</data>";
    return key == "properties" || key == "wangsets" ? fmt::format("<{0}>{1}</{0}>", key, text) : text;
}

inline std::string as_xml(const std::string& tag, const Json& json) {
    std::string attributes;
    std::string children;
    for (const auto& member : json.items()) {
        const std::string& key = member.key();
        if (member.value().is_structured()) {
            children += as_xml_children(tag, key, member.value());
        } else if (key == "point" || key == "ellipse" || key == "capsule") {
            children += "<" + key + "/>";
        } else if (key != "type" || !json.contains("name") || tag == "object" || tag == "property") {
            attributes += as_xml_attribute(key, member.value());
        }
    }
    return fmt::format("\n<{0}{1}>{2}</{0}>", tag, attributes, children);
}

/// A map with its files. At first it is a corridor of six cells, with the player at 1, the goal at 4 and a
/// wall at each end.
struct Level {
    Json map{{"orientation", "orthogonal"},
             {"width", 6},
             {"height", 1},
             {"tilewidth", 16},
             {"tileheight", 16},
             {"tilesets", Json::array({{{"firstgid", 1}, {"source", "tiles.EXTENSION"}}})},
             {"layers",
              {tile_layer("walls", {1, 0, 0, 0, 0, 1}),
               object_layer("room", {object("player", "", 1), object("goal", "", 4)})}}};
    Json tileset{{"tilewidth", 16}, {"tileheight", 16}};
    /// It is "template.EXTENSION". Neither this nor the project is saved while it is null.
    Json object_template{};
    Json project{};

    [[nodiscard]] Json& objects() { return map["layers"][1]["objects"]; }
    void add(const Json& object) { objects().push_back(object); }
    void add_layer(const Json& layer) { map["layers"].push_back(layer); }
    void set(const std::string& name, const Json& value, const std::string& custom_type = "") {
        map["properties"].push_back(property(name, value, custom_type));
    }
    void add_type(const Json& type) {
        project["folders"] = Json::array({"."});
        project["propertyTypes"].push_back(type);
    }

    /// `form` is "tmx" or "tmj". Returns the map's path.
    std::string save(Scratch& folder, const std::string& form) const {
        const auto write = [&](const std::string& stem, const std::string& tag, const Json& json) {
            std::string text = form == "tmx" ? as_xml(tag, json) : json.dump(1);
            while (text.find("EXTENSION") != std::string::npos) {
                text = replaced(text, "EXTENSION", form == "tmx" ? "xml" : "json");
            }
            const std::string extension = form == "tmx" ? "xml" : "json";
            return folder.write(stem + "." + (tag == "map" ? form : extension), text);
        };
        write("tiles", "tileset", tileset);
        if (!object_template.is_null()) write("template", "template", object_template);
        if (!project.is_null()) folder.write("game.tiled-project", project.dump(1));
        return write("map", "map", map);
    }
};

/// A room's rows, with '#' for a wall and a thing's initial where it lies, or else its errors.
inline std::string picture_of(const Result<Room, Diagnostics>& room) {
    if (!room) return room.error().front().message;
    std::vector<std::string> rows(static_cast<std::size_t>(room->height()),
                                  std::string(static_cast<std::size_t>(room->width()), '#'));
    const auto draw = [&](PlaceId place, char glyph) {
        rows[static_cast<std::size_t>(room->place(place).y)][static_cast<std::size_t>(room->place(place).x)] =
            glyph;
    };
    const World world(*room);
    for (const PlaceId place : room->places()) draw(place, room->is_goal(place) ? 'X' : '.');
    for (const auto& [spot, thing, count] : world.piles()) {
        if (spot.place) draw(spot.place, room->name_of(thing).front());
    }
    draw(world.place_of(), '@');
    return fmt::format("{}", fmt::join(rows, "/"));
}

}  // namespace steelyard::test::tiled
