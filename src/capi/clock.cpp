#include "steelyard/session/clock.hpp"

#include "capi/held.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_clock> : HandleState {
    static constexpr std::string_view noun = "a clock";
    Clock clock;
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

static_assert(SY_CLOCK_PACE_OVERLOADED == code_of(Clock::Pace::overloaded));

sy_status sy_clock_rules_init(sy_clock_rules* rules, uint32_t struct_size) {
    const ClockRules usual;
    return Request::init(rules, struct_size,
                         {.ticks_per_second = usual.ticks_per_second,
                          .work_per_frame = usual.work_per_frame,
                          .longest_frame = usual.longest_frame,
                          .floor = usual.floor.parts});
}

sy_status sy_clock_create(const sy_clock_rules* rules, sy_clock** clock) {
    Request request;
    ClockRules chosen;
    if (request.has_optional(rules, "the rules")) {
        chosen = {rules->ticks_per_second, rules->work_per_frame, rules->longest_frame, {rules->floor}};
    }
    return request.make(clock, [&] { return hold_accepted<sy_clock>(request, {}, Clock::create(chosen)); });
}

sy_status sy_clock_set_speed(sy_clock* clock, sy_fraction speed) {
    Call call(clock);
    return call.run([&] { call->clock.set_speed({speed}); });
}

sy_status sy_clock_set_paused(sy_clock* clock, sy_bool is_paused) {
    Call call(clock);
    return call.run([&] { call->clock.set_paused(is_paused != 0); });
}

sy_status sy_clock_begin_frame(sy_clock* clock, int64_t now) {
    Call call(clock);
    return call.run([&] { call->clock.begin_frame(now); });
}

sy_status sy_clock_next_tick(sy_clock* clock, int64_t now, sy_bool* is_due) {
    Call call(clock);
    return call.give(is_due, [&] { return flag_of(call->clock.next_tick(now)); });
}

sy_status sy_clock_get_blend(sy_clock* clock, sy_fraction* blend) {
    Call call(clock);
    return call.give(blend, [&] { return call->clock.blend().parts; });
}

sy_status sy_clock_get_speed_reached(sy_clock* clock, sy_fraction* speed) {
    Call call(clock);
    return call.give(speed, [&] { return call->clock.speed_reached().parts; });
}

sy_status sy_clock_get_pace(sy_clock* clock, sy_clock_pace* pace) {
    Call call(clock);
    return call.give(pace, [&] { return code_of(call->clock.pace()); });
}
