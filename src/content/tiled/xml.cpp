#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "content/text.hpp"
#include "content/tiled/document.hpp"

namespace steelyard::content::tiled {
namespace {

/// An element that has no place in Tiled's JSON becomes a key such as "<name>", for `check_keys` to find.
class XmlReader {
public:
    XmlReader(std::string_view text, Location start) : start_(start), size_(std::ssize(text)) {
        if (const pugi::xml_parse_result parsed = xml_.load_buffer(text.data(), text.size()); !parsed) {
            throw Fault(fmt::format("not valid XML: {}", parsed.description()), at_offset(parsed.offset));
        }
    }

    [[nodiscard]] Json document() const {
        const pugi::xml_node root = xml_.document_element();
        // The library allows any number.
        if (const pugi::xml_node second = root.next_sibling(); !second.empty()) {
            throw Fault(fmt::format("not valid XML: there is more after </{}>", root.name()), at(second));
        }
        return element(root, 0);
    }

private:
    [[nodiscard]] Location at_offset(std::ptrdiff_t offset) const {
        return start_ + static_cast<Location>(std::clamp<std::ptrdiff_t>(offset, 0, size_));
    }

    /// The library gives the offset of an element's name, which follows its '<'.
    [[nodiscard]] Location at(pugi::xml_node node) const { return at_offset(node.offset_debug() - 1); }

    void add_once(Json& json, const std::string& key, Json value, pugi::xml_node node) const {
        if (!json.emplace(key, std::move(value)).second) {
            throw Fault(quote(key) + " is given twice", at(node));
        }
    }

    void add_attributes(pugi::xml_node node, Json& json) const {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const bool is_number =
                is_among(attribute.name(),
                         {"id", "gid", "firstgid", "x", "y", "width", "height", "rotation", "tilewidth",
                          "tileheight", "offsetx", "offsety", "parallaxx", "parallaxy"});
            Json value = is_number ? Json::parse(attribute.value(), nullptr, false) : Json(attribute.value());
            if (is_number && !value.is_number()) {
                throw Fault(fmt::format("{} is {}, which is not a number", quote(attribute.name()),
                                        quote(attribute.value())),
                            at(node));
            }
            add_once(json, attribute.name(), std::move(value), node);
        }
    }

    /// Reads a property or a list item. A class value keeps its members under "properties", since they have
    /// types.
    [[nodiscard]] Json property(pugi::xml_node node, std::size_t depth) const {
        Json json = element(node, depth);
        if (json.contains("value")) return json;
        const std::string type = json.value("type", "");
        if (type == "list") {
            json["value"] = Json::array();
        } else if (type == "class" || json.contains("properties")) {
            json["value"] = Json::object();
        } else {
            json["value"] = json.value("default", node.text().get());
        }
        return json;
    }

    /// `holder` is a layer's data, or a chunk of it.
    void add_tiles(pugi::xml_node holder, bool is_encoded, Json& json) const {
        Json listed = Json::array();
        for (const pugi::xml_node child : holder.children()) {
            const std::string_view name = child.name();
            if (name == "chunk" && holder.name() != name) {
                Json& chunk = json["chunks"].emplace_back(Json{{location_key, at(child)}});
                add_attributes(child, chunk);
                add_tiles(child, is_encoded, chunk);
            } else if (name == "tile") {
                Json tile = Json::object();
                add_attributes(child, tile);
                listed.push_back(tile.value("gid", Json(0U)));
                tile.erase("gid");
                for (const auto& [stray, value] : tile.items()) json["<tile " + stray + ">"] = true;
            } else {
                add_stray(child, json);
            }
        }
        add_once(json, "data", is_encoded ? Json(trimmed(holder.text().get())) : std::move(listed), holder);
    }

    static void add_stray(pugi::xml_node node, Json& json) {
        if (node.type() == pugi::node_element) json[fmt::format("<{}>", node.name())] = true;
    }

    void add_properties(pugi::xml_node list, Json& json, std::size_t depth) const {
        if (const pugi::xml_attribute stray = list.first_attribute(); !stray.empty()) {
            throw Fault(fmt::format("<properties> has no {}; put a <property> in it", quote(stray.name())),
                        at(list));
        }
        for (const pugi::xml_node child : list.children()) {
            if (std::string_view(child.name()) == "property") {
                json["properties"].push_back(property(child, depth));
            } else {
                add_stray(child, json);
            }
        }
    }

    void add_child(pugi::xml_node child, Json& json, std::size_t depth) const {
        const std::string name = child.name();
        const std::string_view parent = child.parent().name();
        if (name == "properties") {
            add_properties(child, json, depth);
        } else if (name == "property" && parent == "objecttype") {
            json["properties"].push_back(property(child, depth));
        } else if (name == "item") {
            json["value"].push_back(property(child, depth));
        } else if (name == "data") {
            add_attributes(child, json);
            add_tiles(child, !child.attribute("encoding").empty(), json);
        } else if (name == "image") {
            json["imagewidth"] = child.attribute("width").as_int();
            json["imageheight"] = child.attribute("height").as_int();
        } else if (name == "tileoffset" || (parent == "tile" && name == "objectgroup") ||
                   (parent == "template" && is_among(name, {"object", "tileset"}))) {
            add_once(json, name, element(child, depth), child);
        } else if (is_among(name, {"layer", "objectgroup", "imagelayer", "group"})) {
            json["layers"].emplace_back(element(child, depth))["type"] = name == "layer" ? "tilelayer" : name;
        } else if (is_among(name, {"object", "tileset", "tile", "objecttype"})) {
            json[name + "s"].push_back(element(child, depth));
        } else if (name == "wangsets") {
            for (const pugi::xml_node set : child.children()) json[name].push_back(element(set, depth));
        } else if (name == "wangcolor") {
            json["colors"].push_back(element(child, depth));
        } else if (is_among(name, {"point", "ellipse", "capsule", "polygon", "polyline", "text", "animation",
                                   "editorsettings", "grid", "terraintypes", "transformations"})) {
            json[name] = true;
        } else {
            add_stray(child, json);
        }
    }

    [[nodiscard]] Json element(pugi::xml_node node, std::size_t depth) const {
        if (depth > deepest_element) throw Fault("this is nested too deeply", at(node));
        Json json{{location_key, at(node)}};
        add_attributes(node, json);
        for (const pugi::xml_node child : node.children()) add_child(child, json, depth + 1);
        return json;
    }

    Location start_;
    std::ptrdiff_t size_;
    pugi::xml_document xml_;
};

}  // namespace

Json parse_xml(std::string_view text, Location start) {
    return XmlReader(text, start).document();
}

}  // namespace steelyard::content::tiled
