// What a `World` says of its characters and its objects.

#include "minds/society/memories.hpp"
#include "minds/society/relations.hpp"
#include "world/systems/minds/host.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard {

Fraction World::need(ActorId actor, NeedId need) const {
    return view_of(*state_).level(actor, need, tick());
}

bool World::has_trait(ActorId actor, TraitId trait) const {
    return view_of(*state_).has_trait(actor, trait);
}

Task World::task(ActorId actor) const {
    return state_->is_character(actor) ? view_of(*state_).task(actor) : Task{};
}

ObjectView World::object(ObjectId object) const {
    const minds::View& view = view_of(*state_);
    if (!has(object)) return {.generation = view.fields.objects.generation(view.store, object)};
    return {view.kind(object), PlaceId{view.location(object).index()}, view.is_broken(object),
            view.fields.objects.generation(view.store, object)};
}

std::optional<std::int64_t> World::var_of(ObjectId object, std::string_view name) const {
    if (!has(object)) return std::nullopt;
    const minds::View& view = view_of(*state_);
    const std::size_t prefix = view.cast.kinds[view.kind(object)].name.size() + 1;
    for (const minds::ObjectVarId var : view.cast.vars_of[view.kind(object)]) {
        const std::string_view whole = view.cast.object_vars[var].name;
        if (whole.substr(std::min(prefix, whole.size())) == name) return view.value(object, var);
    }
    return std::nullopt;
}

Choice World::why(ActorId actor, OfferId also) const {
    if (!state_->is_character(actor)) return {actor, tick()};
    if (CastData::of(room_.cast()).looks_ahead()) {
        WorldState copy(*state_, std::nullopt, std::pmr::get_default_resource());
        return WorldMindHost(copy).task_runner().explain(actor, also);
    }
    // Space of its own, so that it is as safe on many threads as any other view.
    RouteWorkspace space(std::pmr::get_default_resource());
    WorldMindQueries routes(*state_, space);
    return minds::Chooser(std::pmr::get_default_resource()).explain(view_of(*state_), routes, actor, also);
}

bool World::is_gone(ActorId actor) const {
    return state_->is_character(actor) ? view_of(*state_).is_gone(actor) : !state_->has_actor(actor);
}

std::int64_t World::stat(ActorId actor, StatId stat) const {
    return view_of(*state_).stat(actor, stat);
}

std::int64_t World::relation(ActorId actor, RelationId relation, ActorId toward) const {
    return relation_of(view_of(*state_), WorldStoryQueries(*state_).view().mind_queries, actor, relation,
                       toward);
}

std::vector<Recollection> World::recall(ActorId actor, std::span<const std::string> tags) const {
    if (!state_->is_character(actor)) return {};
    return minds::recall(view_of(*state_), WorldStoryQueries(*state_).view().mind_queries, actor, tags);
}

PlaceId World::heading_of(ActorId actor) const {
    if (!state_->is_character(actor)) return state_->heading_of(actor);
    return referent<PlaceId>(state_->store().get(state_->system<MindSystem>().stride, actor));
}

Tick World::busy_for(ActorId actor) const {
    if (!state_->is_character(actor)) return state_->busy_for(actor);
    return std::max<Tick>(0, state_->store().get(state_->system<MindSystem>().fields.until, actor) - tick());
}

}  // namespace steelyard
