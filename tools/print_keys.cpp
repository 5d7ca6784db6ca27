// Prints the described keys of each definition as JSON, for write_editor_files.py.

#include <iostream>
#include <memory>

#include <nlohmann/json.hpp>

#include "content/toml/keys.hpp"

namespace {

using namespace steelyard;
using Json = nlohmann::ordered_json;

Json json_of(const content::KeyedMember& member) {
    Json key{{"help", member.key.help.text}, {"required", member.key.form == Key::required}};
    if (std::holds_alternative<std::int64_t*>(member.value)) {
        key["kind"] = member.key.form == Key::span ? "span" : "number";
        key["low"] = member.range.low;
        key["high"] = member.range.high;
    } else if (std::holds_alternative<bool*>(member.value)) {
        key["kind"] = "flag";
    } else {
        key["kind"] = std::holds_alternative<std::string*>(member.value) ? "text" : "expression";
    }
    return key;
}

template <class Definition>
Json keys_in() {
    const auto blank = std::make_unique<Definition>();
    Json keys;
    for (const content::KeyedMember& member : content::keyed_members_of(*blank)) {
        const bool is_subtable = std::holds_alternative<std::monostate>(member.value);
        if (member.within.empty() && !is_subtable) keys[std::string(member.key.name)] = json_of(member);
    }
    return keys;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    std::cout << Json{{"action", keys_in<ActionDefinition>()},
                      {"belt", keys_in<production::Belt>()},
                      {"body", keys_in<ActorDefinition>()},
                      {"bonus", keys_in<Bonus>()},
                      {"budget", keys_in<Budget>()},
                      {"cells", keys_in<CellsDefinition>()},
                      {"material", keys_in<Material>()},
                      {"reaction", keys_in<Reaction>()},
                      {"source", keys_in<CellSource>()},
                      {"weather", keys_in<Weather>()},
                      {"container", keys_in<ContainerDefinition>()},
                      {"decay", keys_in<Decay>()},
                      {"door", keys_in<DoorDefinition>()},
                      {"influence", keys_in<minds::Influence>()},
                      {"inserter", keys_in<production::Inserter>()},
                      {"machine", keys_in<production::Machine>()},
                      {"memory", keys_in<minds::MemoryKind>()},
                      {"minds", keys_in<minds::Settings>()},
                      {"pan", keys_in<PanDefinition>()},
                      {"post", keys_in<minds::Post>()},
                      {"recipe", keys_in<production::RecipeDefinition>()},
                      {"relation", keys_in<minds::Relation>()},
                      {"scale", keys_in<ScaleDefinition>()},
                      {"splitter", keys_in<production::Splitter>()},
                      {"template", keys_in<minds::Template>()},
                      {"thing", keys_in<Thing>()},
                      {"time", keys_in<Durations>()},
                      {"var", keys_in<VarDefinition>()}};
}
