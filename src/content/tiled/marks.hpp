#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/tiled/project.hpp"
#include "content/tiled/unread.hpp"

namespace steelyard::content::tiled {

/// A class or a key that the first release lacked has this before it, since a map may have a "chest" of the
/// game's own.
inline constexpr std::string_view own_prefix = "steelyard.";

/// The classes that a room is made from. Those before "scale" have cells.
inline constexpr std::array<std::string_view, 19> room_classes{"player",
                                                               "thing",
                                                               "pan",
                                                               "pit",
                                                               "door",
                                                               "action",
                                                               "place",
                                                               "goal",
                                                               "reset",
                                                               "one_way",
                                                               "steelyard.chest",
                                                               "steelyard.trigger",
                                                               "steelyard.ice",
                                                               "steelyard.conveyor",
                                                               "scale",
                                                               "var",
                                                               "signal",
                                                               "modifier",
                                                               "steelyard.secret"};

/// Either makes a wall, as a class, as a property or as the name of a layer.
inline constexpr std::array<std::string_view, 2> wall_words{"wall", "walls"};

[[nodiscard]] inline bool is_wall_word(std::string_view word) {
    return std::ranges::find(wall_words, word) != wall_words.end();
}

/// By name. Each has a "value", and may have a "type".
using Properties = std::map<std::string, const Json*, std::less<>>;

/// An empty string is as if the property were not there.
[[nodiscard]] inline bool is_blank(const Json& property) {
    return is_empty_text(member_in(property, "value"));
}

/// The class and the properties of a map, a layer, an object, a tileset or a tile, with all that it inherits.
struct Marks {
    [[nodiscard]] bool is_of_room() const {
        return std::ranges::find(room_classes, kind) != room_classes.end();
    }
    [[nodiscard]] std::string plain_kind() const {
        return kind.starts_with(own_prefix) ? kind.substr(own_prefix.size()) : kind;
    }
    /// Finds the most specific property of that name that is not blank, or null.
    [[nodiscard]] const Json* find(std::string_view name) const;

    /// The class as it is written, and where that is.
    std::string class_name;
    Location class_location = 0;
    /// The class in lower case.
    std::string kind;
    /// The defaults of its class, and then what its tile, its template and it itself give. The last wins.
    std::vector<const Properties*> sources;
    /// Whether it is a wall, if it says.
    std::optional<bool> is_wall;
};

/// Reads classes and properties. It keeps each list of properties once, however many inherit it.
class MarksReader {
public:
    /// Both must outlive this, and this all `Marks` that it gives.
    MarksReader(const Project& project, UnreadNames& unread) : project_(project), unread_(unread) {}

    /// `chain` has what is inherited from, and last the thing itself. `uses` are those of
    /// `Project::members_of` to find its class by, in order.
    [[nodiscard]] Marks read(std::span<const Json* const> chain,
                             std::initializer_list<std::string_view> uses);

    /// Call this for anything that is not one of the room's objects. It throws for a class or a property that
    /// is a typo of Steelyard's, and notes the others as unread.
    void leave_to_game(const Marks& marks);
    /// Does the same for the class alone.
    void leave_class_to_game(const Marks& marks);

private:
    const Properties& properties_in(const Json& list);

    const Project& project_;
    UnreadNames& unread_;
    std::map<const Json*, Properties> lists_;
    std::set<std::pair<const Properties*, bool>> left_to_game_;
};

}  // namespace steelyard::content::tiled
