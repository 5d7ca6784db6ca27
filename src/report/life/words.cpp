#include "report/life/words.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "minds/definition.hpp"

namespace steelyard::report {

std::string time_of(const Room& room, Tick tick) {
    constexpr std::int64_t minutes_in_a_day = 1440;
    const Tick day = CastData::of(room.cast()).settings.day;
    if (day == 1) return fmt::format("day {}", tick + 1);
    const std::int64_t minute = tick % day * minutes_in_a_day / day;
    return fmt::format("day {} {:02}:{:02}", (tick / day) + 1, minute / 60, minute % 60);
}

std::string time_of(const World& world, Tick tick) {
    return time_of(world.room(), std::max<Tick>(0, tick - world.calendar_start()));
}

std::string_view last_part(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

std::string object_text(const Room& room, ObjectId object, KindId kind) {
    const std::string& name = room.name_of(object);
    const std::string& what = room.cast().name_of(kind);
    return name.starts_with(what) ? name : fmt::format("{} ({})", name, what);
}

std::string errand_text(const Room& room, OfferId offer, ObjectId object, ActorId other) {
    const minds::Offer& offered = CastData::of(room.cast()).offers[offer];
    if (other) return fmt::format("{} with {}", last_part(offered.name), room.name_of(other));
    if (offered.situation) {
        return fmt::format("{} ({})", last_part(offered.name),
                           CastData::of(room.cast()).situations[offered.situation].name);
    }
    if (!object) return offered.name;
    return fmt::format("{} at {}", last_part(offered.name), object_text(room, object, offered.kind));
}

std::string task_text(const Room& room, const Task& task) {
    constexpr std::array<std::string_view, 4> stages{"idle", "on the way to ", "queueing to ", "busy: "};
    return std::string(stages[static_cast<std::size_t>(task.stage)]) +=
           task.offer ? errand_text(room, task.offer, task.object, task.other) : "";
}

std::string needs_text(const World& world, ActorId actor) {
    const Cast& cast = world.room().cast();
    std::vector<std::string> parts;
    for (const NeedId need : cast.needs()) {
        if (lacks(world.room(), actor, need)) continue;
        parts.push_back(fmt::format("{} {}", cast.name_of(need), world.need(actor, need).whole_percent()));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string change_text(const World& world, const ObjectChanged& event) {
    using Change = ObjectChanged::Change;
    constexpr std::array<std::string_view, 5> verbs{"is placed", "is moved", "breaks", "is mended",
                                                    "is removed"};
    const Room& room = world.room();
    std::string text = fmt::format("{} {}", object_text(room, event.object, event.kind),
                                   verbs[static_cast<std::size_t>(event.change)]);
    if (const PlaceId place = world.object(event.object).place; place && event.change <= Change::moved) {
        text += (event.change == Change::placed ? " at " : " to ") + room.name_of(place);
    }
    return text;
}

std::string change_text(const World& world, const WallChanged& event) {
    return fmt::format("the wall at {} {}", world.room().name_of(event.place),
                       event.is_wall ? "goes up" : "comes down");
}

bool lacks(const Room& room, ActorId character, NeedId need) {
    return std::ranges::count(CastData::of(room.cast()).templates[room.template_of(character)].lacks, need) >
           0;
}

}  // namespace steelyard::report
