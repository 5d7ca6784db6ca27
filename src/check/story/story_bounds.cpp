#include "check/story/story_bounds.hpp"

#include <algorithm>

#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {
namespace {

constexpr PlainNumbers plain_numbers;
constexpr IntervalMath<const PlainNumbers, std::int64_t> plain_math(plain_numbers);

/// After so many sweeps, a value that is still creeping goes straight to its limit.
constexpr int patient_sweeps = 8;

Bounds hull_of(Bounds one, Bounds other) {
    return {std::min(one.low, other.low), std::max(one.high, other.high)};
}

}  // namespace

StoryBounds::StoryBounds(const World& world, std::span<const VarId> room_writes, Seeds seeds,
                         SearchMeter& meter)
    : room_(RoomData::of(world.room())), events_(room_.story.events.size()) {
    const WorldStoryQueries queries(WorldState::of(world));
    meter.spend_moves(room_.actors.size() * (1 + room_.cast.stats.size()));
    read_values(queries.view(), seeds);
    read_agenda(queries.view());
    for (const VarId var : room_writes) {
        const Symbol symbol{TermKind::var, var.index()};
        include(symbol, limits_of(room_, symbol));
    }
    for (int sweeps = 0; std::exchange(has_grown_, false); ++sweeps) {
        meter.spend_moves(20 * (1 + events_.size() + room_.signals.size() + room_.cast.offers.size()));
        sweep(sweeps >= patient_sweeps);
    }
}

void StoryBounds::read_values(const story::View& view, Seeds seeds) {
    const auto read = [&](Symbol symbol, ActorId actor = {}) {
        const std::int64_t value = view.value_of(symbol.term(), {actor});
        include(symbol, {value, value});
    };
    for (const VarId var : room_.vars.ids()) read({TermKind::var, var.index()});
    for (const story::MarkId mark : room_.story.marks.ids()) read({TermKind::mark, mark.index()});
    for (const StoryEventId id : room_.story.events.ids()) {
        const story::StoryEvent& event = room_.story.events[id];
        read(Symbol::times_of(id));
        events_[id].is_spent =
            event.is_once && event.given == 0 && view.store.get(view.fields.rested, event.family) != 0;
    }
    // Anyone may yet come or go, with any stats.
    if (room_.changes_population()) {
        include(gone_symbol, {0, 1});
        for (const StatId stat : room_.cast.stats.ids()) {
            const Symbol symbol{TermKind::stat, stat.index()};
            include(symbol, limits_of(room_, symbol));
        }
    }
    const story::CharacterList characters = view.queries.characters({});
    for (std::size_t at = 0; at < characters.size; ++at) {
        const TemplateId made_from = view.minds.template_of(characters[at]);
        if (!made_from) continue;
        read(gone_symbol, characters[at]);
        for (const StatId stat : room_.cast.stats.ids()) {
            const Symbol symbol{TermKind::stat, stat.index()};
            read(symbol, characters[at]);
            if (seeds == Seeds::any) include(symbol, start_of(room_, symbol, made_from));
        }
    }
}

void StoryBounds::read_agenda(const story::View& view) {
    const story::Agenda& agenda = view.fields.agenda;
    // Work that a budget has put off reads the clock as it was.
    bool is_behind = view.fields.pulses.waiting(view.store) + view.fields.put_off.waiting(view.store) > 0;
    for (const story::TicketId id : agenda.tickets(view.store)) {
        const auto [event, due, kind] = agenda.ticket(view.store, id);
        is_behind = is_behind || (due > 0 && due <= view.now());
        const story::StoryEvent& pending = room_.story.events[event];
        if (kind == story::Agenda::Kind::prompt) {
            trigger_choices(event);
            if (pending.instead) trigger(pending.instead->event);
            continue;
        }
        trigger(event);
        if (kind != story::Agenda::Kind::pick) continue;
        if (const StoryEventId parent = view.index.parent[event]) trigger_choices(parent);
        if (!pending.hook) continue;
        for (const StoryEventId rival : view.index.events_on[pending.hook]) trigger(rival);
    }
    trigger_hooks(view);
    for (const TermKind kind : {TermKind::tick, TermKind::day}) {
        include({kind},
                {view.minds.clock_reading(make_term(kind), is_behind ? 0 : view.calendar_tick()), INT64_MAX});
    }
}

