#include "check/story/variables.hpp"

#include <algorithm>

#include "check/story/value_classes.hpp"
#include "check/story/variable_order.hpp"
#include "rules/clauses.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {
namespace {

/// These bound the stack that operations on diagrams and programs use.
constexpr std::size_t most_model_variables = 600;
constexpr std::size_t most_groups = 4000;

constexpr Tick longest_grace = 5;

/// The tick from which no rule of the slice is likely to tell one time from another.
Tick horizon_of(const Slice& slice) {
    Tick horizon = 0;
    for (const auto& [kind, ticks] :
         {std::pair{TermKind::tick, Tick{1}}, {TermKind::day, slice.room.cast.settings.day}}) {
        const auto found = slice.constants.find({kind});
        if (found == slice.constants.end()) continue;
        horizon = std::max(horizon, saturating::multiply(*found->second.rbegin(), ticks));
    }
    return std::min(horizon, 100 * minds::longest_span);
}

std::set<Tick> spans_of(const Slice& slice, const Precision& precision) {
    std::set<Tick> spans{horizon_of(slice)};
    if (slice.symbols.contains({TermKind::day}) || slice.symbols.contains({TermKind::hour})) {
        spans.insert(slice.room.cast.settings.day);
    }
    for (const StoryEventId id : slice.events) {
        const story::StoryEvent& event = slice.room.story.events[id];
        spans.insert({event.within, event.takes, precision.is_rough ? 0 : event.cooldown});
        for (const StoryAnalysis::Delay& delay : slice.analysis[id].delays) {
            spans.insert({delay.soonest, delay.latest});
        }
    }
    for (const HookId id : slice.hooks) {
        const story::Hook& hook = slice.room.story.hooks[id];
        if (hook.cue == story::Hook::Cue::pulse) spans.insert({hook.every, hook.offset});
    }
    spans.erase(0);
    return spans;
}

}  // namespace

/// Lists the variables, and the groups of them that one rule uses together.
class Variables::Collector {
public:
    explicit Collector(Variables& into) : into_(into), slice_(into.slice), room_(slice_.room) {
        for (const StoryEventId id : slice_.events) {
            for (const Casting& given : slice_.analysis[id].given) add_event(id, given);
        }
        for (const HookId id : slice_.hooks) add_hook(id);
        for (const Expression& question : slice_.questions) {
            for (const Expression& clause : clauses_of(question)) {
                add_reads(clause, {});
                end_group();
            }
        }
    }

    std::vector<Variable> variables;
    std::set<std::set<std::size_t>> groups;

private:
    using Kind = Key::Kind;

    /// Returns the variable if it is new.
    Variable* add(const Key& key) {
        const auto [entry, is_new] = numbers_.try_emplace(key, variables.size());
        group_.insert(entry->second);
        return is_new ? &variables.emplace_back(Variable{key}) : nullptr;
    }

    void add_timer(const Key& key, Tick longest) {
        add(key);
        Variable& timer = variables[numbers_.at(key)];
        timer.is_timer = true;
        timer.domain = std::max(timer.domain, static_cast<Value>(into_.time.most_for(longest) + 1));
    }

    void end_group() {
        groups.insert(std::exchange(group_, {}));
        if (groups.size() > most_groups) throw symbolic::NotCompilable{};
    }

    void add_clock(Symbol symbol) {
        const Tick period = into_.time.period();
        const Tick day = room_.cast.settings.day;
        if (symbol.kind != TermKind::hour) {
            const Tick last =
                (horizon_of(slice_) + (symbol.kind == TermKind::tick ? 1 : 0) + period - 1) / period;
            add({Kind::calendar});
            Value& domain = variables[numbers_.at({Kind::calendar})].domain;
            domain = std::max(domain, static_cast<Value>(last + 1));
        } else if (day % period == 0) {
            if (Variable* const added = add({Kind::time_of_day})) {
                added->domain = static_cast<Value>(day / period);
            }
        }
    }

