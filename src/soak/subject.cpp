#include "soak/subject.hpp"

#include <algorithm>

#include "base/mix.hpp"

namespace steelyard::soak {

Subject::Subject(const Room& written) : room_(RoomData::of(written).soak->miniature.value_or(written)) {}

Tick Subject::ticks() const {
    constexpr Tick days = 3;
    return plan().ticks.value_or(days * std::max(minds::Settings{}.day, cast().settings.day));
}

Tick Subject::starving() const {
    return plan().thresholds.starving.value_or((cast().settings.day + 1) / 2);
}

std::vector<ActorId> Subject::watched(std::uint64_t seed) const {
    constexpr std::size_t most = 32;
    const std::size_t count = std::min(most, characters());
    std::vector<ActorId> actors(count);
    for (std::size_t index = 0; index < count; ++index) {
        // One from each of so many even parts, since characters are in order of template and place.
        const std::size_t first = index * characters() / count;
        const std::size_t size = ((index + 1) * characters() / count) - first;
        actors[index] =
            ActorId{data().players() + first + static_cast<std::size_t>(mix(mix(seed) + index) % size)};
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
    const story::Hook& sounded = story().hooks[hook];
    return !sounded.is_for_each && sounded.pick >= story::Pick::random &&
           !data().story_index.events_on[hook].empty();
}

}  // namespace steelyard::soak
