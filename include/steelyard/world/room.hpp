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
#include "steelyard/carry/recipe.hpp"
#include "steelyard/minds/cast.hpp"
#include "steelyard/production/parts.hpp"
#include "steelyard/scales/scale_rule.hpp"
#include "steelyard/story/events.hpp"
#include "steelyard/world/ids.hpp"

namespace steelyard {

/// North is toward the top of a map.
enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array all_directions{Direction::north, Direction::east, Direction::south,
                                           Direction::west};

/// Returns the enumerator's name, such as "north".
[[nodiscard]] std::string_view to_string(Direction direction);

/// Somewhere that things can lie: a map's cell, or an area's floor, pan or pit. Walls are not places.
struct Place {
    enum class Kind : std::uint8_t { floor, pan, pit, doorway };

    Kind kind = Kind::floor;
    PanId pan{};         ///< The pan that this place belongs to, or null.
    DoorId door{};       ///< On a map, the door that this doorway belongs to.
    PlaceId area{};      ///< In a room of areas, the floor of this place's area.
    int x = 0;           ///< On a map, the column, from 0 at the left.
    int y = 0;           ///< On a map, the row, from 0 at the top.
    bool fills = false;  ///< True for a pit that a block can fill.
    /// On a map: no step or push into it, or out of it, can go against this direction.
    std::optional<Direction> one_way{};
    bool is_ice = false;  ///< On a map: players and blocks slide on over it.
    /// On a map: the way that it carries what comes onto it.
    std::optional<Direction> conveyor{};
};

struct Thing {
    std::string name;
    Weight weight = 0;           ///< The starting weight. `World::weight_of` has the current one.
    bool is_bulky = false;       ///< Each one carried needs a hand.
    bool is_kept = false;        ///< Once carried, it cannot be put down.
    bool is_block = false;       ///< It can be pushed, but never carried.
    std::string label{};         ///< Any text, for the game to show. No rule reads it.
    Count max_stack = no_limit;  ///< How many fit in one slot of a bag.
    SlotId worn_on{};            ///< The slot of gear, which is worn once taken; otherwise null.
    Bonus bonus{};               ///< What each one gives while it is worn.
    std::int64_t size = 0;       ///< A pan refuses a thing that is above its `max_size`.
    bool is_hidden = false;      ///< The game should not show players its weight.
    bool is_pullable = false;    ///< It is a block that can be pulled too.
    bool stays = false;          ///< In a zone, it cannot be carried out of its room.
};

struct Scale {
    std::string name;
    ScaleRule rule{};
    PanId pan{};        ///< Its pan, or a balance's left pan.
    PanId right_pan{};  ///< Only a balance has one.
    bool include_avatar = false;
    bool include_load = false;
    bool hides_weights = false;  ///< The game should not show players the weight of anything on it.
    /// For a weigh-in (a combination lock), the readings that it must be given, in order. The rule's band is
    /// then the tolerance around each reading.
    std::vector<Weight> readings{};
};

/// A door's two ends, in areas or between a zone's rooms. A door on a map has doorways instead.
struct Door {
    std::string name;
    PlaceId from{};
    PlaceId to{};
    bool is_two_way = false;
};

/// A sign that a room shows its players, to teach them its unit of weight.
struct Legend {
    std::string unit{};
    /// The things whose weights it shows.
    std::vector<ThingId> things{};
};

/// A number of identical things in one spot.
struct Pile {
    Spot spot;
    ThingId thing;
    Count count = 0;

    friend constexpr auto operator<=>(const Pile&, const Pile&) = default;
};

struct RoomData;

/// A room's definition: everything that never changes in play. Get one from `load_room` or
/// `read_cooked_room`. Copies are cheap and share the definition, which is safe to use from any number of
/// threads. Ids passed in must come from this room.
class Room {
public:
    [[nodiscard]] const std::string& name() const;

    /// A room is either a map of cells or a set of named areas.
    [[nodiscard]] bool is_map() const;
    /// The map's size in cells, or 0 for a room of areas.
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// Returns a null id for a wall, or for a position outside the map.
    [[nodiscard]] PlaceId cell(int x, int y) const;

