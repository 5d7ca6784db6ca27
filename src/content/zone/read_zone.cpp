#include "content/zone/read_zone.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/room/loops.hpp"
#include "content/room/names.hpp"
#include "content/text.hpp"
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
    if (member.data().is_world) return name + " has characters or objects, and a zone has none";
    if (member.data().actors.size() > 1) return name + " has several players, and a zone has one";
    if (!earlier.empty() && earlier.front().room.is_map() != member.room.is_map()) {
        return fmt::format("a zone's rooms must all be maps or all be areas, and {} and {} differ",
                           quote(earlier.front().name), name);
    }
    return std::nullopt;
}

/// Stops the log unless every room loads.
std::vector<Member> read_members(const Node& list, const fs::path& folder, const RoomLoader& load,
                                 const ZoneScope& scope, ErrorLog& log) {
    const bool is_named = list.kind == Node::Kind::table;
    const std::span<const Node> entries = entries_of(is_named ? list.kind : Node::Kind::array, &list, log);
    if (entries.empty() || entries.size() > limits::zone_rooms) {
        log.stop(list.position, fmt::format("'rooms' must list from 1 to {} files", limits::zone_rooms));
    }
    std::vector<Member> members;
    ZoneSize size;
    for (const Node& entry : entries) {
        if (!is_a(Node::Kind::text, &entry, log)) continue;
        const auto room = load(folder / entry.text, scope);
        if (!room) {
            log.pass_on(room.error());
            continue;
        }
        Member member{is_named ? entry.key : name_of_file(entry.text), *room, entry.position,
                      (folder / entry.text).string()};
        if (auto objection = member_error(member, members)) {
            log.report(entry.position, std::move(*objection));
        } else {
            size.add(member, log);
            members.push_back(std::move(member));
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

}  // namespace

RoomContent read_zone(const Node& root, std::string_view source, const fs::path& path, const RoomLoader& load,
                      ErrorLog& log) {
    const Fields top = top_fields(root, "the zone",
                                  {"format", "name", "rooms", "shared", "restart", "exits", "goal", "expect",
                                   "player", "things", "vars", "signals", "triggers"},
                                  log);
    const Node& rooms = *top.find("rooms");

    ZoneDraft draft{{source, log}, Names(top, log)};
    draft.members = read_members(rooms, folder_of(path), load, read_declarations(draft, top), log);
    join(draft.members, read_shared(draft, top), draft.zone, draft.placements, log);
    draft.zone.name = top.text("name", path.stem().string());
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

    check_for_loops(draft.zone, rooms.key_position, log);
    log.stop_if_any();
    if (const auto flaw = validate(draft.zone)) {
        log.report(rooms.key_position, "these rooms cannot be joined: " + *flaw);
    }
    return std::move(draft.zone);
}

}  // namespace steelyard::content
