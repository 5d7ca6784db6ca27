#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "content/text.hpp"
#include "content/tiled/unread.hpp"

namespace steelyard::content::tiled {
namespace {

/// What Tiled writes in one kind of object, in either form.
struct Schema {
    /// `words` are the other keys, with a space between each two.
    explicit Schema(std::string_view words, std::map<std::string_view, std::string_view> objects = {})
        : parts(std::move(objects)) {
        for (const auto& [key, kind] : parts) keys.push_back(key);
        for (const std::string_view word : split_at(words, " ")) keys.push_back(word);
    }

    /// The keys whose objects are looked into, each with the kind of those.
    std::map<std::string_view, std::string_view> parts;
    std::vector<std::string_view> keys;
};

const Schema& schema_of(std::string_view kind) {
    static const std::map<std::string_view, Schema> schemas{
        {"map",
         Schema("backgroundcolor class compressionlevel editorsettings height hexsidelength infinite "
                "nextlayerid nextobjectid orientation parallaxoriginx parallaxoriginy renderorder skewx "
                "skewy staggeraxis staggerindex tiledversion tileheight tilewidth type version width",
                {{"layers", "layer"}, {"properties", "property"}, {"tilesets", "tileset"}})},
        {"layer",
         Schema(
             "class color compression data draworder encoding height id image imageheight imagewidth "
             "locked mode name offsetx offsety opacity parallaxx parallaxy repeatx repeaty startx starty "
             "tintcolor transparentcolor type visible width x y",
             {{"chunks", "chunk"}, {"layers", "layer"}, {"objects", "object"}, {"properties", "property"}})},
        {"chunk", Schema("data height width x y")},
        {"object", Schema("capsule class ellipse gid height id name opacity point polygon polyline rotation "
                          "template text type visible width x y",
                          {{"properties", "property"}})},
        {"external tileset", Schema("firstgid source")},
        {"tileset",
         Schema("backgroundcolor class columns editorsettings fillmode firstgid grid image imageheight "
                "imagewidth margin name objectalignment source spacing terrains terraintypes tilecount "
                "tiledversion tileheight tilerendersize tilewidth transformations transparentcolor type "
                "version wangsets",
                {{"properties", "property"}, {"tileoffset", "offset"}, {"tiles", "tile"}})},
        {"offset", Schema("x y")},
        {"tile", Schema("animation class height id image imageheight imagewidth probability terrain type "
                        "width x y",
                        {{"objectgroup", "layer"}, {"properties", "property"}})},
        {"property",
         Schema("value default name propertytype propertyType type", {{"properties", "property"}})},
        {"template", Schema("type", {{"object", "object"}, {"tileset", "tileset"}})},
        {"project",
         Schema("automappingRulesFile commands compatibilityVersion extensionsPath folders objectTypesFile",
                {{"properties", "property"}, {"propertyTypes", "type"}})},
        {"type", Schema("color drawFill id name storageType type useAs values valuesAsFlags",
                        {{"members", "property"}})},
        {"object types",
         Schema("color name", {{"objecttypes", "object types"}, {"properties", "property"}})}};
    return schemas.at(kind);
}

void refuse_or_note_element(const std::string& element, Location location, UnreadNames& unread) {
    static constexpr std::array<std::string_view, 21> read{
        "<chunk>",    "<data>",       "<group>",       "<image>",      "<imagelayer>", "<item>",
        "<layer>",    "<object>",     "<objectgroup>", "<objecttype>", "<point>",      "<ellipse>",
        "<capsule>",  "<polygon>",    "<polyline>",    "<properties>", "<property>",   "<tile>",
        "<tile gid>", "<tileoffset>", "<tileset>"};
    if (std::ranges::find(read, element) != read.end()) {
        throw Fault("Tiled reads no " + element + " here", location);
    }
    unread.refuse_typo("element", element, read, location);
    unread.note(element, location);
}

/// A property's value has keys of Tiled's only in the items of a list, which may be within a class.
void check_items(const Json& value, UnreadNames& unread) {
    if (!value.is_structured()) return;
    for (const Json& part : value) {
        if (value.is_array() && (part.contains("type") || part.contains("value"))) {
            check_keys(part, "property", unread);
        } else {
            check_items(part, unread);
        }
    }
}

}  // namespace

void check_keys(const Json& document, std::string_view kind, UnreadNames& unread) {
    if (document.is_array()) {
        for (const Json& element : document) check_keys(element, kind, unread);
    }
    if (!document.is_object()) return;
    // Tiled reads all else of such a tileset from its file.
    if (kind == "tileset" && document.contains("source")) kind = "external tileset";
    const auto& [parts, keys] = schema_of(kind);
    for (const auto& member : document.items()) {
        const std::string& key = member.key();
        if (kind == "property" && key == "value") {
            check_items(member.value(), unread);
        } else if (const auto part = parts.find(key); part != parts.end()) {
            check_keys(member.value(), part->second, unread);
        } else if (key.starts_with('<')) {
            refuse_or_note_element(key, location_of(document), unread);
        } else if (key != location_key && std::ranges::find(keys, key) == keys.end()) {
            unread.refuse_typo("key", key, keys, location_of(document));
            unread.note(key, location_of(document));
        }
    }
}

}  // namespace steelyard::content::tiled
