#include <algorithm>

#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

void read_player(Draft& draft, const std::string& name, const Node* table, std::string what) {
    RoomDefinition& room = draft.room;
    const Fields fields = draft.fields_of(
        table, std::move(what),
        {"at", "weight", "capacity", "hard_limit_percent", "min_speed_percent", "hands", "slots"});
    ActorDefinition player{name};
    CarryRules& carry = player.carry;
    carry.capacity = fields.number("capacity", carry.capacity, not_negative);
    carry.hard_limit_percent = fields.number("hard_limit_percent", carry.hard_limit_percent, {.low = 100});
    carry.min_speed_percent = fields.number("min_speed_percent", carry.min_speed_percent, {1, 100});
    player.hands = fields.number("hands", player.hands, not_negative);
    player.slots = fields.number("slots", player.slots, not_negative);
    player.weight = fields.number("weight", 0, not_negative);

    const auto weighing = std::ranges::find_if(room.scales, &Scale::include_avatar);
    if (weighing != room.scales.end()) {
        fields.report_missing(
            {"weight"}, "'weight', because the scale " + quote(weighing->name) + " includes the avatar");
    }

    const Node* const at = fields.require("at");
    player.start = draft.single_place(at);
    const auto is_block_there = [&](const Pile& pile) {
        return pile.spot.place == player.start && room.things[pile.thing].block;
    };
    if (player.start && room.is_map() && std::ranges::any_of(room.start, is_block_there)) {
        draft.log.report(at->position, "the player cannot start on a block");
    }
    room.actors.add(std::move(player));
}

}  // namespace

ActorId Draft::actor_of(const Symbol& player) const {
    return ActorId{player.index + (has_unnamed_player ? 1 : 0)};
}

void read_players(Draft& draft, const Node* unnamed) {
    if (draft.has_unnamed_player) read_player(draft, "player", unnamed, "[player]");
    for (const Node* entry : draft.names.entries(Symbol::Kind::player)) {
        read_player(draft, entry->key, entry, "the player " + quote(entry->key));
    }
}

}  // namespace steelyard::content
