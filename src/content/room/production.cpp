// Recipes, and the parts of a factory.

#include <algorithm>
#include <set>

#include "content/room/draft.hpp"
#include "content/spelling.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;
using production::BeltId;
using production::Port;

ThingId loose_thing(const Draft& draft, std::string_view name, TextPosition position) {
    const auto thing = draft.named<ThingId>(Kind::thing, name, position);
    if (!thing || !draft.room.things[thing].is_block) return thing;
    draft.report(position, "{} is a block, which only a player can move", quote(name));
    return {};
}

std::vector<ThingCount> read_ingredients(const Draft& draft, std::span<const Node> entries) {
    std::vector<ThingCount> amounts;
    for (const Node& entry : entries) {
        const ThingId thing = loose_thing(draft, entry.key, entry.key_position);
        const auto count = number_in({1, Effect::max_count}, &entry, draft.log);
        if (thing && count) amounts.push_back({thing, *count});
    }
    std::ranges::sort(amounts, {}, &ThingCount::thing);
    return amounts;
}

class FactoryReader {
public:
    explicit FactoryReader(Draft& draft) : draft_(draft), factory_(draft.room.factory) {
        for (const production::RecipeDefinition& recipe : draft.room.recipes) {
            if (!recipe.station.empty()) stations_.insert(recipe.station);
        }
    }

    void read() {
        for (const Node* entry : draft_.names.entries(Kind::machine)) factory_.machines.add(machine(*entry));
        for (const Node* entry : draft_.names.entries(Kind::inserter)) {
            factory_.inserters.add(inserter(*entry));
        }
        for (const Node* entry : draft_.names.entries(Kind::splitter)) {
            factory_.splitters.add(splitter(*entry));
        }
        Count tiles = 0;
        for (const Node* entry : draft_.names.entries(Kind::belt)) {
            tiles += factory_.belts[factory_.belts.add(belt(*entry))].length;
            if (tiles > production::most_tiles) {
                draft_.stop(entry->key_position, "a world's belts may have at most {} tiles in all",
                            production::most_tiles);
            }
        }
    }

private:
    production::Machine machine(const Node& entry) {
        const Fields fields = draft_.fields_of("machine", entry, keys_of<production::Machine>({"recipe"}));
        production::Machine read{entry.key, draft_.named<RecipeId>(Kind::recipe, fields.find("recipe"))};
        draft_.read(fields, read);
        fields.report_missing({"recipe", "station"}, "'recipe' or 'station'");
        const Node* const station = fields.find("station");
        if (fields.has("recipe")) {
            fields.forbid("station", "cannot be used with 'recipe', which has a station of its own");
        } else if (station != nullptr && station->kind == Node::Kind::text &&
                   !stations_.contains(read.station)) {
            draft_.report(station->position, "the recipes have {}",
                          no_such("station", read.station, KeyList(stations_.begin(), stations_.end())));
        }
        return read;
    }

    production::Inserter inserter(const Node& entry) {
        const Fields fields = draft_.fields_of(
            "inserter", entry, keys_of<production::Inserter>({"from", "to", "only", "to_lane"}));
        production::Inserter read{entry.key, source(fields.require("from")), port(fields.require("to")),
                                  filter(fields)};
        read.to_lane = lane_of_target(fields, read.to);
        draft_.read(fields, read);
        return read;
    }

    production::Splitter splitter(const Node& entry) {
        const Fields fields =
            draft_.fields_of("splitter", entry, keys_of<production::Splitter>({"from", "to", "only"}));
        production::Splitter read{entry.key, belts(fields.require("from")), belts(fields.require("to")),
                                  filter(fields)};
        draft_.read(fields, read);
        if (one_or_many(fields.find("to")).size() == 1) {
            fields.forbid("only", "needs two belts in 'to'");
            fields.forbid_flag("priority", "needs two belts in 'to'");
        } else if (fields.has("only")) {
            fields.forbid_flag("priority", "cannot be used with 'only', which settles where each thing goes");
        }
        return read;
    }

    production::Belt belt(const Node& entry) {
        const Fields fields = draft_.fields_of(
            "belt", entry, keys_of<production::Belt>({"from", "only", "lane", "to", "to_lane"}));
        production::Belt read{.name = entry.key,
                              .from = source(fields.find("from")),
                              .only = filter(fields),
                              .lane = lane(fields.find("lane")),
                              .to = port(fields.find("to"))};
        read.to_lane = lane_of_target(fields, read.to);
        draft_.read(fields, read);
        if (read.from.belt) {
            const Node& from = *fields.find("from");
            draft_.report(from.position,
                          R"(a belt loads from a machine or a place; give {} to = "{}" instead)",
                          quote(from.text), entry.key);
        }
        if (!fields.mentions("from")) {
            fields.forbid_each({"only", "lane"}, "is about what it loads, so it needs 'from'");
        }
        return read;
    }

