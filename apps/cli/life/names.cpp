#include "cli/life/names.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/spelling.hpp"
#include "content/text.hpp"
#include "minds/definition.hpp"
#include "report/life/words.hpp"

namespace steelyard::cli {

using content::quote;

Result<ActorId, std::string> character_named(const World& world, std::string_view name) {
    const ActorId actor = world.find_actor(name);
    if (world.template_of(actor)) return actor;
    if (world.has(actor)) return failure(quote(name) + " is a player, not a character");
    std::vector<std::string> whole_names;
    std::vector<ActorId> so_called;
    for (const ActorId other : world.actors()) {
        if (!world.template_of(other)) continue;
        whole_names.push_back(world.name_of(other));
        if (world.called(other) == name) so_called.push_back(other);
    }
    const std::vector<std::string_view> names(whole_names.begin(), whole_names.end());
    if (so_called.size() == 1) return so_called.front();
    std::string help = content::suggestion(name, names);
    if (help.empty()) help = names.empty() ? "; there are none" : "; the first is " + quote(names.front());
    return failure(fmt::format("no character is named {}{}", quote(name), help));
}

Result<StoryEventId, std::string> event_named(const Room& room, std::string_view name) {
    if (const StoryEventId event = room.find_story_event(name)) return event;
    std::vector<std::string_view> names;
    for (const StoryEventId event : room.story_events()) {
        const std::string_view whole = names.emplace_back(room.name_of(event));
        if (report::last_part(whole) == name) {
            return failure(
                fmt::format("several events are named {}; say which, as in {}", quote(name), quote(whole)));
        }
    }
    const auto part = std::ranges::find_if(
        names, [stem = std::string(name) + "."](std::string_view whole) { return whole.starts_with(stem); });
    return failure(fmt::format(
        "no event is named {}{}", quote(name),
        part != names.end() ? "; did you mean " + quote(*part) + "?" : content::suggestion(name, names)));
}

Result<PartId, std::string> part_named(const Room& room, std::string_view name) {
    if (const PartId part = room.find_part(name)) return part;
    std::vector<std::string_view> names;
    for (const PartId part : room.parts()) names.emplace_back(room.name_of(part));
    return failure(fmt::format("no machine, inserter, splitter or belt is named {}{}", quote(name),
                               content::suggestion(name, names)));
}

Result<OfferId, std::string> offer_named(const Cast& cast, std::string_view name) {
    if (const OfferId offer = cast.find_offer(name)) return offer;
    const KindId kind = cast.find_kind(name);
    std::vector<std::string_view> fitting;
    std::vector<std::string_view> spellings;
    for (const OfferId offer : cast.offers()) {
        const std::string& whole = cast.name_of(offer);
        if ((kind && CastData::of(cast).offers[offer].kind == kind) || report::last_part(whole) == name) {
            fitting.push_back(whole);
        }
        spellings.insert(spellings.end(), {whole, report::last_part(whole)});
    }
    if (fitting.size() == 1) return cast.find_offer(fitting.front());
    if (fitting.empty()) {
        return failure(
            fmt::format("no offer is named {}{}", quote(name), content::suggestion(name, spellings)));
    }
    return failure(fmt::format("{} could be {}; say which", quote(name), fmt::join(fitting, " or ")));
}

}  // namespace steelyard::cli
