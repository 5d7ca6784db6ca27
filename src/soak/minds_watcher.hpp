#pragma once

#include "base/table.hpp"
#include "soak/tally.hpp"

namespace steelyard::soak {

/// Tallies what characters do in one run.
class MindsWatcher {
public:
    /// The arguments must outlive it.
    MindsWatcher(const Subject& subject, World& world, Tally& tally);

    /// Call these before and after each tick.
    void before();
    void after();
    void finish();

private:
    /// The offers that a character has dropped in a row, oldest first. Any other ending clears them.
    using Drops = std::vector<OfferId>;

    struct Gauge {
        bool is_lacked = false;
        Fraction level{};
        /// The level just before the current task began.
        Fraction before{};
    };

    struct Watched {
        ActorId actor;
        Table<NeedId, Gauge> needs;
        Tick task_began = 0;
    };

    [[nodiscard]] Watched* find_watched(ActorId actor);
    void note(const Decided& decided);
    void note(const TaskEnded& ended);
    void note(const Choice& choice);
    void tally_delivery(const Watched& watched, OfferId offer);
    void read_needs(Watched& watched);
    void look_for_starving(ActorId actor);

    const Subject& subject_;
    World& world_;
    Tally& tally_;
    Table<ActorId, Drops> drops_;
    std::vector<Watched> watched_;
    Table<NeedId, std::optional<Moment>> starved_;
    /// For each character and need, the ticks that it has been at its worst.
    std::vector<Tick> at_worst_;
};

}  // namespace steelyard::soak
