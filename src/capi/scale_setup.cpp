#include "capi/held.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

ScaleRule plain_rule(Request& request, const sy_scale_setup& scale) {
    const bool is_balance = scale.rule == SY_SCALE_RULE_BALANCE;
    const bool is_exact = scale.rule == SY_SCALE_RULE_EQUALS || scale.rule == SY_SCALE_RULE_EXACT_REFERENCE;
    // A number that is needed has no default.
    const auto number = [&](std::int64_t value, std::string_view key, bool is_used,
                            std::optional<Weight> usual = {}) {
        const std::string what = std::string(key) + " of the scale '" + given(scale.name) + "'";
        if (!given(value)) {
            request.require(!is_used || usual, what + " is missing");
            return usual.value_or(0);
        }
        request.require(is_used, what + " is not used by its rule");
        return request.is_in_range(value, 0, Weighable::heaviest, what) ? value : 0;
    };
    request.is_in_range(scale.rule, 0, SY_SCALE_RULE_EXACT_REFERENCE, "a scale's rule");
    const Weight target = number(scale.target, "the target", !is_balance);
    const Weight top = number(scale.top, "the top", scale.rule == SY_SCALE_RULE_BETWEEN);
    const Weight tolerance = number(scale.tolerance, "the tolerance", is_balance || is_exact, 0);
    const Weight total =
        number(scale.min_total, "the least total", is_balance, ScaleRule::balance().min_total);
    switch (scale.rule) {
        case SY_SCALE_RULE_AT_LEAST: return ScaleRule::at_least(target);
        case SY_SCALE_RULE_BETWEEN: return ScaleRule::between(target, top);
        case SY_SCALE_RULE_BALANCE: return ScaleRule::balance(tolerance, total);
        case SY_SCALE_RULE_REFERENCE: return ScaleRule::reference(target);
        case SY_SCALE_RULE_EXACT_REFERENCE: return ScaleRule::exact_reference(target, tolerance);
        default: return ScaleRule::equals(target, tolerance);
    }
}

ScaleSetup scale_setup_of(Request& request, const sy_scale_setup& input) {
    static_assert(SY_AVATAR_RULE_STEPS_OFF == code_of(ScaleSetup::Avatar::steps_off));
    ScaleSetup scale{
        .name = std::string(request.text(input.name, "a scale's name")),
        .rule = plain_rule(request, input),
        .pan = std::string(request.text(input.pan, "a scale's pan")),
        .right_pan = given(input.right_pan),
        .after = given(input.after),
        .counts = input.counts,
        .avatar = request.choice(input.avatar, ScaleSetup::Avatar::steps_off, "a scale's avatar"),
        .settle_time = input.settle_time,
        .longest_wait = given(input.longest_wait),
        .full_tilt = given(input.full_tilt),
        .hides_weights = input.hides_weights != 0};
    scale.rule.hysteresis = input.hysteresis;
    scale.rule.latch = input.latch != 0;
    return scale;
}

ScaleSetSetup whole_setup_of(Request& request, const sy_scale_set_setup& setup) {
    const auto pan_of = [&](const sy_pan_setup& pan) {
        return PanSetup{std::string(request.text(pan.name, "a pan's name")), pan.accepts,
                        static_cast<std::uint32_t>(pan.slots)};
    };
    const auto scale_of = [&](const sy_scale_setup& scale) { return scale_setup_of(request, scale); };
    const auto signal_of = [&](const sy_signal_setup& signal) {
        return SignalSetup{std::string(request.text(signal.name, "a signal's name")),
                           given(signal.expression)};
    };
    return {request.each(setup.pans, "a pan", pan_of), request.each(setup.scales, "a scale", scale_of),
            request.each(setup.signals, "a signal", signal_of)};
}

}  // namespace

sy_status sy_pan_setup_init(sy_pan_setup* pan, uint32_t struct_size) {
    return Request::init(pan, struct_size, {.accepts = PanSetup{}.accepts});
}

sy_status sy_scale_setup_init(sy_scale_setup* scale, uint32_t struct_size) {
    const ScaleSetup usual{};
    return Request::init(scale, struct_size,
                         {.target = SY_NONE,
                          .top = SY_NONE,
                          .tolerance = SY_NONE,
                          .min_total = SY_NONE,
                          .counts = usual.counts,
                          .settle_time = usual.settle_time,
                          .longest_wait = SY_NONE,
                          .full_tilt = SY_NONE});
}

sy_status sy_signal_setup_init(sy_signal_setup* signal, uint32_t struct_size) {
    return Request::init(signal, struct_size, {});
}

sy_status sy_scale_set_setup_init(sy_scale_set_setup* setup, uint32_t struct_size) {
    return Request::init(setup, struct_size, {});
}

sy_status sy_weighable_init(sy_weighable* weighable, uint32_t struct_size) {
    return Request::init(weighable, struct_size, {.kinds = Weighable{}.kinds});
}

sy_status sy_scale_set_create(const sy_scale_set_setup* setup, sy_scale_set** scales) {
    Request request;
    const ScaleSetSetup whole =
        request.has(setup, "the setup") ? whole_setup_of(request, *setup) : ScaleSetSetup{};
    return request.make(
        scales, [&] { return hold_accepted<sy_scale_set>(request, {}, ScaleSet::create(whole), whole); });
}
