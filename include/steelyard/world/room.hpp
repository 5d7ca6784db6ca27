#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/units.hpp"
#include "steelyard/carry/bonus.hpp"
#include "steelyard/carry/pickup.hpp"
#include "steelyard/minds/cast.hpp"
#include "steelyard/scales/scale_rule.hpp"
#include "steelyard/story/events.hpp"
#include "steelyard/world/ids.hpp"

namespace steelyard {

/// North is toward the top of a map.
enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array all_directions{Direction::north, Direction::east, Direction::south,
                                           Direction::west};

/// As in "north".
[[nodiscard]] std::string_view to_string(Direction direction);

/// Somewhere that things can lie: a map's cell, or an area's floor, pan or pit. Walls are not places.
struct Place {
    enum class Kind : std::uint8_t { floor, pan, pit, doorway };

    Kind kind = Kind::floor;
    PanId pan{};         ///< The pan that this is, or is a cell of.
    DoorId door{};       ///< On a map, the door that this is a doorway of.
    PlaceId area{};      ///< In areas, the floor of its area.
    int x = 0;           ///< On a map, from 0 at the left.
    int y = 0;           ///< On a map, from 0 at the top.
    bool fills = false;  ///< A pit that a block fills.
    /// On a map: no step or push into it, or out of it, can go against this direction.
    std::optional<Direction> one_way{};
};

struct Thing {
    std::string name;
    Weight weight = 0;           ///< At the start: see `World::weight_of`.
    bool is_bulky = false;       ///< Each one carried needs a hand.
    bool is_kept = false;        ///< Once carried, it cannot be put down.
    bool is_block = false;       ///< Pushed, never carried.
    std::string label{};         ///< Any text, for the game to show. No rule reads it.
    Count max_stack = no_limit;  ///< How many share a slot.
    SlotId worn_on{};            ///< If it is gear, which is worn as soon as it is taken.
    Bonus bonus{};               ///< Of each one that is worn.
    std::int64_t size = 0;       ///< For pans that refuse what is large.
    bool is_hidden = false;      ///< Players are not to be shown its weight.
};

struct Scale {
    std::string name;
    ScaleRule rule{};
    PanId pan{};        ///< A balance's left one.
    PanId right_pan{};  ///< Only a balance has one.
    bool include_avatar = false;
    bool include_load = false;
    bool hides_weights = false;  ///< Players are not to be shown the weight of anything on it.
    /// Of a weigh-in: the readings that it must be given, in order. The rule's band is the tolerance of each.
    std::vector<Weight> readings{};
};

/// A door's two ends, in areas or between a zone's rooms. A door on a map has doorways instead.
struct Door {
    std::string name;
    PlaceId from{};
    PlaceId to{};
    bool is_two_way = false;
};

/// What a room posts for its players, to teach them its unit.
struct Legend {
    std::string unit{};
    /// Those whose weights it shows.
    std::vector<ThingId> things{};
};

/// So many of a thing in one spot.
struct Pile {
    Spot spot;
    ThingId thing;
    Count count = 0;

    friend constexpr auto operator<=>(const Pile&, const Pile&) = default;
};

struct RoomData;

/// A room's definition: what never changes in play. Get one from `load_room` or `read_cooked_room`. Copies
/// are cheap and share the definition, which is safe to use from any number of threads. Ids passed in must be
/// this room's.
class Room {
public:
    [[nodiscard]] const std::string& name() const;

    /// A room is either a map of cells or a set of named areas.
    [[nodiscard]] bool is_map() const;
    /// The map's size in cells; 0 in areas.
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// No place for a wall, or for anything outside the map.
    [[nodiscard]] PlaceId cell(int x, int y) const;

