// What a `World` says of its characters and objects.

#include "world/life/life.hpp"

namespace steelyard {

Fraction World::need(ActorId actor, NeedId need) const {
    return view_of(*state_).level(actor, need, tick());
}

bool World::has_trait(ActorId actor, TraitId trait) const {
    return view_of(*state_).has_trait(actor, trait);
}

Task World::task(ActorId actor) const {
    return room_.template_of(actor) ? view_of(*state_).task(actor) : Task{};
}

ObjectView World::object(ObjectId object) const {
    const minds::View view = view_of(*state_);
    return {view.kind(object), PlaceId{view.location(object).index()}, view.is_broken(object)};
}

Choice World::why(ActorId actor, OfferId also) const {
    if (!room_.template_of(actor)) return {actor, tick()};
    // Space of its own, so that it is as safe on many threads as any other view.
    OutlookSpace space(std::pmr::get_default_resource());
    Outlook outlook(*state_, space);
    return minds::Chooser(std::pmr::get_default_resource()).explain(view_of(*state_), outlook, actor, also);
}

PlaceId World::heading_of(ActorId actor) const {
    if (!room_.template_of(actor)) return state_->heading_of(actor);
    return referent<PlaceId>(state_->store().get(state_->life().stride, actor));
}

Tick World::busy_for(ActorId actor) const {
    if (!room_.template_of(actor)) return state_->busy_for(actor);
    return std::max<Tick>(0, state_->store().get(state_->life().minds.until, actor) - tick());
}

}  // namespace steelyard
