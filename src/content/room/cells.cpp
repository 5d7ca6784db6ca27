// The table [cells]: materials, reactions, sources and weather.

#include <charconv>

#include <fmt/ranges.h>

#include "cells/material_table.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/room/draft.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 4> kinds_of_material{"solid", "powder", "liquid", "gas"};
constexpr std::array<std::string_view, 2> views_of_cells{"side", "above"};

class CellsReader {
public:
    CellsReader(Draft& draft, const CastDraft& cast, CellsDefinition& matter)
        : draft_(draft), cast_(cast), matter_(matter), rules_(matter.rules) {}

    void read(const Node& table) {
        const Fields fields = draft_.fields_of(
            &table, "[cells]",
            keys_of<CellsDefinition>({"view", "materials", "reactions", "sources", "weather"}));
        draft_.read(fields, matter_);
        rules_.view = word(fields.find("view"), views_of_cells, rules_.view);
        if (std::max(draft_.room.width, draft_.room.height) * matter_.scale > CellRules::longest_side) {
            draft_.report(table.key_position, "the map's sides times 'scale' may be at most {} cells",
                          CellRules::longest_side);
        }
        for (const Node& entry : fields.entries("materials")) read_material(entry);
        for (const Node& entry : fields.entries("reactions")) read_reaction(entry);
        for (const Node& entry : fields.entries("sources")) read_source(entry);
        if (const Node* const weather = fields.find("weather")) read_weather(*weather);
        if (!draft_.log.has_errors()) check_rules(table);
    }

private:
    template <class Enum>
    Enum word(const Node* node, std::span<const std::string_view> words, Enum fallback) const {
        if (!is_a(Node::Kind::text, node, draft_.log)) return fallback;
        if (const auto index = index_among(words, node->text)) return static_cast<Enum>(*index);
        draft_.report(node->position, R"({} takes "{}")", quote(node->key), fmt::join(words, R"(" or ")"));
        return fallback;
    }

    void read_with_spans(const Fields& fields, auto& definition) {
        const auto expression = [this](const Node& node) { return draft_.expression(&node, 1); };
        const auto span = [this](const Node& node, Tick fallback, Tick least) {
            return cast_.span(&node, fallback, least);
        };
        read_keys(fields, definition, {expression, span});
    }

    /// Reports a name that is no material's.
    void check_material(const Node* name) const {
        if (name == nullptr || name->kind != Node::Kind::text || cells::find_material(rules_, name->text)) {
            return;
        }
        draft_.log.report(name->position, no_such("material", name->text, row_names(rules_.materials)));
    }

    SiteId tiles(const Node* node) {
        return draft_.site_of(node, [this](std::string_view text) { return draft_.geography.places(text); });
    }

    [[nodiscard]] std::optional<PhaseChange> transition(const Node* table, std::string_view key) const {
        if (table == nullptr) return std::nullopt;
        const Fields fields = draft_.fields_of(table, quote(table->key), {key, "into"});
        check_material(fields.require("into"));
        return PhaseChange{number_in(any_degrees, fields.require(key), draft_.log).value_or(0),
                           fields.text("into")};
    }

