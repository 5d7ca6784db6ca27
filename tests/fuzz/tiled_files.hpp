#pragma once

#include <array>
#include <sstream>
#include <string>
#include <vector>

#include "steelyard/content/load.hpp"
#include "support/scratch.hpp"

// The input of the target "tiled": a map, a tileset, a template and a project, with form feeds between them.
namespace steelyard::test {

/// The files are XML if the input starts with '<'.
[[nodiscard]] inline Result<Room, Diagnostics> load_tiled_files(ByteView input) {
    std::istringstream parts(std::string(input.begin(), input.end()));
    const std::string form = parts.peek() == '<' ? "x" : "j";
    const std::array<std::string, 4> names{"map.tm" + form, "tiles.ts" + form, "urn.t" + form,
                                           "game.tiled-project"};
    Scratch folder;
    std::string text;
    for (const std::string& name : names) {
        if (std::getline(parts, text, '\f')) folder.write(name, text);
    }
    return load_room(folder.path(names.front()));
}

[[nodiscard]] inline std::vector<Bytes> tiled_seeds() {
    const std::string project = R"({"folders": ["."],
"properties": [{"name": "steelyard.ignore", "type": "string", "value": "art.*"}], "propertyTypes": [
{"type": "enum", "name": "Way", "storageType": "int", "values": ["north", "east"], "valuesAsFlags": false},
{"type": "class", "name": "Melting", "useAs": ["property"], "members": [{"name": "every", "type": "int", "value": 2}]},
{"type": "class", "name": "rock", "useAs": ["tile", "layer"], "members": [{"name": "wall", "type": "bool", "value": true}]},
{"type": "class", "name": "one_way", "useAs": ["object"], "members": [
 {"name": "direction", "type": "int", "propertyType": "Way", "value": 1}]}]})";
    const std::string xml =
        R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" infinite="1">
<properties><property name="never" type="list"><item value="player.load > 9"/></property></properties>
<tileset firstgid="1" source="tiles.tsx"/><group offsetx="8">
<layer><data encoding="csv"><chunk x="0" y="0" width="5" height="1">1,0,0,0,1</chunk></data></layer>
<objectgroup><object type="player" x="9"/><object template="urn.tx" x="16" y="8"/>
<object type="one_way" x="17"/><object type="goal" x="25" rotation="90"/></objectgroup></group></map>)"
        "\f"
        R"(<tileset tilewidth="8" tileheight="8"><tileoffset x="1" y="0"/><tile id="0" type="rock"/>
<tile id="1" type="thing"><objectgroup><object type="hull"/></objectgroup></tile>
<wangsets><wangset name="Ground"><wangcolor name="Mud"/></wangset></wangsets></tileset>)"
        "\f"
        R"(<template><tileset firstgid="1" source="tiles.tsx"/><object name="urn" gid="2"><properties>
<property name="weight" type="int" value="3"/><property name="loses" type="class" propertytype="Melting">
<properties><property name="down_to" type="int" value="1"/></properties></property></properties></object></template>)";
    const std::string json =
        R"({"orientation": "orthogonal", "width": 5, "height": 1, "tilewidth": 8, "tileheight": 8,
"properties": [{"name": "never", "type": "list", "value": [{"type": "string", "value": "player.load > 9"}]}],
"tilesets": [{"firstgid": 1, "source": "tiles.tsj"}], "layers": [
{"type": "tilelayer", "class": "rock", "width": 5, "height": 1, "data": [1, 0, 0, 0, 1]},
{"type": "objectgroup", "offsety": 1, "objects": [{"type": "player", "x": 9}, {"type": "goal", "x": 25},
 {"template": "urn.tj", "x": 16, "y": 8}]}]})"
        "\f"
        R"({"tilewidth": 8, "tileheight": 8, "objectalignment": "bottomleft", "tiles": [{"id": 1, "type": "thing"}]})"
        "\f"
        R"({"tileset": {"firstgid": 1, "source": "tiles.tsj"}, "object": {"name": "urn", "gid": 2, "properties": [
{"name": "weight", "type": "int", "value": 3},
{"name": "loses", "type": "class", "propertytype": "Melting", "value": {"down_to": 1}}]}})";
    std::vector<Bytes> seeds;
    for (std::string files : {xml, json}) {
        files.append("\f").append(project);
        seeds.emplace_back(files.begin(), files.end());
    }
    return seeds;
}

}  // namespace steelyard::test