    [[nodiscard]] IdRange<ActionId> actions() const;
    /// The players, and then the characters.
    [[nodiscard]] IdRange<ActorId> actors() const;
    [[nodiscard]] IdRange<ActorId> players() const;
    /// Those at the start, and then the ids that are kept for placing more.
    [[nodiscard]] IdRange<ObjectId> objects() const;
    [[nodiscard]] IdRange<DoorId> doors() const;
    [[nodiscard]] IdRange<HookId> hooks() const;
    [[nodiscard]] IdRange<PlaceId> places() const;
    [[nodiscard]] IdRange<ScaleId> scales() const;
    [[nodiscard]] IdRange<SignalId> signals() const;
    [[nodiscard]] IdRange<StoryEventId> story_events() const;
    [[nodiscard]] IdRange<ThingId> things() const;
    [[nodiscard]] IdRange<VarId> vars() const;

    [[nodiscard]] const Door& door(DoorId id) const;
    [[nodiscard]] const Place& place(PlaceId id) const;
    [[nodiscard]] const Scale& scale(ScaleId id) const;
    [[nodiscard]] const Thing& thing(ThingId id) const;

    /// Empty in a room that has no characters or objects.
    [[nodiscard]] const Cast& cast() const;
    /// None for a player.
    [[nodiscard]] TemplateId template_of(ActorId actor) const;
    /// What texts call an actor, which is its name unless its template has `called`.
    [[nodiscard]] const std::string& called(ActorId actor) const;

    /// Whether the goal's `reach` has it.
    [[nodiscard]] bool is_goal(PlaceId place) const;
    /// In a zone, the name of the room that a place is in; otherwise empty.
    [[nodiscard]] std::string_view room_at(PlaceId place) const;
    /// Of the room that a place is in. It may be empty.
    [[nodiscard]] const Legend& legend_at(PlaceId place) const;

    /// A cell's name is "x,y". In a zone, names start with their room's, as in "hall.plate" and "hall.3,4".
    [[nodiscard]] const std::string& name_of(PlaceId id) const;
    [[nodiscard]] const std::string& name_of(ActionId id) const;
    [[nodiscard]] const std::string& name_of(ActorId id) const;
    [[nodiscard]] const std::string& name_of(DoorId id) const;
    [[nodiscard]] const std::string& name_of(HookId id) const;
    [[nodiscard]] const std::string& name_of(ObjectId id) const;
    [[nodiscard]] const std::string& name_of(PanId id) const;
    [[nodiscard]] const std::string& name_of(ScaleId id) const;
    [[nodiscard]] const std::string& name_of(SignalId id) const;
    [[nodiscard]] const std::string& name_of(SlotId id) const;
    /// An option's starts with its event's, as in "famine.open_the_stores".
    [[nodiscard]] const std::string& name_of(StoryEventId id) const;
    [[nodiscard]] const std::string& name_of(ThingId id) const;
    [[nodiscard]] const std::string& name_of(VarId id) const;

    /// Each gives an id that is false if there is no such name. They search: look a name up once. In a zone,
    /// the room's name can be left out if no other room has the rest.
    [[nodiscard]] ActionId find_action(std::string_view name) const;
    [[nodiscard]] ActorId find_actor(std::string_view name) const;
    [[nodiscard]] DoorId find_door(std::string_view name) const;
    [[nodiscard]] HookId find_hook(std::string_view name) const;
    [[nodiscard]] ObjectId find_object(std::string_view name) const;
    [[nodiscard]] PlaceId find_place(std::string_view name) const;
    [[nodiscard]] ScaleId find_scale(std::string_view name) const;
    [[nodiscard]] SignalId find_signal(std::string_view name) const;
    [[nodiscard]] StoryEventId find_story_event(std::string_view name) const;
    [[nodiscard]] ThingId find_thing(std::string_view name) const;
    [[nodiscard]] VarId find_var(std::string_view name) const;

private:
    friend struct RoomData;
    explicit Room(std::shared_ptr<const RoomData> data);

    std::shared_ptr<const RoomData> data_;
};

}  // namespace steelyard
