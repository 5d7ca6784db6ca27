#include "report/life/words.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "minds/definition.hpp"
#include "report/wording.hpp"
#include "world/roster_names.hpp"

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

std::string actor_text(const World& world, ActorId actor) {
    const std::string called = world.called(actor);
    const std::string name = world.name_of(actor);
    // "Ada" says no more than "ada".
    return content::lower_case(called) == content::lower_case(name) || !world.template_of(actor)
               ? name
               : fmt::format("{} ({})", name, content::printable(called));
}

std::string object_text(const Room& room, ObjectId object, KindId kind) {
    const std::string name = name_of(room, object);
    const std::string& what = room.cast().name_of(kind);
    return name.starts_with(what) ? name : fmt::format("{} ({})", name, what);
}

std::string errand_text(const Room& room, OfferId offer, ObjectId object, ActorId other) {
    const minds::Offer& offered = CastData::of(room.cast()).offers[offer];
    if (other) return fmt::format("{} with {}", last_part(offered.name), name_of(room, other));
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
           task.offer ? errand_text(room, task.offer, task.object, task.other) +
                            (task.is_ordered ? ", as ordered" : "")
                      : "";
}

std::string needs_text(const World& world, ActorId actor) {
    const Cast& cast = world.room().cast();
    std::vector<std::string> parts;
    for (const NeedId need : cast.needs()) {
        if (lacks(world, actor, need)) continue;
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

std::string reason_for(const Cast& cast, OfferId offer, Candidate::Standing standing) {
    using enum Candidate::Standing;
    const minds::Settings& settings = CastData::of(cast).settings;
    const minds::Offer& offered = CastData::of(cast).offers[offer];
    switch (standing) {
        case chosen: return "chosen";
        case unlucky: return "it was in the draw, which went to another";
        case outscored: return "it is not close enough to the best";
        case committed: return "it does not beat the bar of the task in hand";
        case slight: return fmt::format("it scores less than the threshold of {}", settings.threshold);
        case unseen: return "it was not looked at: it would relieve no need that is felt";
        case absent:
            if (offered.situation) return "the character is not in that situation";
            return offered.kind ? "there is no object of its kind" : "nobody is beside the character";
        case shunned:
            return fmt::format("the character failed there within the last {}",
                               counted(settings.shun_for, "tick"));
        case sound: return "it is a repair, and the object is not broken";
        case full: return "others have claimed all of its slots and its queue";
        case condition: return "its 'if' does not hold";
        case no_route:
            if (!offered.fetches().empty()) {
                return "the object, or what it would fetch, is cut off or out of range";
            }
            return "the object, or a place in its script, is cut off or out of range";
        case not_there:
            if (offered.fetches().empty()) {
                return "its script needs things that are not there, or an action that cannot be done";
            }
            return offered.script.front().is_haul()
                       ? "nothing for it to haul lies in range, outside a stockpile"
                       : "too few of its materials are carried or in range, or its action cannot be done";
        case unwilling:
            return fmt::format("the character's priority for {} is 0", cast.name_of(offered.work));
        case reserved: return "others have reserved what it would fetch";
        case cannot_carry: return "its script takes more than the character can carry";
    }
    return {};
}

bool lacks(const World& world, ActorId character, NeedId need) {
    const TemplateId made_from = world.template_of(character);
    if (!made_from) return true;
    const std::vector<NeedId>& lacked = CastData::of(world.room().cast()).templates[made_from].lacks;
    return std::ranges::count(lacked, need) > 0;
}

}  // namespace steelyard::report
