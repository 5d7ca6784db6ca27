#pragma once

#include <optional>

#include "world/carrying.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// The load that an actor would have part way through a plan.
class PlannedLoad {
public:
    PlannedLoad(const WorldState& state, ActorId actor)
        : state_(state), actor_(actor), weight_(state.load(actor)) {
        if (!state.data().containers.empty()) luggage_.emplace(state, actor);
    }

    [[nodiscard]] Weight weight() const { return weight_; }

    /// A negative count puts things down.
    void add(ThingId thing, Count count) {
        if (luggage_) {
            luggage_->add(thing, count);
            weight_ = luggage_->packed().load;
            return;
        }
        const Weight change = saturating::multiply(count, weight_of(state_, thing));
        weight_ = std::max<Weight>(0, saturating::add(weight_, change));
    }

    /// How many of `wanted` the actor could then pick up, and stay within a load.
    [[nodiscard]] Count portable(ThingId thing, Count wanted, Weight limit) const {
        if (luggage_ && luggage_->can_stow(thing)) {
            return luggage_->pickup(thing, wanted, limit, slots_of(state_, actor_)).moved;
        }
        const Weight planned = weight_ - state_.load(actor_);
        return pickup_for(state_, actor_, saturating::subtract(limit, planned), thing, wanted).moved;
    }

private:
    const WorldState& state_;
    ActorId actor_;
    Weight weight_;
    std::optional<Luggage> luggage_;
};

}  // namespace steelyard
