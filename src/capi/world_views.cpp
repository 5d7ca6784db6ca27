// What a world shows of its places, things, mechanisms, characters and story.

#include <algorithm>

#include "capi/forward.hpp"
#include "world/world_state.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

sy_pile_list pile_list(Call<sy_world>& call, const std::vector<Pile>& piles) {
    const ResultWriter names = writer_of(call);
    return call.out().list(piles, [&](const Pile& pile) {
        return sy_pile{.thing = names.in_room(pile.thing),
                       .place = names.in_room(pile.spot.place),
                       .carrier = names.in_room(pile.spot.carrier),
                       .count = pile.count,
                       .each = call->world().weight_of(pile.thing),
                       .reserved = pile.spot.place ? call->world().reserved(pile.spot.place, pile.thing) : 0};
    });
}

const sy_positions* positions_of(Results& out, const World& world) {
    const Room& room = world.room();
    const IdRange<ActorId> actors = WorldState::of(world).actors();
    const auto column = [&](const auto& value_of) {
        const auto numbers = out.array<std::int32_t>((*actors.end()).index());
        for (const ActorId actor : actors) numbers[actor.index()] = value_of(actor);
        return sy_numbers{numbers.data(), static_cast<std::uint32_t>(numbers.size())};
    };
    const auto coordinate = [&](int Place::* axis) {
        return column([&](ActorId actor) {
            const PlaceId place = world.place_of(actor);
            return place ? room.place(place).*axis : 0;
        });
    };
    return out.keep(
        sy_positions{.x = coordinate(&Place::x),
                     .y = coordinate(&Place::y),
                     .place = column([&](ActorId actor) { return number_of(world.place_of(actor)); }),
                     .heading = column([&](ActorId actor) { return number_of(world.heading_of(actor)); }),
                     .busy_for = column([&](ActorId actor) {
                         return static_cast<std::int32_t>(std::min<Tick>(world.busy_for(actor), INT32_MAX));
                     })});
}

sy_actor_view actor_view(Call<sy_world>& call, ActorId who) {
    const World& now = call->world();
    const ResultWriter names = writer_of(call);
    const CarryRules rules = now.carry_rules(who);
    return {.id = number_of(who),
            .name = names.in_room(who),
            .called = call.out().text(now.called(who)),
            .template_name = names.in_cast(now.template_of(who)),
            .place = names.in_room(now.place_of(who)),
            .heading = names.in_room(now.heading_of(who)),
            .busy_for = now.busy_for(who),
            .load = now.load(who),
            .capacity = rules.capacity,
            .hard_limit = hard_limit(rules),
            .speed = now.speed(who).parts,
            .slots = now.slots(who),
            .slots_used = now.slots_used(who),
            .burden = code_of(now.burden(who)),
            .is_gone = flag_of(now.is_gone(who)),
            .generation = now.handle_of(who).generation.value_or(0)};
}

sy_status give_actor_view(Call<sy_world>& call, ActorId who, const sy_actor_view** view) {
    return call.give(view, [&] { return call.out().keep(actor_view(call, who)); });
}

sy_status give_ages(Call<sy_world>& call, Spot spot, sy_aged_pile_list* piles) {
    return call.give(piles, [&] {
        return call.out().list(call->world().ages(spot), [&](const AgedPile& pile) {
            return sy_aged_pile{
                .thing = writer_of(call).in_room(pile.thing), .count = pile.count, .age = pile.age};
        });
    });
}

}  // namespace

sy_status sy_world_events(sy_world* world, sy_game_event_list* events) {
    Call call(world);
    return call.give(events, [&] {
        const ResultWriter writer = writer_of(call);
        return call.out().list(call->world().events(),
                               [&](const Event& event) { return writer.event(event, call->world()); });
    });
}

sy_status sy_world_options(sy_world* world, const char* actor, sy_text_list* commands) {
    return ask(Call(world), commands, &World::options, NameOr{actor, the_player});
}

sy_status sy_world_get_calendar_start(sy_world* world, int64_t* tick) {
    return ask(Call(world), tick, &World::calendar_start);
}

sy_status sy_world_get_tick(sy_world* world, int64_t* tick) {
    return ask(Call(world), tick, &World::tick);
}

sy_status sy_world_get_status(sy_world* world, sy_world_status* status) {
    return ask(Call(world), status, &World::status);
}

sy_status sy_world_get_hash(sy_world* world, sy_hash* hash) {
    return ask(Call(world), hash, &World::hash);
}

sy_status sy_world_profile(sy_world* world, sy_system_work_list* systems) {
    return ask(Call(world), systems, &World::profile);
}

sy_status sy_world_positions(sy_world* world, const sy_positions** positions) {
    Call call(world);
    return call.give(positions, [&] { return positions_of(call.out(), call->world()); });
}

sy_status sy_world_actor(sy_world* world, const char* actor, const sy_actor_view** view) {
    Call call(world);
    return give_actor_view(call, id_named(call, NameOr{actor, the_player}), view);
}

