#include "soak/subject.hpp"

#include <algorithm>

#include "base/mix.hpp"
#include "world/design_notes.hpp"

namespace steelyard::soak {

Subject::Subject(const Room& written)
    : room_(RoomData::of(written).notes->soak->miniature.value_or(written)) {}

Tick Subject::ticks() const {
    constexpr Tick days = 3;
    return plan().ticks.value_or(days * std::max(minds::Settings{}.day, cast().settings.day));
}

Tick Subject::starving() const {
    return plan().thresholds.starving.value_or((cast().settings.day + 1) / 2);
}

std::vector<ActorId> Subject::watched(Seed seed) const {
    constexpr std::size_t most = 32;
    const std::size_t count = std::min(most, characters());
    std::vector<ActorId> actors(count);
    for (std::size_t index = 0; index < count; ++index) {
        // Take one from each of `count` equal ranges, since characters are sorted by template and place.
        const std::size_t first = index * characters() / count;
        const std::size_t size = ((index + 1) * characters() / count) - first;
        const std::uint64_t pick = mix(mix(static_cast<std::uint64_t>(seed)) + index) % size;
        actors[index] = ActorId{data().players() + first + static_cast<std::size_t>(pick)};
    }
    return actors;
}

std::vector<OfferId> Subject::offers_for(NeedId need) const {
    const auto relieves = [need](minds::NeedAmount change) {
        return change.need == need && change.amount < 0;
    };
    std::vector<OfferId> offers;
    for (const OfferId offer : cast().offers.ids()) {
        if (std::ranges::any_of(cast().offers[offer].advertises, relieves)) offers.push_back(offer);
    }
    return offers;
}

bool Subject::is_pool(HookId hook) const {
    const story::Hook& definition = story().hooks[hook];
    return !definition.is_for_each && definition.pick >= story::Pick::random &&
           !data().story_index.events_on[hook].empty();
}

}  // namespace steelyard::soak