    void add_value(Term term, const Casting& cast) {
        if (!slice_.tracks(term)) return;
        const Symbol symbol = Symbol::of(term);
        if (symbol.is_clock()) {
            add_clock(symbol);
        } else if (Variable* const added = add(Key::of(term, cast))) {
            if (symbol.kind == TermKind::var) added->start.low = room_.vars[VarId{symbol.index}].start;
            added->start.high = added->start.low;
            if (symbol.is_of_a_character()) {
                added->start =
                    start_of(room_, symbol, slice_.analysis.handle.template_of(added->key.cast[0]));
            }
            added->classes = classes_of(slice_, symbol, added->start, into_.precision.level);
            added->domain = static_cast<Value>(added->classes.size());
        }
    }

    void add_reads(const Expression& expression, const Casting& cast) {
        for (const Term term : leaves_of(room_, expression)) add_value(term, cast);
    }

    void add_event(StoryEventId id, const Casting& given) {
        const Key tie{Kind::event, id.index(), given};
        add(tie);
        for (const StoryAnalysis::Delay& delay : slice_.analysis[id].delays) {
            add({Kind::overflow, id.index(), given});
            const auto slots = into_.precision.slots.find(id);
            for (std::uint32_t slot = 0; slot < (slots != into_.precision.slots.end() ? slots->second : 1);
                 ++slot) {
                add_timer({Kind::ticket, id.index(), given, slot}, delay.latest);
            }
        }
        const story::StoryEvent& event = room_.story.events[id];
        if (event.instead) tie_to(event.instead->event, handed_on(*event.instead, given));
        end_group();
        if (!slice_.analysis.bounds.can_happen(id)) return;
        for (const Casting& cast : slice_.analysis.casts_of(id, given)) {
            add(tie);
            add_rules(id, cast);
            for (const StoryEventId option : event.options) tie_to(option, cast);
            for (const story::FollowUp* next : follow_ups_of(event)) {
                tie_to(next->event, handed_on(*next, cast));
            }
            end_group();
        }
    }

    void tie_to(StoryEventId next, const Casting& given) {
        if (slice_.has(next)) add({Kind::event, next.index(), given});
    }

    void add_rules(StoryEventId id, const Casting& cast) {
        const story::StoryEvent& event = room_.story.events[id];
        for (const story::Test& test : event.tests) add_reads(test.expression, cast);
        add_reads(event.weight, cast);
        for (std::uint32_t role = 0; role < event.roles.size(); ++role) {
            if (const auto& best = event.roles[role].best) add_reads(*best, cast);
            if (!event.roles[role].may_be_gone) add_value(with_roles(gone_symbol.term(), role), cast);
        }
        if (event.is_once) {
            add(into_.rest_of(id, cast));
        } else if (event.cooldown > 0 && !into_.precision.is_rough) {
            add_timer(into_.rest_of(id, cast), event.cooldown);
        }
        if (event.prompts()) add({Kind::prompt, id.index(), cast});
        if (event.prompts() && event.within > 0) add_timer({Kind::prompt, id.index(), cast}, event.within);
        if (event.takes > 1 && room_.players() > 0) add_timer({Kind::busy}, event.takes);
        add_value(Symbol::times_of(id).term(), cast);
        for (const Effect& effect : event.effects) {
            if (!slice_.tracks(effect.target)) continue;
            add_value(effect.target, cast);
            add_reads(effect.value, cast);
        }
    }

    void add_hook(HookId id) {
        const story::Hook& hook = room_.story.hooks[id];
        if (hook.cue == story::Hook::Cue::when) {
            add({Kind::was_true, id.index()});
            add_reads(hook.watched, {});
        }
        if (hook.cue == story::Hook::Cue::pulse) add_pulse(id, hook);
        if (hook.is_for_each) {
            add({Kind::round, id.index()});
            for (const ActorId actor : slice_.analysis.characters) add_value(gone_symbol.term(), {actor});
        }
        const std::set<std::size_t> own = group_;
        end_group();
        for (const StoryEventId event : room_.story_index.events_on[id]) {
            for (const Casting& given : slice_.analysis[event].given) {
                group_ = own;
                tie_to(event, given);
                end_group();
            }
        }
    }