sy_status sy_world_actor_by_id(sy_world* world, int32_t actor, const sy_actor_view** view) {
    Call call(world);
    return give_actor_view(call, from_c<ActorId>(call, actor), view);
}

sy_status sy_world_actors(sy_world* world, sy_actor_view_list* actors) {
    Call call(world);
    return call.give(actors, [&] {
        return call.out().list(call->world().actors(), [&](ActorId who) { return actor_view(call, who); });
    });
}

sy_status sy_world_capacity_parts(sy_world* world, const char* actor, sy_capacity_part_list* parts) {
    return ask(Call(world), parts, &World::capacity_parts, NameOr{actor, the_player});
}

sy_status sy_world_piles(sy_world* world, const char* place, sy_pile_list* piles) {
    Call call(world);
    const PlaceId id = id_named(call, NameOr{place, PlaceId{}});
    return call.give(piles, [&] {
        return pile_list(call, id ? call->world().piles(Spot::on(id)) : call->world().piles());
    });
}

sy_status sy_world_carried(sy_world* world, const char* actor, sy_pile_list* piles) {
    Call call(world);
    const ActorId who = id_named(call, NameOr{actor, the_player});
    return call.give(piles, [&] { return pile_list(call, call->world().piles(Spot::with(who))); });
}

sy_status sy_world_contents(sy_world* world, const char* container, const char* actor, sy_pile_list* piles) {
    Call call(world);
    const auto thing = id_named<ThingId>(call, container);
    const ActorId who = id_named(call, NameOr{actor, the_player});
    return call.give(piles, [&] { return pile_list(call, call->world().contents(thing, who)); });
}

sy_status sy_world_ages_lying(sy_world* world, const char* place, sy_aged_pile_list* piles) {
    Call call(world);
    return give_ages(call, Spot::on(id_named<PlaceId>(call, place)), piles);
}

sy_status sy_world_ages_carried(sy_world* world, const char* actor, sy_aged_pile_list* piles) {
    Call call(world);
    return give_ages(call, Spot::with(id_named(call, NameOr{actor, the_player})), piles);
}

sy_status sy_world_readout(sy_world* world, const char* scale, const sy_readout** readout) {
    return ask(Call(world), readout, &World::readout, scale);
}

sy_status sy_world_shares(sy_world* world, const char* scale, sy_share_list* shares) {
    Call call(world);
    const auto id = id_named<ScaleId>(call, scale);
    return call.give(shares, [&] {
        const ResultWriter names = writer_of(call);
        return call.out().list(call->world().readout(id).shares, [&](const Readout::Share& share) {
            return sy_share{.thing = names.in_room(share.thing),
                            .actor = names.in_room(share.actor),
                            .weight = share.weight,
                            .is_hidden = flag_of(share.is_hidden)};
        });
    });
}

sy_status sy_world_is_open(sy_world* world, const char* door, sy_bool* is_open) {
    return ask(Call(world), is_open, &World::is_open, door);
}

sy_status sy_world_is_free(sy_world* world, const char* place, sy_bool* is_free) {
    return ask(Call(world), is_free, &World::is_free, place);
}

sy_status sy_world_is_pit(sy_world* world, const char* place, sy_bool* is_pit) {
    return ask(Call(world), is_pit, &World::is_pit, place);
}

sy_status sy_world_is_walled(sy_world* world, const char* place, sy_bool* is_walled) {
    return ask(Call(world), is_walled, &World::is_walled, place);
}

sy_status sy_world_value(sy_world* world, const char* name, int64_t* value) {
    Call call(world);
    const auto found = call.named("var or signal", name, [&](const char* it) -> std::optional<std::int64_t> {
        if (const VarId var = call->room().find_var(it)) return call->world().value(var);
        if (const SignalId signal = call->room().find_signal(it)) return call->world().value(signal);
        return std::nullopt;
    });
    return call.give(value, [&] { return found.value_or(0); });
}

sy_status sy_world_questions(sy_world* world, sy_text_list* keys) {
    Call call(world);
    return call.give(keys, [&] { return call.out().list(call->world().questions(), std::identity{}); });
}

sy_status sy_world_answer_to(sy_world* world, const char* key, const char** answer) {
    Call call(world);
    const std::string_view question = call.text(key, "the key");
    return call.give(answer,
                     [&] { return call.out().text_or_null(call->world().answer_to(question).value_or("")); });
}

sy_status sy_world_objects(sy_world* world, sy_object_view_list* objects) {
    Call call(world);
    return call.give(objects, [&] {
        const ResultWriter names = writer_of(call);
        return call.out().list(call->world().objects(), [&](ObjectId id) {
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

sy_status sy_world_object_var(sy_world* world, const char* object, const char* name, int64_t* value) {
    Call call(world);
    const auto id = id_named<ObjectId>(call, object);
    const auto found =
        call.named("var of that object", name, [&](const char* it) { return call->world().var_of(id, it); });
    return call.give(value, [&] { return found.value_or(0); });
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
    return ask<Choice>(Call(world), choice, &World::why, actor, NameOr{offer, OfferId{}});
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
    return ask<Account>(Call(world), account, &World::why, name, NameOr{actor, ActorId{}});
}
