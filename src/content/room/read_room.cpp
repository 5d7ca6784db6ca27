#include "content/room/read_room.hpp"

#include <utility>

#include "content/minds/cast_draft.hpp"
#include "content/minds/packs.hpp"
#include "content/room/draft.hpp"
#include "content/room/loops.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 42> keys_of_a_room{
    "name",     "areas",   "map",      "reset",     "restart",   "player",    "things",
    "pans",     "pits",    "scales",   "doors",     "signals",   "vars",      "actions",
    "goal",     "expect",  "players",  "budgets",   "equipment", "modifiers", "time",
    "places",   "one_way", "legend",   "repeat",    "packs",     "minds",     "deck",
    "director", "soak",    "chests",   "triggers",  "ice",       "conveyors", "resets_on_entry",
    "secrets",  "recipes", "machines", "inserters", "splitters", "belts",     "cells"};

/// A story or a society can do without a map.
bool is_placeless(const Fields& top) {
    return !top.mentions_any({"map", "areas"}) &&
           (top.mentions_any(tables_of_a_story()) || top.mentions_any({"deck", "moves", "situations"}));
}

/// The same file with one area, "here", and a player in it unless it has some.
Node with_one_area(Node root) {
    root.children.push_back({.kind = Node::Kind::array,
                             .key = "areas",
                             .children = {Node{.kind = Node::Kind::text, .key = "areas", .text = "here"}}});
    if (root.find("player") == nullptr && root.find("players") == nullptr) {
        root.children.push_back({.key = "player"});
    }
    for (Node& entry : root.children) {
        if (entry.key != "player" || entry.find("at") != nullptr) continue;
        entry.children.push_back({.kind = Node::Kind::text, .key = "at", .text = "here"});
    }
    return root;
}

void read_time(Draft& draft, const Node* table) {
    if (table == nullptr) return;
    draft.read(draft.fields_of(table, "[time]", keys_of<Durations>()), draft.room.time.emplace());
    for (const Node& entry : table->children) draft.room.sources.settings.insert("time." + entry.key);
}

void read_reset(Draft& draft, const Node* reset) {
    const bool is_default =
        reset != nullptr && reset->text == "nowhere" && draft.names.find(reset->text) == nullptr;
    if (reset == nullptr || is_default) return;
    if (reset->kind == Node::Kind::boolean) {
        draft.log.report(reset->position, R"('reset' takes a place, "anywhere" or "nowhere")");
        return;
    }
    if (!draft.room.factory.empty()) {
        draft.report(reset->position, "a reset would leave the factory full; use restart = true instead");
    }
    draft.room.can_reset = true;
    draft.room.reset_at = draft.surroundings(reset, "anywhere");
}

void read_goal(Draft& draft, const Node* table) {
    const Fields fields = draft.fields_of(table, "[goal]", {"reach", "when", "lose"});
    if ((!draft.room.is_world && !draft.is_in_zone) || !fields.has("lose")) {
        fields.report_missing({"reach", "when"}, "'reach', 'when', or both");
    }
    if (draft.room.players() == 0) fields.forbid("reach", "needs a player; characters do not count");
    draft.room.goal = {draft.surroundings(fields.find("reach")), draft.condition(fields.find("when")),
                       draft.condition(fields.find("lose"))};
    if (draft.room.is_world) add_meters_to_goal(draft);
}

void read_budgets(Draft& draft, const Node* table) {
    const Fields systems = draft.fields_of(table, "[budgets]", {"questions", "decisions", "routes", "story"});
    draft.room.question_budget = read_budget(systems.find("questions"), draft.log);
    if (draft.room.is_world) {
        draft.room.cast.settings.decisions = read_budget(systems.find("decisions"), draft.log);
        draft.room.cast.settings.routes = read_budget(systems.find("routes"), draft.log);
        if (systems.has("story")) draft.room.story.budget = read_budget(systems.find("story"), draft.log);
    } else {
        systems.forbid_each({"decisions", "routes", "story"}, "is for a world with characters");
    }
}

void read_legend(Draft& draft, const Node* table) {
    const Fields fields = draft.fields_of(table, "[legend]", {"unit", "things"});
    Legend& legend = draft.room.legend;
    legend.unit = fields.text("unit", legend.unit);
    for (const Node& name : fields.list("things")) {
        const auto thing = draft.named<ThingId>(Symbol::Kind::thing, &name);
        if (thing && draft.room.things[thing].is_hidden) {
            draft.report(name.position, "{} has a hidden weight, which a legend would give away",
                         quote(name.text));
        }
        legend.things.push_back(thing);
    }
}

void note_origins(Draft& draft, const Fields& top) {
    using Kind = Symbol::Kind;
    for (const Kind kind :
         {Kind::thing, Kind::pan, Kind::pit, Kind::scale, Kind::door, Kind::signal, Kind::var, Kind::action,
          Kind::modifier, Kind::chest, Kind::trigger, Kind::player, Kind::recipe, Kind::machine}) {
        for (const Node* entry : draft.names.entries(kind)) {
            if (draft.room.sources.borrowed.contains(entry->key)) continue;
            const Node* const open = entry->find("open");
            note_origin(draft.room, entry->key, open != nullptr ? open : entry, draft.log);
            const Node* written = kind == Kind::signal ? entry : nullptr;
            for (const std::string_view key : {"open", "if", "after"}) {
                if (written == nullptr) written = entry->find(key);
            }
            // What has a record has more to its condition than was written.
            if (written != nullptr && !draft.record_of(entry->key)) {
                draft.room.sources.origins[entry->key].expression = written->text;
            }
        }
    }
    note_goal_origins(draft.room, top.find("goal"), draft.log);
    note_origin(draft.room, Sources::legend, top.find("legend"), draft.log);
}

