// What a world shows of its characters, its objects and its story.

#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_world_objects(sy_world* world, sy_object_view_list* objects) {
    Call call(world);
    return call.give(objects, [&] {
        const ResultWriter names = writer_of(call);
        std::vector<ObjectId> present;
        for (const ObjectId id : call->room().objects()) {
            if (call->world().object(id).kind) present.push_back(id);
        }
        return call.out().list(present, [&](ObjectId id) {
            const auto [kind, place, is_broken, generation] = call->world().object(id);
            return sy_object_view{.id = number_of(id),
                                  .name = names.in_room(id),
                                  .kind = names.in_cast(kind),
                                  .place = names.in_room(place),
                                  .is_broken = flag_of(is_broken),
                                  .generation = generation};
        });
    });
}

sy_status sy_world_need(sy_world* world, const char* actor, const char* need, sy_fraction* level) {
    return ask(Call(world), level, &World::need, actor, need);
}

sy_status sy_world_has_trait(sy_world* world, const char* actor, const char* trait, sy_bool* has_it) {
    return ask(Call(world), has_it, &World::has_trait, actor, trait);
}

sy_status sy_world_task(sy_world* world, const char* actor, const sy_task_view** task) {
    return ask(Call(world), task, &World::task, actor);
}

sy_status sy_world_stat(sy_world* world, const char* actor, const char* stat, int64_t* value) {
    return ask(Call(world), value, &World::stat, actor, stat);
}

sy_status sy_world_relation(sy_world* world, const char* actor, const char* relation, const char* toward,
                            int64_t* value) {
    return ask(Call(world), value, &World::relation, actor, relation, toward);
}

sy_status sy_world_recall(sy_world* world, const char* actor, sy_text_list tags,
                          sy_recollection_list* memories) {
    return ask(Call(world), memories, &World::recall, actor, tags);
}

sy_status sy_world_why(sy_world* world, const char* actor, const char* offer, const sy_choice** choice) {
    Call call(world);
    const auto who = id_named<ActorId>(call, actor);
    const OfferId also = id_named(call, NameOr{offer, OfferId{}});
    return call.give(choice, [&] { return writer_of(call).write(call->world().why(who, also)); });
}

sy_status sy_world_prompts(sy_world* world, const char* actor, sy_prompt_list* prompts) {
    Call call(world);
    const ActorId who = id_named(call, NameOr{actor, the_player});
    return call.give(prompts, [&] { return writer_of(call).prompts(call->world().prompts(who), who); });
}

sy_status sy_world_meters(sy_world* world, sy_meter_list* meters) {
    return ask(Call(world), meters, &World::meters);
}

sy_status sy_world_why_event(sy_world* world, const char* name, const char* actor,
                             const sy_account** account) {
    Call call(world);
    const auto event = id_named<StoryEventId>(call, name);
    const ActorId who = id_named(call, NameOr{actor, ActorId{}});
    return call.give(account, [&] { return writer_of(call).write(call->world().why(event, who)); });
}
