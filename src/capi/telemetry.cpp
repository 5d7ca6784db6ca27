#include "steelyard/session/telemetry.hpp"

#include "capi/held.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_telemetry> : HandleState {
    static constexpr std::string_view noun = "telemetry";
    Telemetry telemetry;
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

namespace {

static_assert(SY_TELEMETRY_EVENT_KIND_ABANDONED == code_of(TelemetryEvent::Kind::abandoned));

sy_telemetry_event_list written_telemetry(Results& out, std::span<const TelemetryEvent> events) {
    return out.list(events, [&](const TelemetryEvent& event) {
        return sy_telemetry_event{.kind = code_of(event.kind),
                                  .scale = out.text(event.scale),
                                  .left = event.load.left,
                                  .right = event.load.right,
                                  .state_hash = event.state_hash,
                                  .time = event.time,
                                  .time_on_pan = event.time_on_pan,
                                  .json_line = out.text(event.json_line())};
    });
}

}  // namespace

sy_status sy_telemetry_create(const char* room, sy_telemetry** telemetry) {
    Request request;
    const std::string name(request.text(room, "the room's name"));
    return request.make(telemetry, [&] { return hold<sy_telemetry>({}, Telemetry(name)); });
}

sy_status sy_telemetry_watch_world(sy_telemetry* telemetry, sy_world* world, int64_t now,
                                   sy_telemetry_event_list* events) {
    Call call(telemetry);
    const HandleLock watched(call, call.share(world));
    return call.give(events, [&] {
        return written_telemetry(call.out(), call->telemetry.watch(watched.held<sy_world>().world(), now));
    });
}

sy_status sy_telemetry_watch_scales(sy_telemetry* telemetry, sy_scale_set* scales, int64_t now,
                                    sy_telemetry_event_list* events) {
    Call call(telemetry);
    const HandleLock watched(call, call.share(scales));
    return call.give(events, [&] {
        return written_telemetry(call.out(), call->telemetry.watch(watched.held<sy_scale_set>().scales, now));
    });
}

sy_status sy_telemetry_leave(sy_telemetry* telemetry, int64_t now, sy_telemetry_event_list* events) {
    Call call(telemetry);
    return call.give(events, [&] { return written_telemetry(call.out(), call->telemetry.leave(now)); });
}