    Port port(const Node* node) {
        if (!is_a(Node::Kind::text, node, draft_.log)) return {};
        const Symbol* const symbol = draft_.names.find(node->text);
        if (symbol != nullptr && symbol->kind == Kind::machine) {
            return {.machine = production::MachineId{symbol->index}};
        }
        if (symbol != nullptr && symbol->kind == Kind::belt) return {.belt = BeltId{symbol->index}};
        if (symbol != nullptr && (symbol->kind == Kind::splitter || symbol->kind == Kind::inserter)) {
            draft_.report(node->position, "{} is {}, which names its ends in its own 'from' and 'to'",
                          quote(node->text), with_article(symbol->kind));
            return {};
        }
        const Geography::Found site = draft_.geography.places(node->text);
        if (!site && is_name(node->text) && node->text.size() > 1) {
            const auto named = draft_.names.look_up(
                node->text, {Kind::belt, Kind::machine, Kind::area, Kind::place, Kind::pan, Kind::pit});
            draft_.log.report(node->position, named ? site.error() : named.error());
            return {};
        }
        const std::vector<PlaceId> places = draft_.places_in(draft_.site_or_report(site, node->position));
        if (places.size() > 1) {
            draft_.report(node->position, "{} must be a single place, but {} is {} cells", quote(node->key),
                          quote(node->text), places.size());
        } else if (!places.empty() && draft_.room.places[places.front()].door) {
            draft_.report(node->position, "{} cannot be a doorway", quote(node->key));
        }
        return places.empty() ? Port{} : Port{.place = places.front()};
    }

    Port source(const Node* node) {
        const Port read = port(node);
        if (read.place && draft_.room.places[read.place].kind == Place::Kind::pit) {
            draft_.report(node->position, "nothing can be taken from a pit");
        }
        return read;
    }

    std::vector<BeltId> belts(const Node* node) {
        std::vector<BeltId> read;
        for (const Node* const name : draft_.texts(node)) {
            const auto id = draft_.named<BeltId>(Kind::belt, name);
            if (id && std::ranges::count(read, id) > 0) {
                draft_.report(name->position, "{} is listed twice", quote(name->text));
            }
            read.push_back(id);
        }
        if (const std::size_t listed = one_or_many(node).size();
            node != nullptr && (listed < 1 || listed > 2)) {
            draft_.report(node->position, "{} takes one belt or two", quote(node->key));
        }
        return read;
    }

    std::vector<ThingId> filter(const Fields& fields) {
        const Node* const only = fields.find("only");
        if (only != nullptr && one_or_many(only).empty()) {
            draft_.report(only->position, "'only' lists no thing");
        }
        std::set<ThingId> things;
        for (const Node* const name : draft_.texts(only)) {
            things.insert(loose_thing(draft_, name->text, name->position));
        }
        return {things.begin(), things.end()};
    }

    std::optional<Lane> lane(const Node* node) {
        if (!is_a(Node::Kind::text, node, draft_.log)) return std::nullopt;
        if (node->text != "left" && node->text != "right") {
            draft_.report(node->position, R"({} takes "left" or "right")", quote(node->key));
        }
        return node->text == "left" ? Lane::left : Lane::right;
    }

    std::optional<Lane> lane_of_target(const Fields& fields, const Port& to) {
        if (to ? !to.belt : !fields.mentions("to")) fields.forbid("to_lane", "needs a belt in 'to'");
        return lane(fields.find("to_lane"));
    }

    Draft& draft_;
    production::FactoryDefinition& factory_;
    std::set<std::string_view> stations_;
};

}  // namespace

bool has_a_factory(const Fields& top) {
    return top.mentions_any({"machines", "inserters", "splitters", "belts"});
}

void read_recipes(Draft& draft) {
    RoomContent& room = draft.room;
    for (const Node* entry : draft.names.entries(Kind::recipe)) {
        const Fields fields =
            draft.fields_of("recipe", *entry, keys_of<production::RecipeDefinition>({"inputs", "outputs"}));
        production::RecipeDefinition recipe{entry->key, read_ingredients(draft, fields.entries("inputs")),
                                            read_ingredients(draft, fields.entries("outputs"))};
        draft.read(fields, recipe, "time");
        fields.report_missing({"inputs", "outputs"}, "'inputs', 'outputs', or both");
        const RecipeId id = room.recipes.add(std::move(recipe));
        room.actions.add(action_for(room.recipes, id));
    }
}

void read_factory(Draft& draft) {
    FactoryReader(draft).read();
}

void check_stations(const Draft& draft) {
    const RoomContent& room = draft.room;
    std::set<std::string_view> known;
    for (const auto& kind : room.cast.kinds) known.insert(kind.name);
    for (const production::Machine& machine : room.factory.machines) {
        known.insert(machine.recipe ? room.recipes[machine.recipe].station : machine.station);
    }
    for (const RecipeId id : room.recipes.ids()) {
        const std::string& station = room.recipes[id].station;
        if (station.empty() || known.contains(station)) continue;
        const TextPosition position =
            draft.names.entries(Kind::recipe)[id.index()]->find("station")->position;
        // A game may add the machine later, so only what looks like a typo is an error.
        const std::string hint = suggestion(station, KeyList(known.begin(), known.end()));
        if (!room.is_world) {
            draft.report(position, "a station needs a world, with an object or a machine for it");
        } else if (!hint.empty()) {
            draft.report(position,
                         "no kind of object and no machine is a {}{} If not, declare objects.{} = {{}}",
                         quote(station), hint, station);
        }
    }
}

}  // namespace steelyard::content
