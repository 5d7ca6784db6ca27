#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "content/room/names.hpp"

namespace steelyard::content {

/// What a zone's file declares for all its rooms: things, vars, signals and the player's settings. A room is
/// read with a stand-in for each that it mentions, which gives way to the zone's own when the rooms are
/// joined.
class ZoneScope {
public:
    using Borrowed = std::set<std::string, std::less<>>;

    /// The entry must be sound, since an error in it would be blamed on a room.
    void declare(Symbol::Kind kind, Node stand_in);
    void set_player(Node settings) { player_ = std::move(settings); }

    /// Returns a room's tables with those stand-ins, and adds their names to `borrowed`.
    [[nodiscard]] Node lend_to(Node room, Borrowed& borrowed, ErrorLog& log) const;

private:
    struct Declaration {
        Symbol::Kind kind;
        Node stand_in;
    };

    void note_mentions(const Node& node, Borrowed& names) const;

    std::map<std::string, Declaration, std::less<>> declarations_;
    Node player_;
};

}  // namespace steelyard::content
