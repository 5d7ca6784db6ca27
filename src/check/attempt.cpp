#include "check/attempt.hpp"

#include <algorithm>

namespace steelyard::search {

/// How many of a thing an action will spawn is not known beforehand, so keys start narrow, and the task
/// starts again with wider ones whenever they are outgrown. They grow so fast that the last run dominates.
std::optional<SearchLimits::Kind> attempt(const World& root, CheckOptions& options, const Task& task,
                                          AlikeThings alike) {
    constexpr Count growth = 8;
    const RoomData& room = RoomData::of(root.room());
    using enum Mechanic;
    constexpr Mechanics accepted{logic,       carrying, areas,     map,   spawning, throwing,
                                 pit_filling, bonuses,  bag_slots, decay, reset};
    if (!RuleAnalysis(room).uses_only(accepted)) return SearchLimits::Kind::players;
    Headroom headroom(room.things.size(), 2);
    while (true) {
        SearchMeter meter(options);
        std::optional<SearchLimits::Kind> stopped_by;
        try {
            task(Model(root, headroom, alike), meter);
        } catch (const Outgrown& outgrown) {
            headroom[outgrown.thing] *= growth;
            continue;
        } catch (const LimitReached& limit) {
            stopped_by = limit.kind;
        }
        options.limits.moves -= std::min(options.limits.moves, meter.moves());
        return stopped_by;
    }
}

}  // namespace steelyard::search