    [[nodiscard]] std::int64_t color(const Node* node, std::int64_t fallback) const {
        if (!is_a(Node::Kind::text, node, draft_.log)) return fallback;
        const std::string_view text = node->text;
        std::uint32_t value = 0;
        if (text.size() != 7 || text.front() != '#' ||
            std::from_chars(&text[1], std::to_address(text.end()), value, 16).ptr !=
                std::to_address(text.end())) {
            draft_.report(node->position, R"('color' takes six hexadecimal digits, as in "#c2b280")");
        }
        return value;
    }

    void read_material(const Node& entry) {
        const MaterialId id = cells::find_material(rules_, entry.key);
        Material& material = rules_.materials[id.index()];
        const Fields fields = draft_.fields_of(
            "material", entry,
            keys_of<Material>({"kind", "heated", "cooled", "temperature", "color", "at", "depth"}));
        draft_.read(fields, material);
        const bool is_built_in = id == the_air || id == the_wall;
        material.kind = word(is_built_in ? fields.find("kind") : fields.require("kind"), kinds_of_material,
                             material.kind);
        if (material.kind == Material::Kind::gas && !is_built_in) {
            fields.report_missing({"density"}, "'density', since a gas rises only if that is below air's");
        }
        material.heated = transition(fields.find("heated"), "above");
        material.cooled = transition(fields.find("cooled"), "below");
        material.temperature = number_in(any_degrees, fields.find("temperature"), draft_.log);
        material.color = color(fields.find("color"), material.color);
        if (is_built_in) {
            fields.forbid_each({"at", "depth"}, "is for materials other than air and wall");
            if (!material.holds_temperature) {
                fields.forbid("temperature", "needs 'holds_temperature' here; [cells] has that of the start");
            }
            return;
        }
        if (rules_.view == CellRules::View::side) fields.forbid("depth", R"(is for view = "above")");
        if (!fields.mentions("at")) fields.forbid("depth", "needs 'at'");
        if (const SiteId site = tiles(fields.find("at"))) {
            matter_.deposits.push_back({site, id, fields.number("depth", 1, {1, CellRules::deepest})});
            check_is_alone(site, *fields.find("at"));
        }
    }

    void check_is_alone(SiteId site, const Node& at) {
        for (const PlaceId place : draft_.places_in(site)) {
            if (filled_.insert(place).second) continue;
            draft_.report(at.position, "another material starts at {} too", draft_.room.places[place].name);
            return;
        }
    }

    void read_reaction(const Node& entry) {
        if (rules_.reactions.size() == CellRules::most_reactions) {
            draft_.stop(entry.key_position, "there may be at most {} reactions", CellRules::most_reactions);
        }
        draft_.check_name(entry);
        const Fields fields = draft_.fields_of("reaction", entry, keys_of<Reaction>());
        Reaction& reaction = rules_.reactions.emplace_back();
        reaction.name = entry.key;
        read_with_spans(fields, reaction);
        for (const std::string_view key : {"first", "second", "first_becomes", "second_becomes"}) {
            check_material(fields.find(key));
        }
    }

    void read_source(const Node& entry) {
        if (matter_.sources.size() == RoomDefinition::max_entries) {
            draft_.stop(entry.key_position, "there may be at most {} sources", RoomDefinition::max_entries);
        }
        const Fields fields =
            draft_.fields_of("source", entry, keys_of<CellSource>({"at", "pours", "drains", "temperature"}));
        draft_.check_name(entry);
        CellSource source{.name = entry.key,
                          .at = tiles(fields.require("at")),
                          .pours = poured_material(draft_, fields.find("pours")),
                          .drains = poured_material(draft_, fields.find("drains")),
                          .temperature = number_in(any_degrees, fields.find("temperature"), draft_.log)};
        read_with_spans(fields, source);
        fields.report_missing({"pours", "drains", "temperature"}, "'pours', 'drains' or 'temperature'");
        if (!fields.mentions_any({"pours", "drains"})) fields.forbid("amount", "needs 'pours' or 'drains'");
        matter_.sources.push_back(std::move(source));
    }

    void read_weather(const Node& table) {
        const Fields fields = draft_.fields_of(&table, "[cells.weather]", keys_of<Weather>({"at"}));
        Weather& weather = rules_.weather.emplace();
        weather.summer = weather.winter = rules_.temperature;
        read_with_spans(fields, weather);
        check_material(fields.find("rain"));
        if (!fields.mentions("rain")) fields.forbid_each({"wet_percent", "drop_ticks"}, "needs 'rain'");
        matter_.outdoors = tiles(fields.require("at"));
    }

    void check_rules(const Node& table) const {
        if (matter_.touches_walls()) {
            draft_.report(table.key_position,
                          "only the map and its doors make and remove 'wall'; declare a solid of your own");
        }
        const std::optional<cells::RuleFault> fault = cells::validate(rules_);
        if (!fault) return;
        constexpr std::array<std::string_view, 4> keys{"", "materials", "reactions", "weather"};
        const Node* where = &table;
        for (const std::string_view key :
             {keys[static_cast<std::size_t>(fault->part)], std::string_view(fault->name)}) {
            if (const Node* const inner = where->find(key)) where = inner;
        }
        draft_.log.report(where->key_position, fault->message);
    }

    Draft& draft_;
    const CastDraft& cast_;
    CellsDefinition& matter_;
    CellRules& rules_;
    std::set<PlaceId> filled_;
};

/// Only whole cells can be poured, so each step of the loss must be a whole number of them.
void read_leak(Draft& draft, ThingId thing, const Node& pours) {
    const MaterialId material = poured_material(draft, &pours);
    std::optional<CellsDefinition>& matter = draft.room.matter;
    if (!material || !matter) return;
    const auto decay = std::ranges::find(draft.room.decays, thing, &Decay::thing);
    const Weight each = matter->rules.materials[material.index()].weight;
    if (decay == draft.room.decays.end()) {
        draft.report(pours.key_position, "'pours' needs 'loses', since it pours the weight that is lost");
    } else if (each == 0 || decay->amount % each != 0 ||
               (draft.room.things[thing].weight - decay->down_to) % each != 0) {
        draft.report(pours.position,
                     "a cell of {} weighs {}, so each loss of weight must be a multiple of that, above 0",
                     quote(pours.text), each);
    }
    matter->leaks.push_back({thing, material});
}

}  // namespace