    /// The actions that a player can do. Triggers have the ids after these.
    [[nodiscard]] IdRange<ActionId> actions() const;
    /// The players, and then the characters at the start. `World::actors` has those of the present.
    [[nodiscard]] IdRange<ActorId> actors() const;
    [[nodiscard]] IdRange<ActorId> players() const;
    /// The objects at the start, and then some spare ids. `World::objects` has those of the present.
    [[nodiscard]] IdRange<ObjectId> objects() const;
    [[nodiscard]] IdRange<DoorId> doors() const;
    [[nodiscard]] IdRange<HookId> hooks() const;
    [[nodiscard]] IdRange<PartId> parts() const;
    [[nodiscard]] IdRange<PlaceId> places() const;
    [[nodiscard]] IdRange<RecipeId> recipes() const;
    [[nodiscard]] IdRange<ScaleId> scales() const;
    [[nodiscard]] IdRange<SignalId> signals() const;
    [[nodiscard]] IdRange<StoryEventId> story_events() const;
    [[nodiscard]] IdRange<ThingId> things() const;
    [[nodiscard]] IdRange<VarId> vars() const;

    [[nodiscard]] const Door& door(DoorId id) const;
    [[nodiscard]] const Place& place(PlaceId id) const;
    [[nodiscard]] Recipe recipe(RecipeId id) const;
    [[nodiscard]] const Scale& scale(ScaleId id) const;
    [[nodiscard]] const Thing& thing(ThingId id) const;

    /// The cast is empty in a room that has no characters or objects.
    [[nodiscard]] const Cast& cast() const;
    /// Returns a null id for a player, and for a character who was added in play.
    [[nodiscard]] TemplateId template_of(ActorId actor) const;
    /// The actor's display name. It is the same as `name_of` unless its template sets `called`.
    [[nodiscard]] const std::string& called(ActorId actor) const;

    /// Whether the place is part of the goal's `reach`.
    [[nodiscard]] bool is_goal(PlaceId place) const;
    /// In a zone, the name of the room that a place is in. It is empty outside a zone.
    [[nodiscard]] std::string_view room_at(PlaceId place) const;
    /// The legend of the room that a place is in. It may be empty.
    [[nodiscard]] const Legend& legend_at(PlaceId place) const;

    /// A cell's name is "x,y". In a zone, names start with their room's, as in "hall.plate" and "hall.3,4".
    [[nodiscard]] const std::string& name_of(PlaceId id) const;
    [[nodiscard]] const std::string& name_of(ActionId id) const;
    /// An actor or an object that is not one of the room's own is just "new" here: see `World::name_of`.
    [[nodiscard]] const std::string& name_of(ActorId id) const;
    [[nodiscard]] const std::string& name_of(DoorId id) const;
    [[nodiscard]] const std::string& name_of(HookId id) const;
    [[nodiscard]] const std::string& name_of(ObjectId id) const;
    [[nodiscard]] const std::string& name_of(PanId id) const;
    [[nodiscard]] const std::string& name_of(PartId id) const;
    [[nodiscard]] const std::string& name_of(RecipeId id) const;
    [[nodiscard]] const std::string& name_of(ScaleId id) const;
    [[nodiscard]] const std::string& name_of(SignalId id) const;
    [[nodiscard]] const std::string& name_of(SlotId id) const;
    /// An option's name starts with that of its event, as in "famine.open_the_stores".
    [[nodiscard]] const std::string& name_of(StoryEventId id) const;
    [[nodiscard]] const std::string& name_of(ThingId id) const;
    [[nodiscard]] const std::string& name_of(VarId id) const;

    /// Each returns a null id if there is no such name. These calls search, so look a name up once and keep
    /// its id. In a zone, the room's name can be left out if the rest is unambiguous.
    [[nodiscard]] ActionId find_action(std::string_view name) const;
    [[nodiscard]] ActorId find_actor(std::string_view name) const;
    [[nodiscard]] DoorId find_door(std::string_view name) const;
    [[nodiscard]] HookId find_hook(std::string_view name) const;
    [[nodiscard]] ObjectId find_object(std::string_view name) const;
    [[nodiscard]] PartId find_part(std::string_view name) const;
    [[nodiscard]] PlaceId find_place(std::string_view name) const;
    [[nodiscard]] RecipeId find_recipe(std::string_view name) const;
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
