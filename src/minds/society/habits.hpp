#pragma once

#include "minds/view.hpp"

// What experience does to an offer's worth.
namespace steelyard::minds {

/// Freshness is halved for each time within `recovery` that the actor has made the move toward the other.
[[nodiscard]] Fraction freshness_of(const View& view, Tick now, ActorId actor, OfferId move, ActorId other);
void note_move_made(Store& store, const View& view, Tick now, ActorId actor, OfferId move, ActorId other);

/// The share of what an offer advertises that the actor has learnt to expect.
[[nodiscard]] Fraction trust_in(const View& view, Tick now, ActorId actor, OfferId offer);
/// Counts what a step has delivered toward what the task in hand advertised.
void note_payment(Store& store, const View& view, ActorId actor, NeedId need, std::int64_t points);
/// Updates the trust in an offer. Call this when its task finishes.
void learn_from_task(Store& store, const View& view, Tick now, ActorId actor);

}  // namespace steelyard::minds
