#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// What the things' entries put at the start, as far as it bears on the players.
struct PlayersStart {
    explicit PlayersStart(const RoomDefinition& room) {
        for (const auto& [spot, thing, count] : room.start) {
            if (spot.carrier && count > 0) carried.emplace(spot.carrier, thing);
            if (spot.place && room.is_map() && room.things[thing].is_block) blocked.insert(spot.place);
        }
    }

    std::set<std::pair<ActorId, ThingId>> carried;
    std::set<PlaceId> blocked;
};

/// Reads an entry of `may_carry`, which is `[least, most]` or just the most.
void read_allowance(Draft& draft, const PlayersStart& start, const Node& entry) {
    RoomContent& room = draft.room;
    const auto thing = draft.named<ThingId>(Symbol::Kind::thing, entry.key, entry.key_position);
    const bool is_range = entry.kind == Node::Kind::array;
    if (is_range && entry.children.size() != 2) {
        draft.report(entry.position, "'may_carry' takes the most of each thing, or [least, most]");
        return;
    }
    const auto least = is_range ? number_in(any_count, &entry.children.front(), draft.log) : 0;
    const auto most = number_in(any_count, is_range ? &entry.children.back() : &entry, draft.log);
    if (!thing || !least || !most) return;
    if (room.things[thing].is_block || *least > *most) {
        draft.log.report(entry.position, *least > *most
                                             ? fmt::format("the range from {} to {} is empty", *least, *most)
                                             : "a block cannot be carried");
        return;
    }
    const ActorId player{room.actors.size()};
    room.allowances.push_back({player, thing, *least, *most});
    if (start.carried.contains({player, thing})) {
        draft.report(entry.key_position,
                     "{} is already carried at the start; give its whole range here instead",
                     quote(entry.key));
    }
    if (*least > 0) room.start.push_back({Spot::with(player), thing, *least});
    if (*most > *least && room.starts() > RoomDefinition::max_starts) {
        draft.stop(entry.position, "'may_carry' may give at most {} different starts",
                   RoomDefinition::max_starts);
    }
}

void read_player(Draft& draft, const PlayersStart& start, const std::string& name, const Node* table,
                 std::string what) {
    RoomContent& room = draft.room;
    const Fields fields =
        draft.fields_of(table, std::move(what), keys_of<ActorDefinition>({"at", "may_carry"}));
    ActorDefinition player = read_body(draft, fields);
    player.name = name;
    for (const Node& entry : table != nullptr ? std::span(table->children) : std::span<const Node>{}) {
        room.sources.settings.insert("player." + entry.key);
    }
    const Node* const at = draft.is_in_zone ? fields.find("at") : fields.require("at");
    player.start = draft.single_place(at);
    if (at == nullptr && draft.is_in_zone) {
        player.start = PlaceId{0};
        room.sources.has_start = has_one_area(room);
        if (room.places.empty()) draft.stop({}, "this room has no place to stand");
    } else if (start.blocked.contains(player.start)) {
        draft.report(at->position, "the player cannot start on a block");
    }
    for (const Node& entry : fields.entries("may_carry")) {
        read_allowance(draft, start, entry);
    }
    room.actors.add(std::move(player));
}

}  // namespace

ActorDefinition read_body(const Draft& draft, const Fields& fields) {
    ActorDefinition body;
    read_keys(fields, body);
    const auto weighing = std::ranges::find_if(draft.room.scales, &Scale::include_avatar);
    if (weighing != draft.room.scales.end()) {
        fields.report_missing(
            {"weight"}, "'weight', because the scale " + quote(weighing->name) + " includes the avatar");
    }
    return body;
}

void read_players(Draft& draft, const Node* unnamed) {
    const PlayersStart start(draft.room);
    if (draft.has_unnamed_player) read_player(draft, start, "player", unnamed, "[player]");
    for (const Node* entry : draft.names.entries(Symbol::Kind::player)) {
        read_player(draft, start, entry->key, entry, "the player " + quote(entry->key));
    }
}

}  // namespace steelyard::content
