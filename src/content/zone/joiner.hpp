#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "content/error_log.hpp"
#include "world/room_data.hpp"

namespace steelyard::content {

/// A room that a zone lists.
struct Member {
    std::string name;
    Room room;
    /// Where it is listed.
    TextPosition position;
    std::string file;

    [[nodiscard]] const RoomData& data() const { return RoomData::of(room); }
};

/// Where a member's rows are in the zone's tables.
struct RoomPlacement {
    template <class RowId>
    struct Offset {
        std::size_t first = 0;

        [[nodiscard]] RowId operator()(RowId id) const { return id ? RowId{first + id.index()} : id; }
    };

    [[nodiscard]] Expression operator()(const Expression& expression) const;
    /// With the room's name before its text.
    [[nodiscard]] Condition operator()(const Condition& condition) const;
    /// It holds only while the player is in the room.
    [[nodiscard]] Expression while_inside(const Expression& expression) const;

    std::string name;
    Offset<PlaceId> place;
    Offset<SiteId> site;
    Offset<PanId> pan;
    Offset<ScaleId> scale;
    Offset<DoorId> door;
    Offset<SignalId> signal;
    Offset<VarId> var;
    Table<ThingId, ThingId> things{};
    /// All of its places.
    SiteId whole{};
};

[[nodiscard]] Expression combined(const Expression& left, Expression::Operation operation,
                                  const Expression& right);

void add_way_to_lose(Goal& goal, Condition lose);

/// Makes one room of several, so that worlds, saves and the checker need not know that it is a zone. The
/// rooms are all maps, or all in areas. It has no exits and no goal but `lose`. Things with `shared` names
/// are one kind in all rooms, and so is whatever a room expects to be carried in.
[[nodiscard]] RoomDefinition join(const std::vector<Member>& members, std::set<std::string> shared,
                                  std::vector<RoomPlacement>& placements, ErrorLog& log);

}  // namespace steelyard::content
