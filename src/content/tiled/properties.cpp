#include "content/tiled/properties.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/toml/table_writer.hpp"

namespace steelyard::content::tiled {
namespace {

/// A map spells the key one way, and a project another.
std::string custom_type_of(const Json& declaration) {
    return declaration.value("propertytype", text_in(declaration, "propertyType"));
}

/// Properties are strings unless told otherwise, and Tiled had no lists before 1.12. So text that is a TOML
/// number, boolean, list or table stands for that.
Node scalar_of(const std::string& text, std::string_view name) {
    static constexpr std::array<std::string_view, 4> always_text{"name", "label", "unit", "ask"};
    if (std::ranges::count(always_text, name.substr(name.rfind('.') + 1)) > 0) return text_node(text);
    const std::optional<Node> parsed = parse_toml_value(text);
    const bool is_plain = !parsed || parsed->kind == Node::Kind::text || parsed->kind == Node::Kind::date;
    return is_plain ? text_node(std::string(trimmed(text))) : *parsed;
}

/// The names that a value of an enum stands for, whether it is saved as text or as a number.
std::vector<std::string> names_in_enum(const Json& type, const Json& value) {
    const std::vector<std::string> all = list_in(type, "values");
    const bool are_flags = type.value("valuesAsFlags", false);
    const std::string text = text_of(value);
    const bool is_number = value.is_number() || word_in(type, "storageType", {"string", "int"}) == "int";
    if (!is_number) {
        const std::vector<std::string_view> names = split_at(text, are_flags ? "," : "");
        return {names.begin(), names.end()};
    }
    const std::optional<Node> number = parse_toml_value(text);
    if (!number || number->kind != Node::Kind::whole) return {text};
    auto rest = static_cast<std::uint64_t>(number->number);
    if (!are_flags && rest < all.size()) return {all[static_cast<std::size_t>(rest)]};
    std::vector<std::string> names;
    for (std::size_t bit = 0; are_flags && bit < all.size(); ++bit, rest >>= 1U) {
        if ((rest & 1U) != 0) names.push_back(all[bit]);
    }
    if (!are_flags || rest != 0) {
        throw Fault(fmt::format("the enum {} has no value {}", quote(text_in(type, "name")), text));
    }
    return names;
}

/// An enum of flags is a list.
std::optional<Node> node_of_enum(const Json& type, const Json& value, std::string_view name) {
    Node list{.kind = Node::Kind::array};
    for (const std::string& one : names_in_enum(type, value)) {
        if (!one.empty()) list.children.push_back(scalar_of(one, name));
    }
    if (list.children.empty()) return std::nullopt;
    return type.value("valuesAsFlags", false) ? list : list.children.front();
}

void place_all(Node& node, TextPosition position) {
    node.position = node.key_position = position;
    for (Node& child : node.children) place_all(child, position);
}

}  // namespace

PropertyReader::PropertyReader(const Map& map, Library& library, const Documents& documents)
    : project_(library.project()), unread_(library.unread()), documents_(documents) {
    // The room's readers give the first position to what they make up themselves.
    add({&map.subject, map.subject.location});
    for (const PlacedObject& object : map.objects) {
        if (!object.name.empty()) object_names_[object.id].insert(object.name);
    }
}

TextPosition PropertyReader::add(Provenance provenance) {
    const std::size_t line = documents_.origin_of(location_in_map(provenance)).line;
    const TextPosition position{line, provenances_.size() + 1};
    if (unread_.is_declared(provenance.property)) declared_.push_back(position);
    provenances_.push_back(std::move(provenance));
    return position;
}

const Provenance& PropertyReader::provenance_of(TextPosition position) const {
    return provenances_[position.column <= provenances_.size() ? position.column - 1 : 0];
}

Location PropertyReader::location_in_map(const Provenance& provenance) const {
    return documents_.is_in_map(provenance.location) ? provenance.location : provenance.subject->location;
}

std::vector<PropertyReader::Entry> PropertyReader::read(const Marks& marks, const Subject& subject) {
    std::map<std::string_view, Typed> nearest;
    for (std::size_t index = 0; index < marks.sources.size(); ++index) {
        for (const auto& [name, property] : *marks.sources[index]) {
            if (is_blank(*property) && nearest.contains(name)) continue;
            nearest[name] = typed(*property, index == 0);
        }
    }
    std::vector<Entry> entries;
    for (const auto& [name, given] : nearest) {
        std::optional<Node> node = node_of(given, {&subject, given.location, std::string(name)}, 0);
        if (!node) continue;
        node->key = name;
        entries.push_back({std::move(*node), given.is_default});
    }
    return entries;
}

std::optional<Node> PropertyReader::node_of(const Typed& given, Provenance from, std::size_t depth) {
    if (++values_ > most_values) {
        throw Fault(fmt::format("a map's room may have at most {} values in its properties", most_values));
    }
    if (depth > limits::key_parts) {
        throw Fault(quote(from.property) + " is nested too deeply", given.location);
    }
    const Json& value = *given.value;
    const std::string_view type =
        word_in(*given.declaration, "type",
                {"string", "int", "float", "bool", "color", "file", "object", "class", "list"});
    if (is_empty_text(value)) return std::nullopt;
    from.location = given.location;
    std::optional<Node> node;
    if (value.is_structured()) {
        node = value.is_array() ? list_of(given, from, depth) : table_of(given, from, depth);
        if (node) node->position = node->key_position = add(std::move(from));
        return node;
    }
    if (const Json* choices = project_.enum_named(custom_type_of(*given.declaration))) {
        node = node_of_enum(*choices, value, from.property);
    } else {
        node = type == "object" ? name_of_object(value) : scalar_of(text_of(value), from.property);
    }
    if (node) place_all(*node, add(std::move(from)));
    return node;
}

std::optional<Node> PropertyReader::list_of(const Typed& given, const Provenance& from, std::size_t depth) {
    // A list in a class starts empty, which cannot be told from one that was meant so.
    if (given.is_default && given.value->empty()) return std::nullopt;
    Node list{.kind = Node::Kind::array};
    for (const Json& item : *given.value) {
        const Typed one = item.contains("value")
                              ? typed(item, given.is_default)
                              : Typed{&item, &empty_object(), given.location, given.is_default};
        if (auto node = node_of(one, from, depth + 1)) list.children.push_back(std::move(*node));
    }
    return list;
}

Node PropertyReader::table_of(const Typed& given, const Provenance& from, std::size_t depth) {
    std::map<std::string, Typed> members;
    if (const Json* defaults = project_.members_of(custom_type_of(*given.declaration), "property")) {
        for (const Json& member : *defaults) members[name_in(member)] = typed(member, true);
    }
    for (const auto& member : given.value->items()) {
        if (member.key() == location_key) continue;
        const auto declared = members.find(member.key());
        if (declared != members.end() && is_empty_text(member.value())) continue;
        const Json* const declaration =
            declared != members.end() ? declared->second.declaration : &empty_object();
        members[member.key()] = {&member.value(), declaration, given.location, given.is_default};
    }
    for (const Json& member : list_in(*given.declaration, "properties")) {
        Typed& slot = members[name_in(member)];
        if (slot.value != nullptr && !slot.is_default) {
            throw Fault(quote(text_in(member, "name")) + " is given twice", location_of(member));
        }
        if (slot.value == nullptr || !is_blank(member)) slot = typed(member, false);
    }

    Node table;
    const TableWriter writer(table);
    for (const auto& [name, member] : members) {
        const std::string path = fmt::format("{}.{}", from.property, trimmed(name));
        auto node = node_of(member, {from.subject, member.location, path}, depth + 1);
        if (node) writer.set(trimmed(name), std::move(*node));
    }
    return table;
}

std::optional<Node> PropertyReader::name_of_object(const Json& id) const {
    Node number = scalar_of(text_of(id), {});
    if (number.kind != Node::Kind::whole) return number;
    if (number.number == 0) return std::nullopt;
    const auto named = object_names_.find(number.number);
    if (named == object_names_.end()) return text_node(fmt::format("object_{}", number.number));
    // Merging two versions of a map can leave it so.
    if (named->second.size() > 1) {
        throw Fault(fmt::format("it refers to the object {}, and several have that id", number.number));
    }
    return text_node(*named->second.begin());
}

}  // namespace steelyard::content::tiled
