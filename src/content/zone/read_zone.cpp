#include "content/zone/read_zone.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/room/loops.hpp"
#include "content/room/names.hpp"
#include "content/room/read_room.hpp"
#include "content/text.hpp"
#include "content/toml/table_writer.hpp"
#include "content/zone/zone_draft.hpp"
#include "content/zone/zone_size.hpp"
#include "rules/lexer.hpp"
#include "world/validate.hpp"

namespace steelyard::content {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> member_error(const Member& member, const std::vector<Member>& earlier) {
    const std::string name = quote(member.name);
    if (is_reserved(member.name)) {
        return name +
               R"( is a reserved word, and cannot be this room's name; name each, as in rooms = { hall = "1.toml" })";
    }
    if (!is_name(member.name) || std::ranges::count(earlier, member.name, &Member::name) > 0) {
        return name +
               R"( cannot be this room's name, which must be unused and begin with a letter; name each, as in rooms = { hall = "1.toml" })";
    }
    if (!member.data().zone_rooms.empty()) return name + " is a zone itself; list its rooms instead";
    if (member.data().is_world) return name + " has characters, objects or a factory, and a zone has none";
    if (member.data().actors.size() > 1) return name + " has several players, and a zone has one";
    if (!earlier.empty() && earlier.front().room.is_map() != member.room.is_map()) {
        return fmt::format("a zone's rooms must all be maps or all be areas, and {} and {} differ",
                           quote(earlier.front().name), name);
    }
    return std::nullopt;
}

/// Reads a room that is written in the zone's own file. It gives none once anything has been reported.
std::optional<Room> read_inner_room(const ZoneDraft& draft, Node table, const ZoneScope& scope) {
    if (table.find("format") == nullptr) TableWriter(table).set("format", number_node(1));
    RoomContent room = read_room(table, draft.source, table.key, {}, draft.log, &scope);
    return draft.log.has_errors() ? std::nullopt : std::optional(RoomData::make(std::move(room)));
}

/// Stops the log unless every room loads.
std::vector<Member> read_members(const ZoneDraft& draft, const Node& list, const fs::path& folder,
                                 const RoomLoader& load, const ZoneScope& scope) {
    ErrorLog& log = draft.log;
    const bool is_named = list.kind == Node::Kind::table;
    const std::span<const Node> entries = entries_of(is_named ? list.kind : Node::Kind::array, &list, log);
    if (entries.empty() || entries.size() > limits::zone_rooms) {
        log.stop(list.position, fmt::format("'rooms' must list from 1 to {} files", limits::zone_rooms));
    }
    std::vector<Member> members;
    ZoneSize size;
    const auto add = [&](Member member) {
        if (auto objection = member_error(member, members)) {
            log.report(member.position, std::move(*objection));
        } else {
            size.add(member, log);
            members.push_back(std::move(member));
        }
    };
    for (const Node& entry : entries) {
        if (is_named && entry.kind == Node::Kind::table) {
            if (entry.find("packs") != nullptr) {
                log.stop(entry.key_position, "a zone has no characters or objects, and so no 'packs'");
            }
            if (const auto room = read_inner_room(draft, entry, scope)) {
                add({entry.key, *room, entry.key_position, {}});
            }
        } else if (is_a(Node::Kind::text, &entry, log)) {
            const fs::path path = folder / utf8_path(entry.text);
            const auto room = load(path, scope);
            room ? add({is_named ? entry.key : name_of_file(path), *room, entry.position, utf8_text(path)})
                 : log.pass_on(room.error());
        }
    }
    log.stop_if_any();
    return members;
}

std::set<std::string> read_shared(const ZoneDraft& draft, const Fields& top) {
    std::multimap<std::string_view, TextPosition> listed;
    for (const Node* const name : top.texts("shared")) listed.emplace(name->text, name->position);
    std::set<std::string> shared;
    for (const Member& member : draft.members) {
        for (const Thing& thing : member.data().things) {
            if (!listed.contains(thing.name)) continue;
            shared.insert(thing.name);
            if (!thing.is_block) continue;
            draft.report(listed.lower_bound(thing.name)->second,
                         "{} is a block in {}, and a block stays in its room", quote(thing.name),
                         quote(member.name));
        }
    }
    for (const auto& [name, position] : listed) {
        if (!shared.contains(std::string(name))) {
            draft.report(position, "no room has a thing named {}", quote(name));
        }
    }
    return shared;
}

/// A zone with neither `reach` nor `when` takes its last room's goal.
void read_zone_goal(ZoneDraft& draft, const Node* table) {
    const Fields fields = draft.fields_of(table, "[goal]", {"reach", "when", "lose"});
    Goal& goal = draft.zone.goal;
    if (auto lose = draft.condition(fields.find("lose"))) add_way_to_lose(goal, std::move(*lose));
    goal.when = draft.condition(fields.find("when"));
    if (const auto place = draft.address(fields.find("reach"))) {
        goal.reach = place->site ? place->site : draft.placements[place->room].whole;
    }
    if (goal.reach || goal.when) return;

    draft.goals_in_use.insert(draft.members.size() - 1);
    const RoomPlacement& last = draft.placements.back();
    const Goal& its = draft.members.back().data().goal;
    goal.reach = its.reach ? last(its.reach) : last.whole;
    if (its.when) goal.when = last(*its.when);
}

/// A room's `restart` and `min_actions` are about playing it alone, and the zone's own take their place.
void note_keys_not_in_zone(ZoneDraft& draft, const Fields& top) {
    const Node* const expect = top.find("expect");
    const bool has_min_actions = expect != nullptr && expect->find("min_actions") != nullptr;
    for (const Member& member : draft.members) {
        UnusedNames unused{member.name, {}};
        if (member.data().notes->expect.min_actions > 0 && !has_min_actions) {
            unused.names.emplace_back("min_actions");
        }
        if (member.data().can_restart && !top.has("restart")) unused.names.emplace_back("restart");
        if (!unused.names.empty()) draft.zone.sources.not_in_zone.push_back(std::move(unused));
    }
}

/// A room that can be played alone has a use for its goal in any case.
void check_goals_are_used(const ZoneDraft& draft) {
    for (std::size_t at = 0; at < draft.members.size(); ++at) {
        const Member& member = draft.members[at];
        const bool stands_alone = !member.file.empty() && member.data().notes->sources.has_start;
        if (stands_alone || draft.goals_in_use.contains(at) ||
            (!member.data().goal.reach && !member.data().goal.when)) {
            continue;
        }
        draft.report(member.position,
                     "the goal of {} has no effect: no exit has that room alone as its first end, and the "
                     "zone does not take its goal from it",
                     quote(member.name));
    }
}

void check_spare_labels(const ZoneDraft& draft) {
    for (const Member& member : draft.members) {
        for (const auto& [label, origin] : member.data().notes->sources.spare_labels) {
            if (draft.addressed.contains(member.name + "." + label)) continue;
            draft.log.pass_on({{origin.file, origin.line, origin.column,
                                fmt::format("nothing refers to the label {}, in the room or in its zone; "
                                            "plain floor is '.' or a space",
                                            quote(label))}});
        }
    }
}

}  // namespace

