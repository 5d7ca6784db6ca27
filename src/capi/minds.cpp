#include "capi/lookups.hpp"
#include "capi/writer.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

using MindsCall = Call<sy_minds>;

ActorId character_of(MindsCall& call, std::int32_t number) {
    const ActorId actor{static_cast<std::uint32_t>(number)};
    if (call && !call->minds.template_of(actor)) {
        call.fail(SY_UNKNOWN_NAME, "no character " + std::to_string(number));
    }
    return actor;
}

ObjectId object_of(MindsCall& call, std::int32_t number) {
    const ObjectId object{static_cast<std::uint32_t>(number)};
    if (call && !call->minds.kind_of(object)) {
        call.fail(SY_UNKNOWN_NAME, "no object " + std::to_string(number));
    }
    return object;
}

Cell cell_of(MindsCall& call, std::int32_t x, std::int32_t y) {
    if (call) {
        call.is_in_range(x, 0, call->extent.x - 1, "x");
        call.is_in_range(y, 0, call->extent.y - 1, "y");
    }
    return {x, y};
}

std::string_view var_named(MindsCall& call, const char* name) {
    return call.named("var", name, [&](const char* it) { return call->minds.value(it); }) ? name : "";
}

MindsOptions minds_options_of(Request& request, const sy_minds_options* options) {
    if (!request.has_optional(options, "the options")) return {};
    return {static_cast<Seed>(options->seed), static_cast<std::size_t>(options->characters),
            static_cast<std::size_t>(options->objects), options->width, options->height};
}

}  // namespace

sy_status sy_minds_options_init(sy_minds_options* options, uint32_t struct_size) {
    const MindsOptions usual;
    return Request::init(options, struct_size,
                         {.characters = static_cast<std::int32_t>(usual.characters),
                          .objects = static_cast<std::int32_t>(usual.objects),
                          .width = usual.width,
                          .height = usual.height});
}

sy_status sy_minds_create(sy_cast* cast, const sy_minds_options* options, sy_walking_time walking_time,
                          void* user, const sy_allocator* allocator, sy_minds** minds) {
    Request request;
    const auto held = request.share(cast);
    MindsOptions chosen = minds_options_of(request, options);
    if (walking_time != nullptr) {
        chosen.walking_time = [walking_time, user](ActorId actor, Cell from, Cell to) {
            const Tick ticks = walking_time(user, number_of(actor), from.x, from.y, to.x, to.y);
            return ticks >= 0 ? std::optional(ticks) : std::nullopt;
        };
    }
    const SharedMemory memory = request.memory(allocator);
    return request.make(minds, [&] {
        return hold_accepted<sy_minds>(request, memory,
                                       Minds::create(held->cast, chosen, resource_of(memory)), held->cast,
                                       Cell{chosen.width, chosen.height});
    });
}

sy_status sy_minds_step(sy_minds* minds, sy_game_event_list* events) {
    Call call(minds);
    return call.give(events, [&] {
        const Writer writer(call.out(), call->cast);
        return call.out().list(call->minds.step(),
                               [&](const MindEvent& event) { return writer.event(event); });
    });
}

sy_status sy_minds_add_character(sy_minds* minds, const char* template_name, int32_t x, int32_t y,
                                 int32_t* character) {
    Call call(minds);
    const TemplateId id = find_in(call, &Cast::find_template, "template", template_name);
    const Cell cell = cell_of(call, x, y);
    return call.give(character, [&] {
        const ActorId added = call->minds.add_character(id, cell);
        call.require(static_cast<bool>(added), "there are as many characters as the options allow",
                     SY_REFUSED);
        return number_of(added);
    });
}

sy_status sy_minds_remove_character(sy_minds* minds, int32_t character) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.run([&] { call->minds.remove(actor); });
}

sy_status sy_minds_move_character(sy_minds* minds, int32_t character, int32_t x, int32_t y) {
    return sy_minds_move_crowd(minds, {&character, 1}, {&x, 1}, {&y, 1});
}

sy_status sy_minds_move_crowd(sy_minds* minds, sy_numbers characters, sy_numbers x, sy_numbers y) {
    Call call(minds);
    call.require(x.count == characters.count && y.count == characters.count,
                 "the three lists differ in length");
    const auto who = call.items(characters, "the list of characters");
    const auto xs = call.items(x, "the list of x");
    const auto ys = call.items(y, "the list of y");
    // All are checked before any moves.
    for (const bool moves : {false, true}) {
        for (std::size_t index = 0; call && index < who.size(); ++index) {
            const ActorId actor = character_of(call, who[index]);
            const Cell cell = cell_of(call, xs[index], ys[index]);
            if (moves) call->minds.move(actor, cell);
        }
    }
    return call.status();
}

sy_status sy_minds_arrive(sy_minds* minds, int32_t character, sy_bool* was_wanted) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.give(was_wanted, [&] { return flag_of(call->minds.arrive(actor)); });
}

sy_status sy_minds_give_up(sy_minds* minds, int32_t character, sy_bool* was_wanted) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.give(was_wanted, [&] { return flag_of(call->minds.give_up(actor)); });
}

sy_status sy_minds_interrupt(sy_minds* minds, int32_t character) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.run([&] { call->minds.interrupt(actor); });
}

sy_status sy_minds_set_need(sy_minds* minds, int32_t character, const char* need, sy_fraction level) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const NeedId id = find_in(call, &Cast::find_need, "need", need);
    return call.run([&] { call->minds.set_need(actor, id, {level}); });
}

