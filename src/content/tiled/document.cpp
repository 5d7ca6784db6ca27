#include "content/tiled/document.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

constexpr int deepest = 64;

template <std::size_t size>
bool is_among(const std::array<std::string_view, size>& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

class Lines {
public:
    explicit Lines(std::string_view text) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
            ends_.push_back(at);
        }
    }

    [[nodiscard]] std::size_t at(std::size_t offset) const {
        return 1 + static_cast<std::size_t>(std::ranges::lower_bound(ends_, offset) - ends_.begin());
    }

private:
    std::vector<std::size_t> ends_;
};

class XmlReader {
public:
    explicit XmlReader(std::string_view text) : lines_(text) {
        if (const pugi::xml_parse_result parsed = xml_.load_buffer(text.data(), text.size()); !parsed) {
            throw Fault(fmt::format("not valid XML: {}", parsed.description()),
                        lines_.at(static_cast<std::size_t>(parsed.offset)));
        }
    }

    [[nodiscard]] Json document() const {
        Json root = element(xml_.document_element(), 0);
        root["type"] = xml_.document_element().name();
        return root;
    }

private:
    [[nodiscard]] Json attributes(pugi::xml_node node) const {
        static constexpr std::array<std::string_view, 12> numbers{
            "id",     "gid",      "firstgid",  "x",          "y",       "width",
            "height", "rotation", "tilewidth", "tileheight", "offsetx", "offsety"};
        Json json{{"line", lines_.at(static_cast<std::size_t>(node.offset_debug()))}};
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const bool is_number = is_among(numbers, attribute.name());
            json[attribute.name()] =
                is_number ? Json::parse(attribute.value(), nullptr, false) : Json(attribute.value());
            if (is_number && !json[attribute.name()].is_number()) {
                throw Fault(fmt::format("{} is {}, which is not a number", quote(attribute.name()),
                                        quote(attribute.value())),
                            line_of(json));
            }
        }
        return json;
    }

    /// The members of a class are an object, where other properties are a list.
    [[nodiscard]] Json property(pugi::xml_node node, int depth) const {
        Json json = element(node, depth);
        if (!json.contains("value")) json["value"] = node.text().get();
        if (json.value("type", "") != "class") return json;
        json["value"] = Json::object();
        for (const Json& member : list_in(json, "properties")) {
            json["value"][member.value("name", "")] = member.at("value");
        }
        return json;
    }

    static Json tiles_in(pugi::xml_node node, pugi::xml_node data) {
        if (!data.attribute("encoding").empty()) return node.text().get();
        Json tiles = Json::array();
        for (const pugi::xml_node tile : node.children("tile")) {
            tiles.push_back(tile.attribute("gid").as_uint());
        }
        return tiles;
    }

    void add_data(pugi::xml_node data, Json& layer) const {
        for (const char* key : {"encoding", "compression"}) layer[key] = data.attribute(key).value();
        for (const pugi::xml_node chunk : data.children("chunk")) {
            Json& added = layer["chunks"].emplace_back(attributes(chunk));
            added["data"] = tiles_in(chunk, data);
        }
        if (!layer.contains("chunks")) layer["data"] = tiles_in(data, data);
    }

    [[nodiscard]] Json element(pugi::xml_node node, int depth) const {
        static constexpr std::array<std::string_view, 3> layers{"layer", "objectgroup", "group"};
        static constexpr std::array<std::string_view, 5> shapes{"point", "ellipse", "polygon", "polyline",
                                                                "text"};
        Json json = attributes(node);
        if (depth > deepest) throw Fault("this is nested too deeply", line_of(json));
        const bool is_template = std::string_view(node.name()) == "template";
        for (const pugi::xml_node child : node.children()) {
            const std::string name = child.name();
            if (name == "properties") {
                for (const pugi::xml_node one : child.children("property")) {
                    json[name].push_back(property(one, depth + 1));
                }
            } else if (name == "data") {
                add_data(child, json);
            } else if (is_among(shapes, name)) {
                json[name] = true;
            } else if (is_among(layers, name)) {
                json["layers"].emplace_back(element(child, depth + 1))["type"] =
                    name == "layer" ? "tilelayer" : name;
            } else if (name == "object" || name == "tileset" || name == "tile") {
                (is_template ? json[name] : json[name + "s"].emplace_back()) = element(child, depth + 1);
            }
        }
        return json;
    }

    Lines lines_;
    pugi::xml_document xml_;
};

Json parse_json(std::string_view text) {
    const auto within_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > 2 * deepest) throw Fault("this is nested too deeply");
        return true;
    };
    try {
        return Json::parse(text, within_depth);
    } catch (const Json::parse_error& error) {
        throw Fault("not valid JSON", Lines(text).at(error.byte > 0 ? error.byte - 1 : 0));
    }
}

}  // namespace

Json parse_document(std::string_view text, const std::filesystem::path& path) {
    static constexpr std::array<std::string_view, 4> of_xml{".tmx", ".tsx", ".tx", ".xml"};
    Json document = is_among(of_xml, lower_case(path.extension().string())) ? XmlReader(text).document()
                                                                            : parse_json(text);
    if (!document.is_object()) throw Fault("this is not a file of Tiled's");
    return document;
}

Json open_document(const std::filesystem::path& path, std::string_view what) {
    const auto fault = [&](std::string_view why) {
        return Fault(fmt::format("in the {} '{}': {}", what, path.generic_string(), why));
    };
    std::error_code ignored;
    if (!is_regular_file(path, ignored)) throw fault("there is no such file");
    const auto text = read_text(path, limits::tiled_bytes);
    if (!text) throw fault(text.error());
    try {
        return parse_document(*text, path);
    } catch (const Fault& inner) {
        throw fault(fmt::format("line {}: {}", inner.line, inner.what()));
    }
}

const Json& list_in(const Json& object, const char* key) {
    static const Json none = Json::array();
    const auto found = object.find(key);
    if (found == object.end()) return none;
    if (!found->is_array()) {
        throw Fault(quote(key) + " is not a list, as Tiled has written it since 1.2; save the file again");
    }
    return *found;
}

double number_in(const Json& object, const char* key, double fallback) {
    const double number = object.value(key, fallback);
    const bool is_tile = std::string_view(key).ends_with("gid");
    if (is_tile ? number < 0 || number > UINT32_MAX : std::abs(number) > 1e9) {
        throw Fault(quote(key) + " is out of range");
    }
    return number;
}

}  // namespace steelyard::content::tiled
