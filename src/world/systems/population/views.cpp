// What a `World` says of who and what is in it.

#include "world/roster_names.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard {

std::vector<ActorId> World::actors() const {
    std::vector<ActorId> all;
    for (const ActorId actor : state_->actors()) {
        if (has(actor)) all.push_back(actor);
    }
    return all;
}

std::vector<ObjectId> World::objects() const {
    std::vector<ObjectId> all;
    for (const ObjectId object :
         state_->data().is_world ? view_of(*state_).objects() : IdRange<ObjectId>(0)) {
        if (has(object)) all.push_back(object);
    }
    return all;
}

bool World::has(ActorId actor) const {
    return state_->is_character(actor) ? !view_of(*state_).is_removed(actor) : state_->has_actor(actor);
}

bool World::has(ObjectId object) const {
    return state_->data().is_world && view_of(*state_).fields.objects.is_alive(state_->store(), object);
}

Handle<ActorId> World::handle_of(ActorId actor) const {
    return {actor, state_->actor_pool().generation(state_->store(), actor)};
}

Handle<ObjectId> World::handle_of(ObjectId object) const {
    return {object, view_of(*state_).fields.objects.generation(state_->store(), object)};
}

std::string World::name_of(ActorId actor) const {
    return steelyard::name_of(room_, actor);
}

std::string World::name_of(ObjectId object) const {
    return steelyard::name_of(room_, object);
}

ActorId World::find_actor(std::string_view name) const {
    const ActorId actor = actor_named(room_, name);
    return actor < *state_->actors().end() ? actor : ActorId{};
}

ObjectId World::find_object(std::string_view name) const {
    const ObjectId object = object_named(room_, name);
    return object && object < *view_of(*state_).objects().end() ? object : ObjectId{};
}

std::string World::called(ActorId actor) const {
    return state_->is_character(actor) ? WorldStoryQueries(*state_).view().mind_queries.name_of(actor)
                                       : name_of(actor);
}

TemplateId World::template_of(ActorId actor) const {
    return state_->is_character(actor) ? view_of(*state_).template_of(actor) : TemplateId{};
}

}  // namespace steelyard
