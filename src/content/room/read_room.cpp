#include "content/room/read_room.hpp"

#include <utility>

#include <fmt/core.h>

#include "content/minds/cast_draft.hpp"
#include "content/room/common.hpp"
#include "content/room/draft.hpp"
#include "content/room/expectations.hpp"
#include "content/text.hpp"
#include "content/toml/source.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 32> top_keys{
    "format", "name",    "areas",   "map",       "reset",      "restart", "player",  "things",
    "pans",   "pits",    "scales",  "doors",     "signals",    "vars",    "actions", "goal",
    "expect", "players", "budgets", "equipment", "modifiers",  "time",    "places",  "one_way",
    "legend", "repeat",  "needs",   "traits",    "characters", "objects", "packs",   "minds"};

void read_reset(Draft& draft, const Node* reset) {
    const bool is_default =
        reset != nullptr && reset->text == "nowhere" && draft.names.find(reset->text) == nullptr;
    if (reset == nullptr || is_default) return;
    if (reset->kind == Node::Kind::boolean) {
        draft.log.report(reset->position, R"('reset' takes a place, "anywhere" or "nowhere")");
        return;
    }
    draft.room.can_reset = true;
    draft.room.reset_at = draft.surroundings(reset, "anywhere");
}

void read_goal(Draft& draft, const Node* table) {
    const Fields fields = draft.fields_of(table, "[goal]", {"reach", "when", "lose"});
    fields.report_missing({"reach", "when"}, "'reach', 'when', or both");
    if (draft.room.players() == 0) fields.forbid("reach", "needs a player; characters do not count");
    draft.room.goal = {draft.surroundings(fields.find("reach")), draft.condition(fields.find("when")),
                       draft.condition(fields.find("lose"))};
}

void read_budgets(Draft& draft, const Node* table) {
    const Fields systems = draft.fields_of(table, "[budgets]", {"questions", "decisions", "routes"});
    draft.room.question_budget = read_budget(systems.find("questions"), draft.log);
    if (auto& life = draft.room.life) {
        life->cast.settings.decisions = read_budget(systems.find("decisions"), draft.log);
        life->cast.settings.routes = read_budget(systems.find("routes"), draft.log);
    } else {
        for (const std::string_view key : {"decisions", "routes"}) {
            systems.forbid(key, "is for a world with characters");
        }
    }
}

void read_legend(Draft& draft, const Node* table) {
    const Fields fields = draft.fields_of(table, "[legend]", {"unit", "things"});
    Legend& legend = draft.room.legend;
    if (const Node* unit = fields.find("unit"); is_a(Node::Kind::text, unit, draft.log)) {
        legend.unit = unit->text;
    }
    for (const Node& name : entries_of(Node::Kind::array, fields.find("things"), draft.log)) {
        const auto thing = draft.named<ThingId>(Symbol::Kind::thing, &name);
        if (thing && draft.room.things[thing].hidden) {
            draft.log.report(name.position,
                             quote(name.text) + " has a hidden weight, which a legend would give away");
        }
        legend.things.push_back(thing);
    }
}

void note_origins(Draft& draft, const Fields& top) {
    using Kind = Symbol::Kind;
    for (const Kind kind : {Kind::thing, Kind::pan, Kind::pit, Kind::scale, Kind::door, Kind::signal,
                            Kind::var, Kind::action, Kind::modifier}) {
        for (const Node* entry : draft.names.entries(kind)) {
            const Node* const open = entry->find("open");
            note_origin(draft.room, entry->key, open != nullptr ? open : entry, draft.log);
        }
    }
    note_origin(draft.room, Sources::goal, top.find("goal"), draft.log);
    note_origin(draft.room, Sources::legend, top.find("legend"), draft.log);
}

void check_labels_are_used(const Draft& draft, const Node* map) {
    for (const auto& [glyph, label] : draft.geography.labels()) {
        if (label.used) continue;
        std::string help = glyph == "\t" ? "it is a tab, and a map is taken exactly as written"
                                         : "plain floor is '.' or a space";
        if (const Symbol* namesake = draft.names.find(glyph)) {
            help = with_article(namesake->kind) + " has that name";
        }
        draft.log.report(position_in_string(draft.source, map->position, label.offset),
                         fmt::format("nothing refers to the label {}; {}", quote(glyph), help));
    }
}

void check_total_weight(const Draft& draft) {
    const ThingId thing = draft.room.first_too_heavy(draft.room.ceilings());
    if (!thing) return;
    const Node* const entry = draft.names.entries(Symbol::Kind::thing)[thing.index()];
    draft.log.report(entry->key_position,
                     "with " + quote(entry->key) + " the room's total weight could pass 2^62");
}

}  // namespace

RoomDefinition read_room(const Node& root, std::string_view source, const std::string& default_name,
                         ErrorLog& log) {
    check_format(root, log);
    const Fields top(&root, "the room", top_keys, log);
    top.report_missing({"format"}, "'format = 1' at the top");
    if (!has_life(top)) {
        top.report_missing({"player", "players"}, "a [player] table");
        top.report_missing({"goal"}, "a [goal] table");
    } else if (std::ranges::all_of(root.children, [](const Node& entry) {
                   return std::ranges::count(keys_of_a_pack, entry.key) > 0;
               })) {
        log.stop({}, "this has no 'map' or 'areas'; if it is a pack, list it in a world's 'packs'");
    }

    Draft draft(source, top, log);
    if (const Node* const players = top.find("players");
        players != nullptr && players->kind == Node::Kind::table && players->children.empty() &&
        top.find("player") == nullptr) {
        log.report(players->key_position, "[players] names nobody; write [players.NAME], or [player]");
    }
    const Node* const name = top.find("name");
    draft.room.name = is_a(Node::Kind::text, name, log) ? name->text : default_name;
    draft.room.can_restart = top.flag("restart");

    read_time(draft, top.find("time"));
    read_places(draft, top);
    read_doors(draft);
    read_ways(draft, top);
    read_equipment(draft, top.find("equipment"));
    read_things(draft);
    read_scales(draft);
    read_players(draft, top.find("player"));
    read_vars_and_signals(draft);
    read_modifiers(draft);
    report_circles(draft);
    read_actions(draft);
    if (has_life(top)) read_life(draft, top);
    read_reset(draft, top.find("reset"));
    read_goal(draft, top.find("goal"));
    note_origins(draft, top);
    read_expectations(top.find("expect"), draft.resolver(), source, log, draft.room);
    read_budgets(draft, top.find("budgets"));
    read_legend(draft, top.find("legend"));

    check_labels_are_used(draft, top.find("map"));
    check_total_weight(draft);
    return std::move(draft.room);
}

}  // namespace steelyard::content