RoomContent read_zone(const Node& root, std::string_view source, const fs::path& path, const RoomLoader& load,
                      ErrorLog& log) {
    constexpr std::array<Fields::Stray, 4> strays{{
        {"doors", "a door between rooms is one of its 'exits', and any other belongs to its room"},
        {"chests", "a chest belongs to its room"},
        {"reset", "each room has its own"},
        {"players", "a zone has one player"},
    }};
    const Fields top = top_fields(root, "the zone",
                                  {"format", "name", "rooms", "shared", "restart", "exits", "goal", "expect",
                                   "player", "things", "vars", "signals", "triggers"},
                                  log, strays);
    const Node& rooms = *top.find("rooms");

    ZoneDraft draft{{source, log}, Names(top, log)};
    draft.members = read_members(draft, rooms, folder_of(path), load, read_declarations(draft, top));
    join(draft.members, read_shared(draft, top), draft.zone, draft.placements, log);
    draft.zone.name = top.text("name", utf8_text(path.stem()));
    draft.zone.can_restart = top.flag("restart");
    note_keys_not_in_zone(draft, top);
    read_zone_player(draft, top);
    declare_locks(draft, top.find("exits"));
    read_zone_logic(draft);
    read_exits(draft, top.find("exits"));
    read_zone_triggers(draft);
    log.stop_if_any();
    settle_counters(draft.zone);
    keep_things_in_their_rooms(draft);
    check_rooms_are_entered(draft);
    check_rooms_can_reset(draft);
    read_zone_goal(draft, top.find("goal"));
    note_goal_origins(draft.zone, top.find("goal"), log);
    read_expectations(draft, top.find("expect"), draft.resolver(), draft.zone);

    check_spare_labels(draft);
    check_goals_are_used(draft);
    check_for_loops(draft.zone, rooms.key_position, log);
    log.stop_if_any();
    if (const auto flaw = validate(draft.zone)) {
        log.report(rooms.key_position, "these rooms cannot be joined: " + *flaw);
    }
    return std::move(draft.zone);
}

}  // namespace steelyard::content
