#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

Cell cell_of(Call<sy_minds>& call, std::int32_t x, std::int32_t y) {
    if (call) {
        call.is_in_range(x, 0, call->extent.x - 1, "x");
        call.is_in_range(y, 0, call->extent.y - 1, "y");
    }
    return {x, y};
}

std::string_view var_named(Call<sy_minds>& call, const char* name) {
    return call.named("var", name, [&](const char* it) { return call->minds.value(it); }) ? name : "";
}

template <class RowId>
sy_status generation_of(sy_minds* minds, std::int32_t id, std::int64_t* generation) {
    Call call(minds);
    call.is_in_range(id, 0, INT32_MAX, "the id");
    return call.give(generation, [&] { return call->minds.generation(RowId{static_cast<std::size_t>(id)}); });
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
        const ResultWriter writer = writer_of(call);
        return call.out().list(call->minds.step(),
                               [&](const MindEvent& event) { return writer.event(event); });
    });
}

sy_status sy_minds_add_character(sy_minds* minds, const char* template_name, int32_t x, int32_t y,
                                 int32_t* character) {
    Call call(minds);
    const auto id = id_named<TemplateId>(call, template_name);
    const Cell cell = cell_of(call, x, y);
    return call.give(character, [&] {
        const ActorId added = call->minds.add_character(id, cell);
        call.require(static_cast<bool>(added), "there are as many characters as the options allow",
                     SY_REFUSED);
        return number_of(added);
    });
}

sy_status sy_minds_remove_character(sy_minds* minds, int32_t character) {
    return tell<bool, Minds, ActorId>(Call(minds), &Minds::remove, character);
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
            const auto actor = from_c<ActorId>(call, who[index]);
            const Cell cell = cell_of(call, xs[index], ys[index]);
            if (moves) call->minds.move(actor, cell);
        }
    }
    return call.status();
}

sy_status sy_minds_arrive(sy_minds* minds, int32_t character, sy_bool* was_wanted) {
    return ask(Call(minds), was_wanted, &Minds::arrive, character);
}

sy_status sy_minds_give_up(sy_minds* minds, int32_t character, sy_bool* was_wanted) {
    return ask(Call(minds), was_wanted, &Minds::give_up, character);
}

sy_status sy_minds_interrupt(sy_minds* minds, int32_t character) {
    return tell(Call(minds), &Minds::interrupt, character);
}

sy_status sy_minds_set_need(sy_minds* minds, int32_t character, const char* need, sy_fraction level) {
    return tell(Call(minds), &Minds::set_need, character, need, Fraction{level});
}

sy_status sy_minds_place(sy_minds* minds, const char* kind, int32_t x, int32_t y, int32_t* object) {
    Call call(minds);
    const auto id = id_named<KindId>(call, kind);
    const Cell cell = cell_of(call, x, y);
    return call.give(object, [&] {
        const ObjectId placed = call->minds.place(id, cell);
        call.require(static_cast<bool>(placed), "there are as many objects as the options allow", SY_REFUSED);
        return number_of(placed);
    });
}

sy_status sy_minds_move_object(sy_minds* minds, int32_t object, int32_t x, int32_t y) {
    Call call(minds);
    const auto id = from_c<ObjectId>(call, object);
    const Cell cell = cell_of(call, x, y);
    return call.run([&] { call->minds.move(id, cell); });
}

sy_status sy_minds_set_broken(sy_minds* minds, int32_t object, sy_bool is_broken) {
    return tell(Call(minds), &Minds::set_broken, object, is_broken != 0);
}

sy_status sy_minds_remove_object(sy_minds* minds, int32_t object) {
    return tell<bool, Minds, ObjectId>(Call(minds), &Minds::remove, object);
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
    return ask(Call(minds), tick, &Minds::tick);
}

sy_status sy_minds_get_hash(sy_minds* minds, sy_hash* hash) {
    return ask(Call(minds), hash, &Minds::hash);
}

sy_status sy_minds_need(sy_minds* minds, int32_t character, const char* need, sy_fraction* level) {
    return ask(Call(minds), level, &Minds::need, character, need);
}

sy_status sy_minds_has_trait(sy_minds* minds, int32_t character, const char* trait, sy_bool* has_it) {
    return ask(Call(minds), has_it, &Minds::has_trait, character, trait);
}

sy_status sy_minds_task(sy_minds* minds, int32_t character, const sy_task_view** task) {
    return ask(Call(minds), task, &Minds::task, character);
}

sy_status sy_minds_is_gone(sy_minds* minds, int32_t character, sy_bool* is_gone) {
    return ask(Call(minds), is_gone, &Minds::is_gone, character);
}

sy_status sy_minds_is_broken(sy_minds* minds, int32_t object, sy_bool* is_broken) {
    return ask(Call(minds), is_broken, &Minds::is_broken, object);
}

sy_status sy_minds_character_generation(sy_minds* minds, int32_t character, int64_t* generation) {
    return generation_of<ActorId>(minds, character, generation);
}

sy_status sy_minds_object_generation(sy_minds* minds, int32_t object, int64_t* generation) {
    return generation_of<ObjectId>(minds, object, generation);
}

sy_status sy_minds_stat(sy_minds* minds, int32_t character, const char* stat, int64_t* value) {
    return ask(Call(minds), value, &Minds::stat, character, stat);
}

sy_status sy_minds_relation(sy_minds* minds, int32_t character, const char* relation, int32_t toward,
                            int64_t* value) {
    return ask(Call(minds), value, &Minds::relation, character, relation, toward);
}

sy_status sy_minds_recall(sy_minds* minds, int32_t character, sy_text_list tags,
                          sy_recollection_list* memories) {
    return ask(Call(minds), memories, &Minds::recall, character, tags);
}

sy_status sy_minds_why(sy_minds* minds, int32_t character, const char* offer, const sy_choice** choice) {
    return ask(Call(minds), choice, &Minds::why, character, NameOr{offer, OfferId{}});
}

sy_status sy_minds_profile(sy_minds* minds, sy_system_work_list* systems) {
    return ask(Call(minds), systems, &Minds::profile);
}

sy_status sy_minds_save(sy_minds* minds, sy_bytes* save) {
    return ask(Call(minds), save, &Minds::save);
}

sy_status sy_minds_restore(sy_minds* minds, sy_bytes save) {
    return tell(Call(minds), &Minds::restore, save);
}
