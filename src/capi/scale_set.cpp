#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// An engine's own numbers may be negative.
constexpr std::uint64_t as_bits(std::int64_t number) {
    return static_cast<std::uint64_t>(number);
}

struct ScaleEventWriter {
    Results& out;
    const ScaleSetSetup& setup;

    sy_scale_event operator()(const ThingRefused& event) const {
        return {.kind = SY_SCALE_EVENT_KIND_THING_REFUSED,
                .name = out.text(setup.pans[event.pan.index()].name),
                .entity = static_cast<std::int64_t>(event.entity)};
    }
    sy_scale_event operator()(const StepOffChanged& event) const {
        return of(SY_SCALE_EVENT_KIND_STEP_OFF_CHANGED, name_of(event.scale), 0, event.is_wanted);
    }
    sy_scale_event operator()(const ScaleRead& event) const {
        return of(SY_SCALE_EVENT_KIND_SCALE_READ, name_of(event.scale), event.load.reading(), false);
    }
    sy_scale_event operator()(const ScaleChanged& event) const {
        return of(SY_SCALE_EVENT_KIND_SCALE_CHANGED, name_of(event.scale), 0, event.is_on);
    }
    sy_scale_event operator()(const SignalChanged& event) const {
        const char* const name = out.text(setup.signals[event.signal.index()].name);
        return of(SY_SCALE_EVENT_KIND_SIGNAL_CHANGED, name, event.value, event.value != 0);
    }
    [[nodiscard]] const char* name_of(ScaleId id) const { return out.text(setup.scales[id.index()].name); }
    static sy_scale_event of(sy_scale_event_kind kind, const char* name, std::int64_t amount, bool flag) {
        return {.kind = kind, .name = name, .entity = SY_NONE, .amount = amount, .flag = flag_of(flag)};
    }
};

const sy_scale_reading* written_reading(Results& out, const ScaleReading& reading) {
    static_assert(SY_SCALE_ZONE_OVER == code_of(ScaleReading::Zone::over));
    return out.keep(sy_scale_reading{.left = reading.load.left,
                                     .right = reading.load.right,
                                     .zone = code_of(reading.zone),
                                     .level = reading.level.parts,
                                     .tilt = reading.tilt.parts,
                                     .text = out.text(reading.text),
                                     .state_hash = reading.state_hash});
}

sy_status give_scale_view(Call<sy_scale_set>& call, ScaleId scale, const sy_scale_view** view) {
    return call.give(view, [&] {
        const ScaleView now = call->scales.view(scale);
        return call.out().keep(sy_scale_view{.live = written_reading(call.out(), now.live),
                                             .settled = written_reading(call.out(), now.settled),
                                             .target = now.target,
                                             .low = now.band.low,
                                             .high = now.band.high,
                                             .is_on = flag_of(now.is_on),
                                             .is_settling = flag_of(now.is_settling),
                                             .wants_step_off = flag_of(now.wants_step_off)});
    });
}

}  // namespace

sy_status sy_scale_set_describe(sy_scale_set* scales, int64_t entity, const sy_weighable* description) {
    Call call(scales);
    if (!call.has(description, "the description")) return call.status();
    call.is_in_range(description->weight, 0, Weighable::heaviest, "the weight");
    call.is_in_range(description->load, 0, Weighable::heaviest, "the load");
    const Weighable weighable{description->weight, description->kinds, description->is_hidden != 0,
                              description->is_avatar != 0, description->load};
    return call.run([&] {
        call.require(call->scales.describe(as_bits(entity), weighable), "there are too many entities",
                     SY_REFUSED);
    });
}

sy_status sy_scale_set_remove(sy_scale_set* scales, int64_t entity) {
    return tell(Call(scales), &ScaleSet::remove, entity);
}

sy_status sy_scale_set_touch(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan,
                             sy_bool* is_taken) {
    return ask(Call(scales), is_taken, &ScaleSet::touch, entity, collider, pan);
}

sy_status sy_scale_set_leave(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan) {
    return tell(Call(scales), &ScaleSet::leave, entity, collider, pan);
}

sy_status sy_scale_set_rest_on(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower,
                               sy_bool* is_taken) {
    return ask(Call(scales), is_taken, &ScaleSet::rest_on, upper, collider, lower);
}

sy_status sy_scale_set_lift_off(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower) {
    return tell(Call(scales), &ScaleSet::lift_off, upper, collider, lower);
}

sy_status sy_scale_set_forget_contacts(sy_scale_set* scales, int64_t entity) {
    Call call(scales);
    return call.run([&] {
        given(entity) ? call->scales.forget_contacts(as_bits(entity)) : call->scales.forget_contacts();
    });
}