sy_status sy_minds_place(sy_minds* minds, const char* kind, int32_t x, int32_t y, int32_t* object) {
    Call call(minds);
    const KindId id = find_in(call, &Cast::find_kind, "kind of object", kind);
    const Cell cell = cell_of(call, x, y);
    return call.give(object, [&] {
        const ObjectId placed = call->minds.place(id, cell);
        call.require(static_cast<bool>(placed), "there are as many objects as the options allow", SY_REFUSED);
        return number_of(placed);
    });
}

sy_status sy_minds_move_object(sy_minds* minds, int32_t object, int32_t x, int32_t y) {
    Call call(minds);
    const ObjectId id = object_of(call, object);
    const Cell cell = cell_of(call, x, y);
    return call.run([&] { call->minds.move(id, cell); });
}

sy_status sy_minds_set_broken(sy_minds* minds, int32_t object, sy_bool is_broken) {
    Call call(minds);
    const ObjectId id = object_of(call, object);
    return call.run([&] { call->minds.set_broken(id, is_broken != 0); });
}

sy_status sy_minds_remove_object(sy_minds* minds, int32_t object) {
    Call call(minds);
    const ObjectId id = object_of(call, object);
    return call.run([&] { call->minds.remove(id); });
}

sy_status sy_minds_set_fastest_pace(sy_minds* minds, sy_fraction ticks_per_cell) {
    Call call(minds);
    call.is_in_range(ticks_per_cell, 0, Minds::slowest_pace.parts, "the pace");
    return call.run([&] { call->minds.set_fastest_pace({ticks_per_cell}); });
}

sy_status sy_minds_set_value(sy_minds* minds, const char* name, int64_t value) {
    Call call(minds);
    const std::string_view var = var_named(call, name);
    return call.run([&] { call->minds.set_value(var, value); });
}

sy_status sy_minds_value(sy_minds* minds, const char* name, int64_t* value) {
    Call call(minds);
    const std::string_view var = var_named(call, name);
    return call.give(value, [&] { return call->minds.value(var).value_or(0); });
}

sy_status sy_minds_get_tick(sy_minds* minds, int64_t* tick) {
    Call call(minds);
    return call.give(tick, [&] { return call->minds.tick(); });
}

sy_status sy_minds_get_hash(sy_minds* minds, sy_hash* hash) {
    Call call(minds);
    return call.give(hash, [&] { return call->minds.hash(); });
}

sy_status sy_minds_need(sy_minds* minds, int32_t character, const char* need, sy_fraction* level) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const NeedId id = find_in(call, &Cast::find_need, "need", need);
    return call.give(level, [&] { return call->minds.need(actor, id).parts; });
}

sy_status sy_minds_has_trait(sy_minds* minds, int32_t character, const char* trait, sy_bool* has_it) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const TraitId id = find_in(call, &Cast::find_trait, "trait", trait);
    return call.give(has_it, [&] { return flag_of(call->minds.has_trait(actor, id)); });
}

sy_status sy_minds_task(sy_minds* minds, int32_t character, const sy_task_view** task) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.give(task, [&] { return Writer(call.out(), call->cast).task(call->minds.task(actor)); });
}

sy_status sy_minds_is_gone(sy_minds* minds, int32_t character, sy_bool* is_gone) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    return call.give(is_gone, [&] { return flag_of(call->minds.is_gone(actor)); });
}

sy_status sy_minds_is_broken(sy_minds* minds, int32_t object, sy_bool* is_broken) {
    Call call(minds);
    const ObjectId id = object_of(call, object);
    return call.give(is_broken, [&] { return flag_of(call->minds.is_broken(id)); });
}

sy_status sy_minds_stat(sy_minds* minds, int32_t character, const char* stat, int64_t* value) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const StatId id = find_in(call, &Cast::find_stat, "stat", stat);
    return call.give(value, [&] { return call->minds.stat(actor, id); });
}

sy_status sy_minds_relation(sy_minds* minds, int32_t character, const char* relation, int32_t toward,
                            int64_t* value) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const RelationId id = find_in(call, &Cast::find_relation, "relation", relation);
    const ActorId other = character_of(call, toward);
    return call.give(value, [&] { return call->minds.relation(actor, id, other); });
}

sy_status sy_minds_recall(sy_minds* minds, int32_t character, sy_text_list tags,
                          sy_recollection_list* memories) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const std::vector<std::string> wanted = call.texts(tags, "a tag");
    return call.give(
        memories, [&] { return Writer(call.out(), call->cast).memories(call->minds.recall(actor, wanted)); });
}

sy_status sy_minds_why(sy_minds* minds, int32_t character, const char* offer, const sy_choice** choice) {
    Call call(minds);
    const ActorId actor = character_of(call, character);
    const OfferId also = offer_or_none(call, offer);
    return call.give(choice,
                     [&] { return Writer(call.out(), call->cast).choice(call->minds.why(actor, also)); });
}

sy_status sy_minds_profile(sy_minds* minds, sy_system_work_list* systems) {
    Call call(minds);
    return call.give(systems, [&] { return Writer(call.out(), call->cast).profile(call->minds.profile()); });
}

sy_status sy_minds_save(sy_minds* minds, sy_bytes* save) {
    Call call(minds);
    return call.give_bytes(save, [&] { return call->minds.save(); });
}

sy_status sy_minds_restore(sy_minds* minds, sy_bytes save) {
    Call call(minds);
    return call.take_bytes(save, [&](ByteView bytes) { return call->minds.restore(bytes); });
}
