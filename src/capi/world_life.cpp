// What a world shows of its characters, its objects and its story.

#include "capi/lookups.hpp"
#include "capi/writer.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_world_objects(sy_world* world, sy_object_view_list* objects) {
    Call call(world);
    return call.give(objects, [&] {
        const Writer names(call.out(), call->room());
        std::vector<ObjectId> present;
        for (const ObjectId id : call->room().objects()) {
            if (call->world().object(id).kind) present.push_back(id);
        }
        return call.out().list(present, [&](ObjectId id) {
            const auto [kind, place, is_broken] = call->world().object(id);
            return sy_object_view{.id = number_of(id),
                                  .name = names.in_room(id),
                                  .kind = names.in_cast(kind),
                                  .place = names.in_room(place),
                                  .is_broken = flag_of(is_broken)};
        });
    });
}

sy_status sy_world_need(sy_world* world, const char* actor, const char* need, sy_fraction* level) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const NeedId id = find_in(call, &Cast::find_need, "need", need);
    return call.give(level, [&] { return call->world().need(who, id).parts; });
}

sy_status sy_world_has_trait(sy_world* world, const char* actor, const char* trait, sy_bool* has_it) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const TraitId id = find_in(call, &Cast::find_trait, "trait", trait);
    return call.give(has_it, [&] { return flag_of(call->world().has_trait(who, id)); });
}

sy_status sy_world_task(sy_world* world, const char* actor, const sy_task_view** task) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    return call.give(task, [&] { return Writer(call.out(), call->room()).task(call->world().task(who)); });
}

sy_status sy_world_stat(sy_world* world, const char* actor, const char* stat, int64_t* value) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const StatId id = find_in(call, &Cast::find_stat, "stat", stat);
    return call.give(value, [&] { return call->world().stat(who, id); });
}

sy_status sy_world_relation(sy_world* world, const char* actor, const char* relation, const char* toward,
                            int64_t* value) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const RelationId id = find_in(call, &Cast::find_relation, "relation", relation);
    const ActorId other = actor_named(call, toward);
    return call.give(value, [&] { return call->world().relation(who, id, other); });
}

sy_status sy_world_recall(sy_world* world, const char* actor, sy_text_list tags,
                          sy_recollection_list* memories) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const std::vector<std::string> wanted = call.texts(tags, "a tag");
    return call.give(memories, [&] {
        return Writer(call.out(), call->room()).memories(call->world().recall(who, wanted));
    });
}

sy_status sy_world_why(sy_world* world, const char* actor, const char* offer, const sy_choice** choice) {
    Call call(world);
    const ActorId who = actor_named(call, actor);
    const OfferId also = offer_or_none(call, offer);
    return call.give(choice,
                     [&] { return Writer(call.out(), call->room()).choice(call->world().why(who, also)); });
}

sy_status sy_world_prompts(sy_world* world, const char* actor, sy_prompt_list* prompts) {
    Call call(world);
    const ActorId who = actor_or_first(call, actor);
    return call.give(
        prompts, [&] { return Writer(call.out(), call->room()).prompts(call->world().prompts(who), who); });
}

sy_status sy_world_meters(sy_world* world, sy_meter_list* meters) {
    Call call(world);
    return call.give(meters, [&] {
        return call.out().list(call->world().meters(), [&](const Meter& meter) {
            return sy_meter{.name = call.out().name_or_null(call->room(), meter.var),
                            .value = meter.value,
                            .min = meter.min,
                            .max = meter.max,
                            .ending = call.out().text_or_null(meter.ending)};
        });
    });
}

sy_status sy_world_why_event(sy_world* world, const char* name, const char* actor,
                             const sy_account** account) {
    Call call(world);
    const StoryEventId event = find_in(call, &Room::find_story_event, "story event", name);
    const ActorId who = actor != nullptr ? actor_named(call, actor) : ActorId{};
    return call.give(account,
                     [&] { return Writer(call.out(), call->room()).account(call->world().why(event, who)); });
}