void check_labels_are_used(Draft& draft, const Node* map) {
    for (const auto& [glyph, label] : draft.geography.labels()) {
        if (label.used) continue;
        if (draft.is_in_zone && glyph != "\t" && draft.names.find(glyph) == nullptr) {
            draft.room.sources.spare_labels.emplace(
                glyph, draft.log.origin_at(draft.position_in(*map, label.offset)));
            continue;
        }
        std::string help = glyph == "\t" ? "it is a tab, and a map is taken exactly as written"
                                         : "plain floor is '.' or a space";
        if (const Symbol* namesake = draft.names.find(glyph)) {
            help = with_article(namesake->kind) + " has that name";
        }
        draft.report(draft.position_in(*map, label.offset), "nothing refers to the label {}; {}",
                     quote(glyph), help);
    }
}

void check_total_weight(const Draft& draft) {
    // After an error, a rule may make a thing that does not exist.
    if (draft.log.has_errors()) return;
    const ThingId thing = draft.room.first_too_heavy(draft.room.ceilings());
    if (!thing) return;
    const Node* const entry = draft.names.entries(Symbol::Kind::thing)[thing.index()];
    draft.report(entry->key_position, "with {} the room's total weight could pass 2^62", quote(entry->key));
}

/// The file is read again, with `soak.repeat` in the place of `repeat`.
void add_miniature(Draft& draft, const Node& root, const std::string& default_name) {
    const Node* const soak = root.find("soak");
    const Node* const repeat = soak != nullptr ? soak->find("repeat") : nullptr;
    if (repeat == nullptr) return;
    draft.log.stop_if_any();
    const auto is_repeat = [](const Node& entry) { return entry.key == "repeat"; };
    Node smaller = root;
    std::erase_if(smaller.children, is_repeat);
    std::erase_if(std::ranges::find(smaller.children, "soak", &Node::key)->children, is_repeat);
    smaller.children.push_back(*repeat);
    RoomContent miniature = read_room(smaller, draft.source, default_name, draft.files, draft.log);
    draft.log.stop_if_any();
    SoakPlan plan = *draft.room.soak;
    plan.miniature = RoomData::make(std::move(miniature));
    draft.room.soak = std::make_shared<const SoakPlan>(std::move(plan));
}

}  // namespace

RoomContent read_room(const Node& written, std::string_view source, const std::string& default_name,
                      const Files& files, ErrorLog& log, const ZoneScope* zone) {
    const KeyList keys = keys_of_a_pack_and(keys_of_a_room);
    const Fields given = top_fields(written, "the room", keys, log);
    const bool needs_an_area =
        is_placeless(given) || (zone != nullptr && !given.mentions_any({"map", "areas"}));
    ZoneScope::Borrowed borrowed;
    std::optional<Node> furnished;
    if (zone != nullptr) furnished = zone->lend_to(written, borrowed, log);
    if (zone == nullptr) furnished = with_shared_tables(written, files, log);
    if (needs_an_area) furnished = with_one_area(furnished.value_or(written));
    const Node& root = furnished ? *furnished : written;
    const Fields top(&root, "the room", keys, log);
    if (!has_life(top) && zone == nullptr) {
        top.report_missing({"player", "players"}, "a [player] table, unless it is loaded as part of a zone");
        top.report_missing({"goal"}, "a [goal] table, unless it is loaded as part of a zone");
    } else if (has_life(top) && std::ranges::all_of(root.children, [](const Node& entry) {
                   return std::ranges::count(keys_of_a_pack_and(), entry.key) > 0;
               })) {
        log.stop({}, "this has no 'map' or 'areas'; if it is a pack, list it in a world's 'packs'");
    }

    Draft draft(source, top, log);
    draft.files = files;
    draft.is_placeless = needs_an_area;
    draft.is_in_zone = zone != nullptr;
    draft.room.sources.borrowed = std::move(borrowed);
    draft.room.resets_on_entry = top.flag("resets_on_entry");
    if (const Node* const players = top.find("players"); players != nullptr &&
                                                         players->kind == Node::Kind::table &&
                                                         players->children.empty() && !top.has("player")) {
        log.report(players->key_position, "[players] names nobody; write [players.NAME], or [player]");
    }
    draft.room.name = top.text("name", default_name);
    draft.room.can_restart = top.has("restart") ? top.flag("restart") : top.has("deck");

    read_time(draft, top.find("time"));
    declare_materials(draft, top);
    read_places(draft, top);
    read_things(draft, top);
    read_scales(draft);
    read_players(draft, top.find("player"));
    read_vars_and_signals(draft);
    read_actions(draft);
    read_factory(draft);
    if (has_life(top)) {
        read_life(draft, top);
    } else {
        top.forbid("soak", "is for a world with characters, a story or a factory");
        for (const Node* action : draft.names.entries(Symbol::Kind::action)) {
            if (const Node* const only = action->find("characters_only");
                only != nullptr && only->number != 0) {
                log.report(only->key_position, "'characters_only' is for a world with characters");
            }
        }
    }
    check_stations(draft);
    read_secrets(draft, top);
    settle_counters(draft.room);
    read_reset(draft, top.find("reset"));
    read_goal(draft, top.find("goal"));
    note_origins(draft, top);
    read_expectations(draft, top.find("expect"), draft.resolver(), draft.room);
    read_budgets(draft, top.find("budgets"));
    read_legend(draft, top.find("legend"));

    check_labels_are_used(draft, top.find("map"));
    check_total_weight(draft);
    const Node* const belts = top.find("conveyors");
    check_for_loops(draft.room, belts != nullptr ? belts->key_position : TextPosition{}, log);
    add_miniature(draft, written, default_name);
    return std::move(draft.room);
}

}  // namespace steelyard::content
