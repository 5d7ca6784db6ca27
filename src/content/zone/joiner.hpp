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
    /// It is empty for a room that is written in the zone's own file.
    std::string file;

    [[nodiscard]] const RoomData& data() const { return RoomData::of(room); }
};

/// Where a member's rows are in the zone's tables.
struct RoomPlacement {
    /// A copy of one of the member's definitions with the zone's ids, wherever its description has any.
    template <class Definition>
    [[nodiscard]] Definition operator()(Definition definition) const {
        renumber([&](MemberVisitor& visitor) { visitor(definition); });
        return definition;
    }
    /// The same, with the room's name before its text.
    [[nodiscard]] Condition operator()(const Condition& condition) const;
    /// Makes an expression hold only while the player is in the room.
    [[nodiscard]] Expression while_inside(const Expression& expression) const;
    void renumber(const Description& definition) const;

    std::string name;
    /// The index of its first row in each table that the rooms do not share.
    std::map<Noun, std::size_t> firsts;
    Table<ThingId, ThingId> things{};
    Table<SlotId, SlotId> equipment{};
    Table<VarId, VarId> vars{};
    Table<SignalId, SignalId> signals{};
    /// The site of all the room's places.
    SiteId whole{};
};

void add_way_to_lose(Goal& goal, Condition lose);

/// Gives the zone's player, time and budget each setting that any room gives. A room that writes a setting
/// out gives it, even at its default.
void join_settings(const std::vector<Member>& members, RoomContent& zone, ErrorLog& log);

/// Checks shared things and equipment slots, once all rooms are in the zone. It also reports a thing that a
/// room expects to be carried in, if there is none to be had.
void check_things_agree(const std::vector<Member>& members, const std::vector<RoomPlacement>& placements,
                        const std::set<std::string>& shared, const RoomDefinition& zone, ErrorLog& log);

/// Makes one room of several, so that worlds, saves and the checker need not know that it is a zone. The
/// rooms are all maps, or all in areas. `zone` starts with the zone's own things, vars and signals, and gets
/// no exits and no goal but `lose`. Things with `shared` names are one kind in all rooms, and so is whatever
/// a room expects to be carried in.
void join(const std::vector<Member>& members, std::set<std::string> shared, RoomContent& zone,
          std::vector<RoomPlacement>& placements, ErrorLog& log);

}  // namespace steelyard::content
