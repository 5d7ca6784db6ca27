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
    return ask<std::optional<Choice>>(Call(replay), choice, &Replay::why, actor, tick,
                                      NameOr{offer, OfferId{}});
}

sy_status sy_replay_why_event(sy_replay* replay, const char* name, int64_t tick, const sy_account** account) {
    return ask<std::optional<Account>>(Call(replay), account, &Replay::why, name, tick);
}

sy_status sy_replay_verify(sy_replay* replay, const sy_divergence** divergence) {
    return ask(Call(replay), divergence, &Replay::verify);
}
