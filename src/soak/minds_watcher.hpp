#pragma once

#include "base/table.hpp"
#include "soak/tally.hpp"

namespace steelyard::soak {

/// Tallies what characters do in one run.
class MindsWatcher {
public:
    /// All three must outlive it.
    MindsWatcher(const Subject& subject, World& world, Tally& tally);

    /// Around each tick.
    void before();
    void after();
    void finish();

private:
    /// The offers that a character has dropped since a task last ended in any other way, the latest last.
    using Drops = std::vector<OfferId>;

    struct Gauge {
        bool is_lacked = false;
        Fraction level{};
        /// Just before the task in hand.
        Fraction before{};
    };

    struct Watched {
        ActorId actor;
        Table<NeedId, Gauge> needs;
        Tick task_began = 0;
    };

    [[nodiscard]] Moment now(ActorId who) const {
        return {static_cast<std::uint64_t>(world_.seed()), world_.tick(), who};
    }
    [[nodiscard]] Watched* find_watched(ActorId actor);
    void note(const Decided& decided);
    void note(const TaskEnded& ended);
    void note(const Choice& choice);
    void settle_account(const Watched& watched, OfferId offer);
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
