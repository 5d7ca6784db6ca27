#include "check/compiled/changes.hpp"

#include "check/compiled/probe.hpp"
#include "world/time.hpp"

namespace steelyard::search::symbolic {

Changes::Changes(RuleFunctions& rules)
    : rules_(rules),
      functions_(rules.functions()),
      encoding_(rules.encoding()),
      model_(encoding_.whereabouts.stands.model),
      room_(model_.room) {}

/// For a single thing or a block, the count is 1 or -1.
void Changes::add_count(Transition& transition, ThingId id, Spot spot, Count count) {
    if (spot == Spot::nowhere()) return;
    const auto [level, value] = encoding_.assignment_for({spot, id, count});
    if (encoding_.things[id].where != Encoding::none || (room_.is_map() && room_.things[id].is_block)) {
        transition.change[level] = functions_.constant(count > 0 ? value : 0);
    } else if (level != Encoding::none) {
        transition.change[level] =
            functions_.apply(Functions::Operation::add, now(transition, rules_.variable(level)), count);
    }
}

void Changes::move_things(Transition& transition, ThingId thing, Spot from, Spot to, Count count) {
    add_count(transition, thing, from, -count);
    add_count(transition, thing, to, count);
    if (to == Spot::nowhere() && room_.decay_of_thing[thing]) {
        renew(transition, thing, functions_.negation(now(transition, rules_.total(thing))));
    }
}

void Changes::renew(Transition& transition, ThingId thing, Function condition) {
    const DecayId decay = room_.decay_of_thing[thing];
    if (!decay) return;
    for (const Level level : {encoding_.phases[decay], encoding_.losses[decay]}) {
        transition.change[level] =
            functions_.choose(condition, Function::zero, now(transition, rules_.variable(level)));
    }
}

void Changes::fill(Transition& transition, PlaceId pit) {
    transition.change[encoding_.filled[pit]] = Function::one;
}

void Changes::set_var(Transition& transition, VarId var, Function value) {
    if (const DecayId decay = room_.decay_of_var[var]) {
        transition.change[encoding_.phases[decay]] = Function::zero;
    }
    transition.change[encoding_.vars[var].level] =
        functions_.apply(Functions::Operation::subtract, value, encoding_.vars[var].low);
}

void Changes::do_action(Transition& transition, const ActionDefinition& action) {
    using enum Functions::Operation;
    const StandId stand = transition.to;
    const Assignments before = transition.change;
    for (const Effect& effect : action.effects) {
        switch (effect.kind) {
            case Effect::Kind::weigh: {
                const ScaleDefinition& scale = room_.scales[effect.scale];
                const auto progress = [&](const Probe& probe) {
                    return progress_after_weighing(probe, scale);
                };
                set_var(transition, scale.progress, now(transition, rules_.learn(stand, progress)));
                break;
            }
            case Effect::Kind::set:
            case Effect::Kind::add: {
                const VarId var{effect.target.first};
                Function outcome = functions_.after(rules_.value(stand, effect.value), before);
                if (effect.adds()) {
                    outcome = functions_.apply(add, now(transition, rules_.value(var)), outcome);
                }
                outcome = functions_.apply(maximum, outcome, room_.vars[var].min);
                set_var(transition, var, functions_.apply(minimum, outcome, room_.vars[var].max));
                break;
            }
            case Effect::Kind::spend:
                if (effect.count > 0) {
                    move_things(transition, effect.thing, Spot::with(the_player), Spot::nowhere(),
                                effect.count);
                }
                break;
            case Effect::Kind::destroy:
                for (const ThingId thing : effect.thing ? std::vector{effect.thing} : rules_.burdens(stand)) {
                    if (effect.destroys(thing, room_.things[thing].is_kept)) {
                        destroy_carried(transition, thing);
                    }
                }
                break;
            case Effect::Kind::spawn:
                move_things(transition, effect.thing, Spot::nowhere(),
                            effect.place ? Spot::on(effect.place) : Spot::with(the_player), effect.made());
                break;
            case Effect::Kind::go: transition.to = encoding_.whereabouts.stands.of[effect.place]; break;
        }
    }
}

void Changes::destroy_carried(Transition& transition, ThingId id) {
    const Spot hands = Spot::with(the_player);
    const Level level = encoding_.assignment_for({hands, id, 1}).first;
    if (level == Encoding::none) return;
    transition.change[level] = functions_.choose(now(transition, rules_.count(hands, id)), Function::zero,
                                                 now(transition, rules_.variable(level)));
    if (room_.decay_of_thing[id]) {
        renew(transition, id, functions_.negation(now(transition, rules_.total(id))));
    }
}

void Changes::remove_all(Transition& transition, ThingId id) {
    const Encoding::OfThing& thing = encoding_.things[id];
    std::vector<Level> levels = thing.piles;
    levels.insert(levels.end(), {thing.where, thing.carried});
    for (const PlaceId place : encoding_.whereabouts.of[id].places) {
        if (room_.things[id].is_block) levels.push_back(encoding_.cells[place]);
    }
    for (const Level level : levels) {
        if (level != Encoding::none) transition.change[level] = Function::zero;
    }
    renew(transition, id, Function::one);
}

/// What another room's things lay on falls in with them.
void Changes::open_pit(Transition& transition, PlaceId pit) {
    const Function was_filled = rules_.variable(encoding_.filled[pit]);
    transition.change[encoding_.filled[pit]] = Function::zero;
    for (const ThingId id : room_.things.ids()) {
        const Function falls = functions_.both(was_filled, now(transition, rules_.count(Spot::on(pit), id)));
        if (falls == Function::zero) continue;
        const Level level = encoding_.assignment_for({Spot::on(pit), id, 1}).first;
        transition.change[level] =
            functions_.choose(falls, Function::zero, now(transition, rules_.variable(level)));
        if (room_.decay_of_thing[id]) {
            renew(transition, id, functions_.negation(now(transition, rules_.total(id))));
        }
    }
}

void Changes::reset(Transition& transition, const ZoneRoom* only) {
    const auto is_reset = [&](ThingId thing) { return only == nullptr || room_.home[thing] == only; };
    for (const ThingId thing : room_.things.ids()) {
        if (is_reset(thing)) remove_all(transition, thing);
    }
    for (const PlaceId pit : room_.fillable_pits) {
        if (room_.zone_room_at(pit) == only) open_pit(transition, pit);
    }
    const auto put_back = [&](ThingId thing, Spot spot, Count count) {
        if (count > 0 && is_reset(thing) && encoding_.whereabouts.is_noticed(thing)) {
            add_count(transition, thing, spot, count);
        }
    };
    for (const auto& [spot, thing, count] : room_.start) put_back(thing, spot, count);
    for (const Allowance& allowance : room_.allowances) {
        put_back(allowance.thing, Spot::with(the_player),
                 model_.inventory.brought[the_player][allowance.thing]);
    }
    for (const auto [var, thing] : room_.records) {
        if (is_reset(thing)) set_var(transition, var, functions_.constant(room_.vars[var].start));
    }
}

void Changes::let_decay(Transition& transition, StandId stand) {
    const auto [tick, is_new] = ticks_.try_emplace(rules_.view_number(stand));
    if (is_new) tick->second = one_tick(stand);
    transition.change = functions_.then(std::move(transition.change), tick->second);
}

Assignments Changes::one_tick(StandId stand) {
    using enum Functions::Operation;
    const Function is_playing = rules_.has_status(stand, Status::playing);
    Assignments tick;
    for (const DecayId id : room_.decays.ids()) {
        const Decay& decay = room_.decays[id];
        const Function runs = functions_.both(
            is_playing, rules_.learn(stand, [&](const Probe& probe) { return is_running(probe, decay); }));
        if (runs == Function::zero) continue;
        const Function phase = functions_.apply(add, rules_.variable(encoding_.phases[id]), runs);
        const Function fall = functions_.apply(
            multiply, functions_.apply(equal, phase, decay.every),
            rules_.learn(stand, [&](const Probe& probe) { return next_fall(probe, decay); }));
        const Level level = decay.thing ? encoding_.losses[id] : encoding_.vars[decay.var].level;
        tick[encoding_.phases[id]] = functions_.apply(remainder, phase, decay.every);
        tick[level] = functions_.apply(decay.thing ? add : subtract, rules_.variable(level), fall);
    }
    return tick;
}

}  // namespace steelyard::search::symbolic
