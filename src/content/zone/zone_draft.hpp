#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "content/name_index.hpp"
#include "content/room/common.hpp"
#include "content/room/effects.hpp"
#include "content/room/zone_scope.hpp"
#include "content/zone/joiner.hpp"

namespace steelyard::content {

/// A zone while its file is being read. Its members can be asked only once its rooms are joined.
struct ZoneDraft : FileDraft {
    /// A room, or a place in one, as in "hall" and "hall.vault".
    struct Address {
        std::size_t room = 0;
        SiteId site{};  ///< This is null for the room as a whole.
    };

    [[nodiscard]] Result<Address, std::string> address(std::string_view text);
    /// Gives nothing if the node is null or wrong.
    [[nodiscard]] std::optional<Address> address(const Node* node);
    /// The places of a site that a way can start or end at. An area's floor stands for its pans.
    [[nodiscard]] std::vector<PlaceId> ways_in(SiteId site) const;
    /// The single place where a way to that address ends, which for a whole room is its start. If there is
    /// none, it reports that.
    [[nodiscard]] PlaceId entrance(Address address, TextPosition position) const;
    /// The places where a player counts as being at one: for an area's floor, its pans too.
    [[nodiscard]] std::vector<PlaceId> around(PlaceId place) const;
    [[nodiscard]] RuleNames rule_names();
    [[nodiscard]] Resolved resolve(const Reference& reference);
    [[nodiscard]] Resolver resolver() { return std::bind_front(&ZoneDraft::resolve, this); }
    [[nodiscard]] auto condition(const Node* node) { return read_condition(node, resolver()); }

    /// The names that the zone's own file declares.
    Names own;
    std::vector<Member> members{};
    std::vector<RoomPlacement> placements{};
    RoomContent zone{};
    RoomNames names{};
    /// Every place that the zone's file has named.
    std::set<std::string, std::less<>> addressed{};
    /// The rooms whose goal an exit, or the zone's own goal, has taken over.
    std::set<std::size_t> goals_in_use{};
    /// The doors that each of `[exits]` has made.
    std::map<std::string, std::vector<DoorId>, std::less<>> exits{};
};

// The sections of a zone's file, in the order in which they must be read. The rooms are joined after the
// first.
[[nodiscard]] ZoneScope read_declarations(ZoneDraft& draft, const Fields& top);
void read_zone_player(ZoneDraft& draft, const Fields& top);
/// Adds the var of each exit that has a key, which any expression may read.
void declare_locks(ZoneDraft& draft, const Node* exits);
void read_zone_logic(ZoneDraft& draft);
/// If the table is null, each room's goal leads to the start of the next, and back.
void read_exits(ZoneDraft& draft, const Node* table);
void read_zone_triggers(ZoneDraft& draft);
/// Shuts each way out of a room to a player who carries a thing that `stays` there.
void keep_things_in_their_rooms(ZoneDraft& draft);
void check_rooms_are_entered(const ZoneDraft& draft);
void check_rooms_can_reset(const ZoneDraft& draft);

}  // namespace steelyard::content