void StoryBounds::trigger_hooks(const story::View& view) {
    for (const HookId id : room_.story.hooks.ids()) {
        const story::Hook::Cue cue = room_.story.hooks[id].cue;
        const bool is_over = cue == story::Hook::Cue::start && view.store.get(view.fields.begun) != 0 &&
                             view.store.get(view.fields.cursor, id) == 0;
        // Each character who is added begins to grow.
        const bool greets_newcomers = view.index.begins_growth(id) && room_.changes_population();
        if (greets_newcomers || (!is_over && cue != story::Hook::Cue::when)) {
            for (const StoryEventId event : view.index.events_on[id]) trigger(event);
        }
    }
}

void StoryBounds::sweep(bool widens) {
    for (const Gate gate : room_.wiring.gates) {
        if (gate.kind != Gate::Kind::signal) continue;
        include({TermKind::signal, gate.index}, of(room_.signals[SignalId{gate.index}].value));
    }
    room_.cast.for_each_step([&](const minds::Step& step) { make(step.effects, widens); });
    for (const StoryEventId id : events_.ids()) {
        const story::StoryEvent& event = room_.story.events[id];
        if (event.hook && room_.story.hooks[event.hook].cue == story::Hook::Cue::when &&
            may_hold(room_.story.hooks[event.hook].watched)) {
            trigger(id);
        }
        if (!events_[id].can_happen) admit(id);
        if (events_[id].can_happen) make(event.effects, widens);
    }
}

void StoryBounds::trigger(StoryEventId event) {
    while (!std::exchange(events_[event].is_triggered, true)) {
        has_grown_ = true;
        if (const auto& instead = room_.story.events[event].instead) event = instead->event;
    }
}

void StoryBounds::trigger_choices(StoryEventId event) {
    for (const StoryEventId option : room_.story.events[event].options) trigger(option);
    if (const auto& otherwise = room_.story.events[event].otherwise) trigger(otherwise->event);
}

void StoryBounds::admit(StoryEventId id) {
    const story::StoryEvent& event = room_.story.events[id];
    const auto may_pass = [this](const story::Test& test) { return may_hold(test.expression); };
    if (!events_[id].is_triggered || events_[id].is_spent || event.chance == 0 ||
        of(event.weight).high <= 0 || !std::ranges::all_of(event.tests, may_pass)) {
        return;
    }
    events_[id].can_happen = true;
    const Symbol times = Symbol::times_of(id);
    const std::int64_t most = event.is_once && event.given == 0 ? of(times).high + 1 : INT64_MAX;
    include(times, {most, most});
    trigger_choices(id);
    for (const story::FollowUp& next : event.follow_ups) trigger(next.event);
}

void StoryBounds::make(std::span<const Effect> effects, bool widens) {
    for (const Effect& effect : effects) {
        const Symbol symbol = Symbol::of(effect.target);
        if (!values_.contains(symbol)) continue;
        Bounds values = after(effect);
        if (widens && !all_terms(effect.value, [](Term /*term*/) { return false; })) {
            if (values.low < of(symbol).low) values.low = limits_of(room_, symbol).low;
            if (values.high > of(symbol).high) values.high = limits_of(room_, symbol).high;
        }
        include(symbol, values);
    }
}

Bounds StoryBounds::after(const Effect& effect) const {
    Bounds value = of(effect.value);
    if (effect.adds()) value = {value.low < 0 ? INT64_MIN : 0, value.high > 0 ? INT64_MAX : 0};
    const Bounds before = of(Symbol::of(effect.target));
    return hull_of(before, outcome_of(plain_math, room_, effect, before, value));
}

void StoryBounds::include(Symbol symbol, Bounds values) {
    const auto [entry, is_new] = values_.try_emplace(symbol, values);
    const Bounds wider = hull_of(entry->second, values);
    has_grown_ = has_grown_ || is_new || wider != entry->second;
    entry->second = wider;
}

Bounds StoryBounds::of(Symbol symbol) const {
    const auto found = values_.find(symbol);
    return found != values_.end() ? found->second : limits_of(room_, symbol);
}

Bounds StoryBounds::of(const Expression& expression) const {
    return plain_math.evaluate(expression, [this](Term term) { return of(Symbol::of(term)); });
}

bool StoryBounds::may_win() const {
    return room_.goal.when ? may_hold(room_.goal.when->expression) : static_cast<bool>(room_.goal.reach);
}

bool StoryBounds::is_within(const StoryBounds& other) const {
    const auto is_allowed = [&](const auto& entry) {
        return hull_of(entry.second, other.of(entry.first)) == other.of(entry.first);
    };
    return std::ranges::all_of(values_, is_allowed) &&
           std::ranges::all_of(events_.ids(), [&](StoryEventId id) {
               return (!can_happen(id) || other.can_happen(id)) &&
                      (!is_triggered(id) || other.is_triggered(id));
           });
}

}  // namespace steelyard::search::quest
