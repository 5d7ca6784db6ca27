#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_replay_read(sy_bytes bytes, sy_replay** replay) {
    Request request;
    const ByteView view = request.items(bytes, "the bytes' address");
    return request.make(replay, [&] { return hold_accepted<sy_replay>(request, {}, Replay::read(view)); });
}

sy_status sy_replay_get_first_tick(sy_replay* replay, int64_t* tick) {
    return ask(Call(replay), tick, &Replay::first_tick);
}

sy_status sy_replay_get_last_tick(sy_replay* replay, int64_t* tick) {
    return ask(Call(replay), tick, &Replay::last_tick);
}

sy_status sy_replay_get_is_from_earlier_version(sy_replay* replay, sy_bool* is_from_earlier_version) {
    return ask(Call(replay), is_from_earlier_version, &Replay::is_from_earlier_version);
}

sy_status sy_replay_key_frame_for(sy_replay* replay, int64_t tick, int64_t* key_frame) {
    return ask(Call(replay), key_frame, &Replay::key_frame_for, tick);
}

sy_status sy_replay_commands_of(sy_replay* replay, int64_t tick, sy_text_list* commands) {
    return ask(Call(replay), commands, &Replay::commands_of, tick);
}

sy_status sy_replay_world_at(sy_replay* replay, int64_t tick, sy_world** world) {
    Call call(replay);
    return call.make(
        world, [&] { return hold<sy_world>({}, std::make_unique<World>(call->replay.world_at(tick))); });
}

sy_status sy_replay_why(sy_replay* replay, const char* actor, int64_t tick, const char* offer,
                        const sy_choice** choice) {
    Call call(replay);
    const auto who = id_named<ActorId>(call, actor);
    const OfferId also = id_named(call, NameOr{offer, OfferId{}});
    return call.give(choice, [&] {
        const std::optional<Choice> made = call->replay.why(who, tick, also);
        return made ? writer_of(call).write(*made) : nullptr;
    });
}

sy_status sy_replay_why_event(sy_replay* replay, const char* name, int64_t tick, const sy_account** account) {
    Call call(replay);
    const auto event = id_named<StoryEventId>(call, name);
    return call.give(account, [&] {
        const std::optional<Account> given = call->replay.why(event, tick);
        return given ? writer_of(call).write(*given) : nullptr;
    });
}

sy_status sy_replay_verify(sy_replay* replay, const sy_divergence** divergence) {
    Call call(replay);
    return call.give(divergence, [&]() -> const sy_divergence* {
        const std::optional<Divergence> found = call->replay.verify();
        if (!found) return nullptr;
        return call.out().keep(
            sy_divergence{.tick = found->tick,
                          .compared_at = found->compared_at,
                          .differences = writer_of(call).write(found->differences),
                          .is_from_earlier_version = flag_of(found->is_from_earlier_version)});
    });
}
