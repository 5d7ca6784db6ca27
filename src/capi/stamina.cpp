#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

static_assert(SY_WEIGHT_EFFECT_BOTH == code_of(WeightEffect::both));

sy_status sy_stamina_rules_init(sy_stamina_rules* rules, uint32_t struct_size) {
    const StaminaRules usual;
    return Request::init(rules, struct_size,
                         {.maximum = usual.maximum,
                          .drain = usual.drain,
                          .weight = code_of(usual.weight),
                          .weight_drain_percent = usual.weight_drain_percent,
                          .recovery = usual.recovery,
                          .exhausted_speed_percent = usual.exhausted_speed_percent,
                          .recovered_percent = usual.recovered_percent});
}

sy_status sy_stamina_create(const sy_stamina_rules* rules, sy_stamina** stamina) {
    Request request;
    StaminaRules chosen;
    if (request.has_optional(rules, "the rules")) {
        chosen = {rules->maximum,
                  rules->drain,
                  request.choice(rules->weight, WeightEffect::both, "the weight's effect"),
                  rules->weight_drain_percent,
                  rules->recovery,
                  rules->exhausted_speed_percent,
                  rules->recovered_percent};
    }
    return request.make(stamina,
                        [&] { return hold_accepted<sy_stamina>(request, {}, Stamina::create(chosen)); });
}

sy_status sy_stamina_move(sy_stamina* stamina, int64_t time, sy_inventory* inventory) {
    Call call(stamina);
    const HandleLock carrier(call, call.share(inventory));
    call.is_in_range(time, 0, INT64_MAX, "the time");
    return call.run([&] {
        const Inventory& bag = carrier.held<sy_inventory>().inventory;
        call->stamina.move(time, bag.load(), bag.rules());
    });
}

sy_status sy_stamina_rest(sy_stamina* stamina, int64_t time) {
    Call call(stamina);
    call.is_in_range(time, 0, INT64_MAX, "the time");
    return call.run([&] { call->stamina.rest(time); });
}

sy_status sy_stamina_get_level(sy_stamina* stamina, sy_fraction* level) {
    return ask(Call(stamina), level, &Stamina::level);
}

sy_status sy_stamina_get_is_exhausted(sy_stamina* stamina, sy_bool* is_exhausted) {
    return ask(Call(stamina), is_exhausted, &Stamina::is_exhausted);
}

sy_status sy_stamina_speed(sy_stamina* stamina, sy_inventory* inventory, sy_fraction* speed) {
    Call call(stamina);
    const HandleLock carrier(call, call.share(inventory));
    return call.give(speed, [&] {
        const Inventory& bag = carrier.held<sy_inventory>().inventory;
        return call->stamina.speed(bag.load(), bag.rules()).parts;
    });
}

sy_status sy_stamina_save(sy_stamina* stamina, sy_bytes* save) {
    return ask(Call(stamina), save, &Stamina::save);
}

sy_status sy_stamina_restore(sy_stamina* stamina, sy_bytes save) {
    return tell(Call(stamina), &Stamina::restore, save);
}