    void add_pulse(HookId id, const story::Hook& hook) {
        const std::pair rhythm{hook.every, ticks_to_pulse(hook, 0)};
        const bool is_constant = rhythm.first == 1 && rhythm.second == 1;
        const HookId first = is_constant ? HookId{} : rhythms_.try_emplace(rhythm, id).first->second;
        into_.pulse_timers_[id] = first;
        if (!first) return;
        add_timer({Kind::pulse, first.index()}, std::max(rhythm.first, rhythm.second));
        add({Kind::is_due, first.index()});
    }

    Variables& into_;
    const Slice& slice_;
    const RoomData& room_;
    std::map<Key, std::size_t> numbers_;
    std::set<std::size_t> group_;
    std::map<std::pair<Tick, Tick>, HookId> rhythms_;
};

Key Key::of(Term term, const Casting& roles) {
    const Symbol symbol = Symbol::of(term);
    return {Kind::value,
            symbol.index,
            {symbol.is_of_a_character() ? roles[first_role(term)] : ActorId{}},
            static_cast<std::uint32_t>(symbol.kind)};
}

Value value_of(Status status) {
    if (status == Status::playing) return playing_value;
    return status == Status::won ? won_value : lost_value;
}

Tick ticks_to_pulse(const story::Hook& pulse, Tick calendar_tick) {
    const Tick since_first = calendar_tick - pulse.offset;
    return since_first < 0 ? -since_first : pulse.every - (since_first % pulse.every);
}

Variables::Variables(const Slice& of, Precision asked, SearchMeter& meter)
    : slice(of), precision(std::move(asked)), time(spans_of(slice, precision), precision.level) {
    Collector collector(*this);
    meter.spend_moves(200 * collector.groups.size());
    all_.push_back({{Key::Kind::begun}});
    if (precision.level > 0 && !time.is_exact()) {
        all_.push_back({{Key::Kind::grace}, static_cast<Value>(std::min(time.period(), longest_grace + 1))});
    }
    for (const std::size_t number : clustered_order(collector.variables.size(), collector.groups, meter)) {
        Variable& variable = collector.variables[number];
        if (variable.key.kind != Key::Kind::event) all_.push_back(std::move(variable));
    }
    // Every rule reads the status. At the bottom, it leaves each rule's own variables as its topmost.
    all_.push_back({{Key::Kind::status}, won_value + 1});
    if (all_.size() > most_model_variables) throw symbolic::NotCompilable{};
    for (const Variable& variable : all_) levels_.emplace(variable.key, static_cast<Level>(levels_.size()));
}

std::vector<Value> Variables::domains() const {
    std::vector<Value> sizes(all_.size());
    std::ranges::transform(all_, sizes.begin(), &Variable::domain);
    return sizes;
}

Key Variables::rest_of(StoryEventId id, const Casting& roles) const {
    const story::StoryEvent& event = slice.room.story.events[id];
    return {event.is_once ? Key::Kind::spent : Key::Kind::cooldown, id.index(),
            first_roles(roles, std::min(1U, event.given))};
}

std::vector<Level> Variables::slots_of(StoryEventId event, const Casting& given) const {
    std::vector<Level> slots;
    for (Key key{Key::Kind::ticket, event.index(), given}; has(key); ++key.part) {
        slots.push_back(level_of(key));
    }
    return slots;
}