sy_status sy_scale_set_attach(sy_scale_set* scales, int64_t child, int64_t parent, sy_bool* is_taken) {
    return ask(Call(scales), is_taken, &ScaleSet::attach, child, parent);
}

sy_status sy_scale_set_hold(sy_scale_set* scales, int64_t entity, int64_t holder, sy_bool* is_taken) {
    return ask(Call(scales), is_taken, &ScaleSet::hold, entity, holder);
}

sy_status sy_scale_set_detach(sy_scale_set* scales, int64_t entity) {
    return tell(Call(scales), &ScaleSet::detach, entity);
}

sy_status sy_scale_set_set_moving(sy_scale_set* scales, int64_t entity, sy_bool is_moving,
                                  sy_bool* is_taken) {
    return ask(Call(scales), is_taken, &ScaleSet::set_moving, entity, is_moving != 0);
}

sy_status sy_scale_set_set_input(sy_scale_set* scales, const char* signal, int64_t value) {
    Call call(scales);
    const auto id = id_named<SignalId>(call, signal);
    return call.run([&] {
        call.require(call->scales.set_input(id, value), "a signal that has an expression cannot be set");
    });
}

sy_status sy_scale_set_reset(sy_scale_set* scales) {
    return tell(Call(scales), &ScaleSet::reset);
}

sy_status sy_scale_set_advance(sy_scale_set* scales, int64_t time, sy_scale_event_list* events) {
    Call call(scales);
    call.is_in_range(time, 0, INT64_MAX, "the time");
    return call.give(events, [&] {
        const ScaleEventWriter writer{call.out(), call->setup};
        return call.out().list(call->scales.advance(time),
                               [&](const ScaleEvent& event) { return std::visit(writer, event); });
    });
}

sy_status sy_scale_set_is_on(sy_scale_set* scales, const char* scale, sy_bool* is_on) {
    return ask(Call(scales), is_on, &ScaleSet::is_on, scale);
}

sy_status sy_scale_set_value(sy_scale_set* scales, const char* signal, int64_t* value) {
    return ask(Call(scales), value, &ScaleSet::value, signal);
}

sy_status sy_scale_set_view(sy_scale_set* scales, const char* scale, const sy_scale_view** view) {
    Call call(scales);
    return give_scale_view(call, id_named<ScaleId>(call, scale), view);
}

sy_status sy_scale_set_view_by_id(sy_scale_set* scales, int32_t scale, const sy_scale_view** view) {
    Call call(scales);
    return give_scale_view(call, from_c<ScaleId>(call, scale), view);
}

sy_status sy_scale_set_shares(sy_scale_set* scales, const char* scale, sy_scale_share_list* shares) {
    Call call(scales);
    const auto id = id_named<ScaleId>(call, scale);
    return call.give(shares, [&] {
        return call.out().list(call->scales.view(id).settled.shares, [](const ScaleReading::Share& share) {
            return sy_scale_share{.entity = static_cast<std::int64_t>(share.entity),
                                  .weight = share.weight.value_or(SY_NONE)};
        });
    });
}

static_assert(SY_PAN_REFUSAL_FULL == code_of(PanRefusal::full));

sy_status sy_scale_set_objection(sy_scale_set* scales, const char* pan, int64_t entity,
                                 sy_pan_refusal* refusal) {
    return ask(Call(scales), refusal, &ScaleSet::objection, pan, entity);
}

sy_status sy_scale_set_next_free_slot(sy_scale_set* scales, const char* pan, int32_t* slot) {
    return ask(Call(scales), slot, &ScaleSet::next_free_slot, pan);
}

sy_status sy_scale_set_debug_list(sy_scale_set* scales, sy_pan_entry_list* entries) {
    Call call(scales);
    return call.give(entries, [&] {
        return call.out().list(call->scales.debug_list(), [&](const PanEntry& entry) {
            return sy_pan_entry{.entity = static_cast<std::int64_t>(entry.entity),
                                .pan = call.out().text(call->setup.pans[entry.pan.index()].name),
                                .weight = entry.weight,
                                .load = entry.load,
                                .slot = number_of(entry.slot),
                                .is_moving = flag_of(entry.is_moving),
                                .is_refused = flag_of(entry.is_refused),
                                .straddles = flag_of(entry.straddles)};
        });
    });
}

sy_status sy_scale_set_save(sy_scale_set* scales, sy_bytes* save) {
    return ask(Call(scales), save, &ScaleSet::save);
}

sy_status sy_scale_set_restore(sy_scale_set* scales, sy_bytes save) {
    return tell(Call(scales), &ScaleSet::restore, save);
}
