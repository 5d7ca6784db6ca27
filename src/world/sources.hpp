#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

struct Origin {
    std::string file;
    std::size_t line = 1;
    std::size_t column = 1;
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
    static constexpr char rule_mark = '`';

    /// The key of a `never` or a `requires`.
    [[nodiscard]] static std::string rule(std::string_view text) { return rule_mark + std::string(text); }

    [[nodiscard]] const Origin* find(std::string_view key) const {
        const auto found = origins.find(key);
        return found != origins.end() ? &found->second : nullptr;
    }

    /// By name, or by one of the keys above. A door's is that of its `open`.
    std::map<std::string, Origin, std::less<>> origins;
    /// The other files that were read: a zone's rooms, and a map's tilesets and templates.
    std::vector<std::string> includes;
};

}  // namespace steelyard