std::optional<std::int64_t> Variables::read(const Variable& variable, const story::View& view) const {
    using Kind = Key::Kind;
    const Key& key = variable.key;
    const Tick today = view.calendar_tick();
    switch (key.kind) {
        case Kind::begun: return view.store.get(view.fields.begun) != 0 ? 1 : 0;
        case Kind::grace: return std::max<Tick>(0, Tick{variable.domain} - 1 - (today % time.period()));
        case Kind::calendar: return std::min<Tick>(today / time.period(), variable.domain - 1);
        case Kind::time_of_day: return today / time.period() % variable.domain;
        case Kind::value: {
            const std::int64_t value = view.value_of(key.symbol().term(), key.cast);
            const std::size_t at = class_at(variable.classes, value);
            if (value < variable.classes[at].low || value > variable.classes[at].high) return std::nullopt;
            return static_cast<std::int64_t>(at);
        }
        case Kind::spent:
        case Kind::cooldown: {
            const story::StoryEvent& event = view.story.events[StoryEventId{key.index}];
            const auto [field, row] = view.rest_of(event, key.cast);
            const Tick after = view.store.get(field, row);
            if (after == 0 || key.kind == Kind::spent) return after != 0 ? 1 : 0;
            const Tick left = after - 1 + event.cooldown - view.now();
            return left > 0 ? time.value_of(today, left) : 0;
        }
        case Kind::was_true: return view.store.get(view.fields.was_true, HookId{key.index});
        case Kind::pulse:
            return time.value_of(today, ticks_to_pulse(view.story.hooks[HookId{key.index}], today));
        case Kind::round:
            if (view.store.get(view.fields.cursor, HookId{key.index}) != 0) return std::nullopt;
            break;
        case Kind::status:
        case Kind::busy:
        case Kind::prompt:
        case Kind::ticket:
        case Kind::overflow:
        case Kind::is_due:
        case Kind::event: break;
    }
    return 0;
}

bool Variables::read_agenda(const story::View& view, std::span<Value> state) const {
    const story::Agenda& agenda = view.fields.agenda;
    std::map<Key, std::vector<Value>> copies;
    for (const story::TicketId id : agenda.tickets(view.store)) {
        const auto [event, due, kind] = agenda.ticket(view.store, id);
        if (!slice.has(event)) continue;
        const bool is_prompt = kind == story::Agenda::Kind::prompt;
        const Key key{is_prompt ? Key::Kind::prompt : Key::Kind::ticket, event.index(),
                      agenda.roles(view.store, id)};
        if (kind == story::Agenda::Kind::pick || !has(key)) return false;
        const Variable& variable = (*this)[key];
        if (variable.is_timer ? due <= view.now() : due != 0) return false;
        const std::int64_t value =
            variable.is_timer ? time.value_of(view.calendar_tick(), due - view.now()) : 1;
        if (std::cmp_greater_equal(value, variable.domain)) return false;
        if (!is_prompt) {
            copies[key].push_back(static_cast<Value>(value));
        } else if (std::exchange(state[level_of(key)], static_cast<Value>(value)) != 0) {
            return false;
        }
    }
    for (auto& [key, values] : copies) {
        const std::vector<Level> slots = slots_of(StoryEventId{key.index}, key.cast);
        std::ranges::sort(values, std::greater{});
        for (std::size_t at = 0; at < std::min(values.size(), slots.size()); ++at) {
            state[slots[at]] = values[at];
        }
        if (values.size() > slots.size()) state[level_of({Key::Kind::overflow, key.index, key.cast})] = 1;
    }
    return true;
}

std::optional<std::vector<Value>> Variables::state_of(const World& world) const {
    if (WorldState::of(world).busy_for(the_player) > 0) return std::nullopt;
    const WorldStoryQueries queries(WorldState::of(world));
    std::vector<Value> state;
    state.reserve(all_.size());
    for (const Variable& variable : all_) {
        const std::optional<std::int64_t> value = read(variable, queries.view());
        if (!value || std::cmp_greater_equal(*value, variable.domain)) return std::nullopt;
        state.push_back(static_cast<Value>(*value));
    }
    state.back() = value_of(world.status());
    return read_agenda(queries.view(), state) ? std::optional(std::move(state)) : std::nullopt;
}

}  // namespace steelyard::search::quest
