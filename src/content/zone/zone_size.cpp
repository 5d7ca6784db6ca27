#include "content/zone/zone_size.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/limits.hpp"

namespace steelyard::content {

void limit_zone(std::size_t most, std::size_t count, std::string_view plural, const Member& member,
                ErrorLog& log) {
    if (count <= most) return;
    log.stop(member.position, fmt::format("a zone's rooms may have at most {} {} in all", most, plural));
}

void ZoneSize::add(const Member& member, ErrorLog& log) {
    const RoomDefinition& room = member.data();
    const auto count = [&](std::string_view plural, auto more, std::size_t most = limits::entries) {
        limit_zone(most, totals_[plural] += static_cast<std::size_t>(more), plural, member, log);
    };
    // On a map, a pit is only its cells.
    if (!room.is_map()) {
        count("areas", std::ranges::count(room.places, Place::Kind::floor, &Place::kind));
        count("pits", std::ranges::count(room.places, Place::Kind::pit, &Place::kind));
    }
    count("pans", room.pans.size());
    count("scales", room.scales.size());
    count("doors", room.doors.size());
    count("actions", room.actions.size());
    count("modifiers", room.modifiers.size(), limits::modifiers);
    // Each modifier has a signal that nobody wrote, and each weigh-in a var.
    count("signals", std::max<std::ptrdiff_t>(0, std::ssize(room.signals) - std::ssize(room.modifiers)));
    const auto plain_scales = std::ranges::count(room.scales, VarId{}, &ScaleDefinition::progress);
    count("vars",
          std::max<std::ptrdiff_t>(0, std::ssize(room.vars) - (std::ssize(room.scales) - plain_scales)));
}

}  // namespace steelyard::content
