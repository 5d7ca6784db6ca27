#pragma once

#include "world/definition/common.hpp"

// How long commands take, and what changes by itself.
namespace steelyard {

/// The ticks that commands take, in a room where time matters. A walk's are at full speed.
struct Durations {
    Tick walk = 1;
    Tick push = 1;
    Tick take = 1;
    Tick put = 1;
    Tick reset = 1;

    friend constexpr bool operator==(const Durations&, const Durations&) = default;
};

void describe(Durations& time, AnyVisitor auto& v) {
    v.number(time.walk, any_duration, {"walk", "The ticks that a step takes at full speed."});
    v.number(time.push, any_duration, {"push", "The ticks that a push takes."});
    v.number(time.take, any_duration, {"take", "The ticks that picking something up takes."});
    v.number(time.put, any_duration, {"put", "The ticks that putting something down takes."});
    v.number(time.reset, any_duration, {"reset", "The ticks that a reset takes."});
}

/// A thing's weight, or else a var, that falls with time.
struct Decay {
    ThingId thing{};
    VarId var{};
    std::int64_t amount = 1;
    Tick every = 1;
    std::int64_t down_to = 0;
    Expression condition{1};
};

void describe(Decay& decay, AnyVisitor auto& v) {
    v.id_or_none(decay.thing);
    v.id_or_none(decay.var);
    v.number(decay.amount, {.low = 1}, {"amount", "How much it falls at each step."});
    v.number(decay.every, any_duration, {"every", "The ticks between steps."});
    v.number(decay.down_to, any_number);
    v.expression(decay.condition, {"while", "It falls only while this holds."});
    v.require(static_cast<bool>(decay.thing) != static_cast<bool>(decay.var), "is of no single thing or var");
    v.uses(Mechanic::decay, true);
}

}  // namespace steelyard