void declare_materials(Draft& draft, const Fields& top) {
    const Node* const table = top.find("cells");
    if (!is_a(Node::Kind::table, table, draft.log)) return;
    if (!top.mentions("map")) draft.stop(table->key_position, "[cells] needs a 'map' to lie over");
    std::vector<Material> materials;
    const Node* const listed = table->find("materials");
    for (const Node& entry : listed != nullptr && listed->kind == Node::Kind::table
                                 ? std::span(listed->children)
                                 : std::span<const Node>{}) {
        draft.check_name(entry);
        if (entry.key == "air" || entry.key == "wall") continue;
        if (materials.size() + 2 == CellRules::most_materials) {
            draft.stop(entry.key_position, "there may be at most {} materials, counting air and wall",
                       CellRules::most_materials);
        }
        materials.push_back({.name = entry.key});
    }
    draft.room.matter = CellsDefinition{};
    draft.room.matter->rules.materials = cells::with_built_ins(std::move(materials));
}

void read_cell_rules(Draft& draft, const CastDraft& cast, const Node* table) {
    if (std::optional<CellsDefinition>& matter = draft.room.matter) {
        CellsReader(draft, cast, *matter).read(*table);
    }
    for (const ThingId thing : draft.room.things.ids()) {
        const Node* const pours = draft.names.entries(Symbol::Kind::thing)[thing.index()]->find("pours");
        if (pours != nullptr) read_leak(draft, thing, *pours);
    }
}

MaterialId poured_material(const Draft& draft, const Node* name) {
    if (!is_a(Node::Kind::text, name, draft.log)) return {};
    const std::optional<CellsDefinition>& matter = draft.room.matter;
    if (!matter) {
        draft.report(name->position, "a material needs a world with [cells]");
        return {};
    }
    const MaterialId material = cells::find_material(matter->rules, name->text);
    if (!material) {
        draft.log.report(name->position, no_such("material", name->text, row_names(matter->rules.materials)));
    } else if (material == the_air || material == the_wall) {
        draft.report(name->position, "{} cannot be poured or drained", quote(name->text));
    }
    return material;
}

}  // namespace steelyard::content
