#include "world/roster_names.hpp"

#include <algorithm>
#include <charconv>

#include "world/room_data.hpp"

namespace steelyard {
namespace {

/// The ids from `first` up to `limit`, whose names are a stem and a number from 1.
struct Series {
    std::string_view stem;
    std::size_t first = 0;
    std::size_t limit = 0;

    [[nodiscard]] std::string name_of(std::size_t index) const {
        return index >= first && index < limit ? std::string(stem) + std::to_string(index - first + 1) : "?";
    }
    template <class RowId>
    [[nodiscard]] RowId find(std::string_view name) const {
        if (!name.starts_with(stem)) return {};
        std::size_t number = 0;
        std::from_chars(name.data() + stem.size(), name.data() + name.size(), number);
        return name_of(first + number - 1) == name ? RowId{first + number - 1} : RowId{};
    }
};

Series added_actors(const RoomData& room) {
    return {"new.", room.actors.size(), room.is_world ? RoomDefinition::max_actors : 0};
}

Series added_objects(const RoomData& room) {
    const auto is_placed = [](const ObjectDefinition& object) { return static_cast<bool>(object.kind); };
    return {"new_",
            static_cast<std::size_t>(std::ranges::partition_point(room.objects, is_placed) -
                                     room.objects.begin()),
            room.is_world ? room.most_objects() : 0};
}

}  // namespace

std::string name_of(const Room& room, ActorId actor) {
    const RoomData& data = RoomData::of(room);
    return data.actors.contains(actor) ? data.actors[actor].name : added_actors(data).name_of(actor.index());
}

std::string name_of(const Room& room, ObjectId object) {
    const RoomData& data = RoomData::of(room);
    return data.objects.contains(object) ? data.objects[object].name
                                         : added_objects(data).name_of(object.index());
}

ActorId actor_named(const Room& room, std::string_view name) {
    const auto added = added_actors(RoomData::of(room)).find<ActorId>(name);
    return added ? added : room.find_actor(name);
}

ObjectId object_named(const Room& room, std::string_view name) {
    const ObjectId own = room.find_object(name);
    return own ? own : added_objects(RoomData::of(room)).find<ObjectId>(name);
}

}  // namespace steelyard
