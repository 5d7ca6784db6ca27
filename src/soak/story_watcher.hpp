#pragma once

#include "soak/tally.hpp"

namespace steelyard::soak {

/// Tallies the story events of one run.
class StoryWatcher {
public:
    /// The arguments must outlive it.
    StoryWatcher(const Subject& subject, const World& world, Tally& tally);

    /// Call this after each tick.
    void after();
    void finish();

private:
    struct Pool {
        HookId hook;
        Count draws = 0;
        Tick last_draw = 0;
        std::optional<Moment> first_repeat{};
        bool repeats_early = false;
    };

    void note_draw(Pool& pool, StoryEventId event);
    void note_if_dry(const Pool& pool);
    void look_at_the_unseen();
    void note_what_is_pending();

    const Subject& subject_;
    const World& world_;
    Tally& tally_;
    std::vector<Pool> pools_;
    std::vector<ActorId> watched_;
};

}  // namespace steelyard::soak
