#include "check/story/event_programs.hpp"

#include <algorithm>
#include <ranges>

namespace steelyard::search::quest {

EventPrograms::EventPrograms(const Variables& variables, symbolic::Functions& functions, StoryTerms& terms,
                             Programs& programs)
    : variables_(variables),
      slice_(variables.slice),
      story_(slice_.room.story),
      functions_(functions),
      terms_(terms),
      programs_(programs),
      math_(terms.math),
      is_playing_(terms.has_status(Status::playing)),
      settle_(make_settle()) {}

Program EventPrograms::make_settle() {
    const Goal& goal = slice_.room.goal;
    const auto holds = [&](const std::optional<Condition>& condition) {
        if (!condition) return StoryTerms::no;
        return slice_.tracks_goal ? terms_.holds(condition->expression) : StoryTerms::perhaps;
    };
    Truth wins = holds(goal.when);
    if (goal.reach) wins = goal.when ? math_.both(wins, StoryTerms::perhaps) : StoryTerms::perhaps;
    const Truth loses = holds(goal.lose);
    const auto status = [&](Function has_won, Function has_lost) {
        return functions_.choose(
            has_won, functions_.constant(won_value),
            functions_.choose(has_lost, functions_.constant(lost_value), functions_.constant(playing_value)));
    };
    if (wins == StoryTerms::no && loses == StoryTerms::no) return Program::skip;
    return programs_.assign({{variables_.level_of({Key::Kind::status}),
                              {status(wins.low, loses.high), status(wins.high, loses.low)}}});
}

/// Whether it is neither spent, nor cooling, nor already waiting for the player.
Truth EventPrograms::is_ready(StoryEventId id, const Casting& given) {
    const story::StoryEvent& event = story_.events[id];
    Truth ready = StoryTerms::yes;
    if (event.is_once || event.cooldown > 0) {
        const Key rest = variables_.rest_of(id, given);
        ready = variables_.has(rest) ? terms_.equals(rest, 0) : StoryTerms::perhaps;
    }
    if (!event.prompts()) return ready;
    for (const Casting& other : slice_.analysis[id].given) {
        if (other[0] != given[0]) continue;
        for (const Casting& cast : slice_.analysis.casts_of(id, other)) {
            ready = math_.both(ready, terms_.equals({Key::Kind::prompt, id.index(), cast}, 0));
        }
    }
    return ready;
}

/// Two casts are compared by the `best` of the first role in which they differ.
Truth EventPrograms::outranks(const story::StoryEvent& event, const Casting& rival, const Casting& cast) {
    const auto role = static_cast<std::size_t>(std::ranges::mismatch(rival, cast).in1 - rival.begin());
    if (role >= event.roles.size()) return StoryTerms::no;
    const std::optional<Expression>& best = event.roles[role].best;
    if (!best) return StoryTerms::no;
    return math_.combine(Expression::Operation::greater, terms_.value_of(*best, rival),
                         terms_.value_of(*best, cast));
}

EventPrograms::Verdicts EventPrograms::judge(StoryEventId id, const Casting& given, ActorId lead) {
    Verdicts verdicts;
    if (!slice_.has(id) || !slice_.analysis.bounds.can_happen(id)) return verdicts;
    const story::StoryEvent& event = story_.events[id];
    const Truth ready = is_ready(id, given);
    for (const Casting& cast : slice_.analysis.casts_of(id, given)) {
        if (lead && cast[0] != lead) continue;
        Truth fits = math_.both(ready, math_.negation(terms_.lacks_a_character(event, cast)));
        for (const story::Test& test : event.tests) {
            fits = math_.both(fits, terms_.holds(test.expression, cast));
        }
        fits = math_.both(fits, math_.combine(Expression::Operation::greater,
                                              terms_.value_of(event.weight, cast), math_.constant(0)));
        verdicts.casts.emplace_back(cast, fits);
        if (event.chance == 100) verdicts.fails = math_.both(verdicts.fails, math_.negation(fits));
    }
    const auto rivals = verdicts.casts;
    for (auto& [cast, is_cast] : verdicts.casts) {
        for (const auto& [rival, fits] : rivals) {
            is_cast = math_.both(is_cast, math_.negation(math_.both(fits, outranks(event, rival, cast))));
        }
    }
    return verdicts;
}

Truth EventPrograms::is_open(StoryEventId id, const Casting& given, ActorId lead) {
    return math_.negation(judge(id, given, lead).fails);
}

Program EventPrograms::choose(StoryEventId id, const Casting& given, ActorId lead, Program first,
                              Program otherwise) {
    const Verdicts verdicts = judge(id, given, lead);
    std::vector<Programs::Arm> arms{{verdicts.fails, otherwise}};
    for (const auto& [cast, is_cast] : verdicts.casts) {
        if (is_cast.high != Function::zero) {
            arms.push_back({is_cast, programs_.sequence({first, fire(id, cast)})});
        }
    }
    return programs_.branch(std::move(arms));
}

Program EventPrograms::attempt(StoryEventId id, const Casting& given) {
    if (!slice_.has(id)) return Program::skip;
    return choose(id, given, {}, Program::skip, follow_up(story_.events[id].instead, given));
}

Program EventPrograms::sound(HookId id, const Casting& given) {
    const story::Pick how = story_.hooks[id].pick;
    const std::vector<StoryEventId>& pool = slice_.room.story_index.events_on[id];
    const bool has_unseen_rivals = !slice_.tracks_goal && how != story::Pick::all;
    return programs_.when(has_unseen_rivals ? math_.both(is_playing_, StoryTerms::perhaps) : is_playing_,
                          pick(pool, how, given));
}

/// With `Pick::all`, it must not be run once the story has ended.
Program EventPrograms::pick(std::span<const StoryEventId> pool, story::Pick how, const Casting& given) {
    std::vector<Program> each;
    Program first = Program::skip;
    std::vector<Programs::Arm> arms{{StoryTerms::yes}};
    switch (how) {
        case story::Pick::all:
            for (const StoryEventId id : pool) {
                each.push_back(
                    programs_.when(is_playing_, choose(id, given, {}, Program::skip, Program::skip)));
            }
            return slice_.unknowns.empty() ? programs_.stages(each) : programs_.sequence(each);
        case story::Pick::first:
            for (const StoryEventId id : std::views::reverse(pool)) {
                first = choose(id, given, {}, Program::skip, first);
            }
            return first;
        case story::Pick::random:
        case story::Pick::least_seen:
        case story::Pick::tension:
        case story::Pick::player: break;
    }
    for (const StoryEventId id : pool) {
        const Verdicts verdicts = judge(id, given);
        arms.front().when = math_.both(arms.front().when, verdicts.fails);
        for (auto [cast, is_cast] : verdicts.casts) {
            // The director's curve is not kept, so it is in doubt which of its beats can be drawn.
            if (how == story::Pick::tension) is_cast.low = Function::zero;
            arms.push_back({is_cast, fire(id, cast)});
        }
    }
    return programs_.branch(std::move(arms));
}

Program EventPrograms::fire(StoryEventId id, const Casting& roles) {
    if (const auto known = firings_.find({id, roles}); known != firings_.end()) return known->second;
    const story::StoryEvent& event = story_.events[id];
    std::vector steps{record_firing(id, roles), take_effect(event, roles)};
    if (event.prompts()) {
        const Key prompt{Key::Kind::prompt, id.index(), roles};
        steps.push_back(event.within > 0 ? start_timer(prompt, event.within)
                                         : programs_.set(variables_.level_of(prompt), 1));
    } else if (event.pick == story::Pick::all) {
        // A pick stops after the first event at which the story is over.
        steps.push_back(programs_.when(is_playing_, pick(event.options, event.pick, roles),
                                       pick(event.options, story::Pick::first, roles)));
    } else {
        steps.push_back(pick(event.options, event.pick, roles));
    }
    for (const story::FollowUp& next : event.follow_ups) steps.push_back(follow_up(next, roles));
    return firings_[{id, roles}] = programs_.sequence(std::move(steps));
}

Program EventPrograms::record_firing(StoryEventId id, const Casting& roles) {
    std::vector<Program> steps;
    if (const Term times = Symbol::times_of(id).term(); slice_.tracks(times)) {
        const Key key = Key::of(times, {});
        const auto more =
            math_.combine(Expression::Operation::add, terms_.value_of(times, {}), math_.constant(1));
        steps.push_back(programs_.assign({{variables_.level_of(key), terms_.encoded(key, more)}}));
    }
    if (const Key rest = variables_.rest_of(id, roles); variables_.has(rest)) {
        steps.push_back(rest.kind == Key::Kind::spent ? programs_.set(variables_.level_of(rest), 1)
                                                      : start_timer(rest, story_.events[id].cooldown));
    }
    return programs_.sequence(std::move(steps));
}

/// Once the story has ended, vars keep their values, but marks and characters can still change.
Program EventPrograms::take_effect(const story::StoryEvent& event, const Casting& roles) {
    std::map<Key, StoryTerms::Quantity> outcomes;
    bool may_end = slice_.may_end_unseen;
    for (const Effect& effect : event.effects) {
        if (!slice_.tracks(effect.target)) continue;
        StoryTerms::Quantity& value =
            outcomes.try_emplace(Key::of(effect.target, roles), terms_.value_of(effect.target, roles))
                .first->second;
        value = outcome_of(math_, slice_.room, effect, value, terms_.value_of(effect.value, roles));
        may_end = may_end || slice_.goal_reads.contains(Symbol::of(effect.target));
    }
    symbolic::Relations::Choices all;
    symbolic::Relations::Choices lasting;
    for (const auto& [key, value] : outcomes) {
        const Level level = variables_.level_of(key);
        all[level] = terms_.encoded(key, value);
        if (key.symbol().kind != TermKind::var) lasting[level] = all[level];
    }
    return programs_.when(is_playing_,
                          programs_.sequence({programs_.assign(all), may_end ? settle_ : Program::skip}),
                          programs_.assign(lasting));
}

Program EventPrograms::follow_up(const std::optional<story::FollowUp>& next, const Casting& roles) {
    if (!next || !slice_.has(next->event)) return Program::skip;
    const Casting given = handed_on(*next, roles);
    std::vector<Programs::Arm> arms;
    if (next->soonest == 0) arms.push_back({StoryTerms::yes, attempt(next->event, given)});
    if (next->latest > 0) arms.push_back({StoryTerms::yes, schedule(*next, given)});
    return programs_.branch(std::move(arms));
}

Program EventPrograms::start_timer(const Key& timer, Tick span) {
    return programs_.assign({{variables_.level_of(timer),
                              {functions_.constant(variables_.time.least_for(span)),
                               functions_.constant(variables_.time.most_for(span))}}});
}

/// Sets a timer, unless it would then run out sooner. A whole number of periods can be drawn exactly. How any
/// other delay is rounded is in doubt.
Program EventPrograms::draw_later_delay(Level timer, Tick soonest, Tick latest) {
    const TimeScale& time = variables_.time;
    const auto set_within = [&](Bounds values, Programs::Spread spread) {
        const auto later = [&](std::int64_t value) {
            return functions_.apply(Expression::Operation::maximum, terms_.raw(timer), value);
        };
        return Programs::Arm{StoryTerms::yes,
                             programs_.assign({{timer, {later(values.low), later(values.high)}}}, spread)};
    };
    std::vector<Programs::Arm> arms;
    for (const Tick end : std::set{soonest, latest}) {
        if (end % time.period() == 0) continue;
        arms.push_back(set_within({time.least_for(end), time.most_for(end)}, Programs::Spread::doubt));
    }
    if (const Bounds whole{time.most_for(soonest), time.least_for(latest)}; whole.low <= whole.high) {
        arms.push_back(set_within(whole, Programs::Spread::draw));
    }
    return programs_.branch(std::move(arms));
}

/// The new copy goes in the last slot, and from there to its place in the order. If that slot is taken, the
/// earlier of the two loses its timer.
Program EventPrograms::schedule(const story::FollowUp& next, const Casting& given) {
    using Operation = Expression::Operation;
    const std::vector<Level> slots = variables_.slots_of(next.event, given);
    symbolic::Relations::Choices sort;
    for (std::size_t at = 0; at < slots.size(); ++at) {
        Function value = terms_.raw(slots.back());
        if (at > 0) value = functions_.apply(Operation::minimum, value, terms_.raw(slots[at - 1]));
        if (at + 1 < slots.size()) value = functions_.apply(Operation::maximum, value, terms_.raw(slots[at]));
        sort[slots[at]] = {value, value};
    }
    const Level overflow = variables_.level_of({Key::Kind::overflow, next.event.index(), given});
    return programs_.sequence(
        {programs_.when(terms_.is_set(variables_.all()[slots.back()].key), programs_.set(overflow, 1)),
         draw_later_delay(slots.back(), std::max<Tick>(1, next.soonest), next.latest),
         programs_.assign(sort)});
}

}  // namespace steelyard::search::quest
