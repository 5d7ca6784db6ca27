#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

struct Origin {
    std::string file;
    std::size_t line = 1;
    std::size_t column = 1;
    /// As it was written: a door's `open`, an action's `if`, a scale's `after` or a signal's value.
    std::string expression{};
};

/// Names in a room's files that have no effect.
struct UnusedNames {
    std::string room;  ///< Empty outside a zone.
    std::vector<std::string> names;
};

/// Where a room's parts were written, for reports. No rule reads it, and a cooked room has none.
struct Sources {
    /// Keys for what has no name. None of them can be one.
    static constexpr std::string_view whole = "[room]";
    static constexpr std::string_view goal = "[goal]";
    static constexpr std::string_view when = "[when]";
    static constexpr std::string_view lose = "[lose]";
    static constexpr std::string_view legend = "[legend]";
    static constexpr std::string_view min_actions = "[min_actions]";
    static constexpr std::string_view first_unread = "[unread]";
    static constexpr char rule_mark = '`';
    /// After a room's name, this is the signal that the player carries something that must stay in that room.
    /// No file can use the name, since "player" is reserved.
    static constexpr std::string_view has_what_stays = ".player.has_what_stays";

    /// The key of a `never` or a `requires`.
    [[nodiscard]] static std::string rule(std::string_view text) { return rule_mark + std::string(text); }

    [[nodiscard]] const Origin* find(std::string_view key) const {
        const auto found = origins.find(key);
        return found != origins.end() ? &found->second : nullptr;
    }

    /// The key is a name, or one of those above. A door's origin is that of its `open`. A shared thing
    /// also has `ROOM.THING` for each room that declares it.
    std::map<std::string, Origin, std::less<>> origins;
    /// The other files that were read: a zone's rooms, and a map's tilesets, templates and project.
    std::vector<std::string> includes;
    /// The settings that were written out, such as "player.capacity", even if at their defaults.
    std::set<std::string, std::less<>> settings;
    /// For a room that was read as part of a zone: the zone's names that it uses, and whether it has a start.
    std::set<std::string, std::less<>> borrowed;
    bool has_start = true;
    /// The labels of its map that it does not refer to itself, which the zone must.
    std::map<std::string, Origin, std::less<>> spare_labels;
    /// A Tiled map's classes and properties that are neither Steelyard's nor declared to be the game's.
    std::vector<UnusedNames> unread;
    /// The keys of a zone's rooms that hold only for a room alone, where the zone does not give its own.
    std::vector<UnusedNames> not_in_zone;
};

}  // namespace steelyard
