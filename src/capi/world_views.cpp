// What a world shows of its places, things and mechanisms.

#include <algorithm>

#include "capi/catalog.hpp"
#include "capi/lookups.hpp"
#include "capi/writer.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

sy_pile_list pile_list(Call<sy_world>& call, const std::vector<Pile>& piles) {
    const Writer names(call.out(), call->room());
    return call.out().list(piles, [&](const Pile& pile) {
        return sy_pile{.thing = names.in_room(pile.thing),
                       .place = names.in_room(pile.spot.place),
                       .carrier = names.in_room(pile.spot.carrier),
                       .count = pile.count,
                       .each = call->world().weight_of(pile.thing)};
    });
}

const sy_positions* positions_of(Results& out, const World& world) {
    const Room& room = world.room();
    const auto column = [&](const auto& value_of) {
        const auto numbers = out.array<std::int32_t>((*room.actors().end()).index());
        for (const ActorId actor : room.actors()) numbers[actor.index()] = value_of(actor);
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

sy_status ask_of_place(Call<sy_world>& call, const char* place, bool (World::*ask)(PlaceId) const,
                       sy_bool* answer) {
    const PlaceId id = find_in(call, &Room::find_place, "place", place);
    return call.give(answer, [&] { return flag_of((call->world().*ask)(id)); });
}

}  // namespace

sy_status sy_world_events(sy_world* world, sy_game_event_list* events) {
    Call call(world);
    return call.give(events, [&] {
        const Writer writer(call.out(), call->room());
        return call.out().list(call->world().events(),
                               [&](const Event& event) { return writer.event(event, call->world()); });
    });
}

sy_status sy_world_options(sy_world* world, const char* actor, sy_text_list* commands) {
    Call call(world);
    const ActorId who = actor_or_first(call, actor);
    return call.give(commands,
                     [&] { return Writer(call.out(), call->room()).commands(call->world().options(who)); });
}

sy_status sy_world_get_calendar_start(sy_world* world, int64_t* tick) {
    Call call(world);
    return call.give(tick, [&] { return call->world().calendar_start(); });
}

sy_status sy_world_get_tick(sy_world* world, int64_t* tick) {
    Call call(world);
    return call.give(tick, [&] { return call->world().tick(); });
}

sy_status sy_world_get_status(sy_world* world, sy_world_status* status) {
    Call call(world);
    return call.give(status, [&] { return code_of(call->world().status()); });
}

sy_status sy_world_get_hash(sy_world* world, sy_hash* hash) {
    Call call(world);
    return call.give(hash, [&] { return call->world().hash(); });
}

sy_status sy_world_profile(sy_world* world, sy_system_work_list* systems) {
    Call call(world);
    return call.give(systems,
                     [&] { return Writer(call.out(), call->room()).profile(call->world().profile()); });
}

sy_status sy_world_positions(sy_world* world, const sy_positions** positions) {
    Call call(world);
    return call.give(positions, [&] { return positions_of(call.out(), call->world()); });
}

sy_status sy_world_actor(sy_world* world, const char* actor, const sy_actor_view** view) {
    Call call(world);
    const ActorId who = actor_or_first(call, actor);
    return call.give(view, [&] {
        const World& now = call->world();
        const Writer names(call.out(), now.room());
        const CarryRules rules = now.carry_rules(who);
        return call.out().keep(sy_actor_view{.id = number_of(who),
                                             .name = names.in_room(who),
                                             .called = call.out().text(now.room().called(who)),
                                             .template_name = names.in_cast(now.room().template_of(who)),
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
                                             .is_gone = flag_of(now.is_gone(who))});
    });
}

sy_status sy_world_capacity_parts(sy_world* world, const char* actor, sy_capacity_part_list* parts) {
    Call call(world);
    const ActorId who = actor_or_first(call, actor);
    return call.give(parts, [&] { return list_of(call.out(), call->world().capacity_parts(who)); });
}

sy_status sy_world_piles(sy_world* world, const char* place, sy_pile_list* piles) {
    Call call(world);
    const PlaceId id = place != nullptr ? find_in(call, &Room::find_place, "place", place) : PlaceId{};
    return call.give(piles, [&] {
        return pile_list(call, id ? call->world().piles(Spot::on(id)) : call->world().piles());
    });
}

sy_status sy_world_carried(sy_world* world, const char* actor, sy_pile_list* piles) {
    Call call(world);
    const ActorId who = actor_or_first(call, actor);
    return call.give(piles, [&] { return pile_list(call, call->world().piles(Spot::with(who))); });
}

sy_status sy_world_readout(sy_world* world, const char* scale, const sy_readout** readout) {
    Call call(world);
    const ScaleId id = find_in(call, &Room::find_scale, "scale", scale);
    return call.give(readout, [&] {
        const Readout now = call->world().readout(id);
        return call.out().keep(sy_readout{.is_on = flag_of(now.is_on),
                                          .left = now.load.left,
                                          .right = now.load.right,
                                          .text = call.out().text(now.text),
                                          .state_hash = now.state_hash,
                                          .zone = code_of(now.zone),
                                          .level = now.level.parts,
                                          .tilt = now.tilt.parts});
    });
}

sy_status sy_world_shares(sy_world* world, const char* scale, sy_share_list* shares) {
    Call call(world);
    const ScaleId id = find_in(call, &Room::find_scale, "scale", scale);
    return call.give(shares, [&] {
        const Writer names(call.out(), call->room());
        return call.out().list(call->world().readout(id).shares, [&](const Readout::Share& share) {
            return sy_share{.thing = names.in_room(share.thing),
                            .actor = names.in_room(share.actor),
                            .weight = share.weight,
                            .is_hidden = flag_of(share.is_hidden)};
        });
    });
}

sy_status sy_world_is_open(sy_world* world, const char* door, sy_bool* is_open) {
    Call call(world);
    const DoorId id = find_in(call, &Room::find_door, "door", door);
    return call.give(is_open, [&] { return flag_of(call->world().is_open(id)); });
}

sy_status sy_world_is_free(sy_world* world, const char* place, sy_bool* is_free) {
    Call call(world);
    return ask_of_place(call, place, &World::is_free, is_free);
}

sy_status sy_world_is_pit(sy_world* world, const char* place, sy_bool* is_pit) {
    Call call(world);
    return ask_of_place(call, place, &World::is_pit, is_pit);
}

sy_status sy_world_is_walled(sy_world* world, const char* place, sy_bool* is_walled) {
    Call call(world);
    return ask_of_place(call, place, &World::is_walled, is_walled);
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
