#include "check/story/tick_programs.hpp"

#include <algorithm>

namespace steelyard::search::quest {
namespace {

/// Follows `StoryRunner::run` and `execute_story`.
class TickWriter {
public:
    TickWriter(const Variables& variables, symbolic::Functions& functions, StoryTerms& terms,
               Programs& programs)
        : variables_(variables),
          slice_(variables.slice),
          story_(slice_.room.story),
          functions_(functions),
          terms_(terms),
          programs_(programs),
          math_(terms.math),
          events_(variables, functions, terms, programs),
          is_playing_(terms.has_status(Status::playing)),
          begin_(begin()) {}

    void write(TickPrograms& into) {
        const Program body = programs_.sequence(
            {run_timers(), begin_and_drop_prompts(), run_tickets(), poll_hooks(), run_rounds(), end_tick()});
        const auto whole_tick = [&](Program advance) {
            const Program unseen = slice_.may_end_unseen ? events_.settle() : Program::skip;
            return programs_.sequence({programs_.when(is_playing_, unseen),
                                       programs_.when(is_playing_, programs_.sequence({advance, body}))});
        };
        const Program within = advance(false);
        const Program onward = advance(true);
        into.within_period = whole_tick(within);
        into.next_period = whole_tick(onward);
        into.tick = into.next_period;
        if (!variables_.time.is_exact()) {
            into.period_may_end = period_may_end();
            into.tick = whole_tick(programs_.branch(
                {{StoryTerms::perhaps, within}, {{Function::zero, into.period_may_end}, onward}}));
        }
        for (const StoryEventId id : slice_.events) add_choices(id, into.moves);
        for (const HookId id : slice_.hooks) add_firings(id, into.moves);
        for (StoryMove& move : into.moves) {
            move.program = programs_.when(terms_.is_players_turn(), move.program, Program::refuse);
        }
    }

private:
    using Kind = Key::Kind;
    using Cue = story::Hook::Cue;

    /// A follow-up or a deadline that may fall due.
    struct Ticket {
        /// It is due in this period, and waits for no other ticket of the same firing.
        Truth is_ripe;
        Truth is_pending;
        Program process;
        /// The falling due of a copy that has no timer.
        Programs::Arm untimed;
        std::vector<StoryAnalysis::Delay> delays;
        /// It has one slot.
        bool is_single = false;
    };

    [[nodiscard]] std::vector<Key> keys_of(Kind kind) const {
        std::vector<Key> keys;
        for (const Variable& variable : variables_.all()) {
            if (variable.key.kind == kind) keys.push_back(variable.key);
        }
        return keys;
    }

    [[nodiscard]] Program set(const Key& key, std::int64_t value) {
        return programs_.set(variables_.level_of(key), value);
    }

    /// Where an unknown value is read, it may depend on any draw that came before, so the order is kept.
    [[nodiscard]] Program in_order(const std::vector<Program>& steps) {
        return slice_.unknowns.empty() ? programs_.stages(steps) : programs_.sequence(steps);
    }

    /// Within a period, it only makes each fresh timer ripe.
    [[nodiscard]] symbolic::Relations::Choices passing_of_time(bool begins_period) {
        symbolic::Relations::Choices choices;
        for (const Variable& variable : variables_.all()) {
            const Kind kind = variable.key.kind;
            const bool counts_periods =
                begins_period && (kind == Kind::calendar || kind == Kind::time_of_day);
            if (!variable.is_timer && !counts_periods) continue;
            const Level level = variables_.level_of(variable.key);
            const Function next = functions_.of_variable(level, [&](Value value) {
                if (kind == Kind::calendar) return std::min(value + 1, variable.domain - 1);
                if (kind == Kind::time_of_day) return (value + 1) % variable.domain;
                if (begins_period && value > TimeScale::fresh) --value;
                return value == TimeScale::fresh ? TimeScale::ripe : value;
            });
            choices[level] = {next, next};
        }
        return choices;
    }

    [[nodiscard]] Program advance(bool begins_period) {
        symbolic::Relations::Choices choices = passing_of_time(begins_period);
        for (const Key& grace : keys_of(Kind::grace)) {
            const Function left = functions_.of_variable(variables_.level_of(grace), [&](Value value) {
                return begins_period ? variables_[grace].domain - 1 : std::max<Value>(value, 1) - 1;
            });
            choices[variables_.level_of(grace)] = {left, left};
        }
        return programs_.assign(choices);
    }

    [[nodiscard]] Function period_may_end() {
        Function may_end = Function::one;
        for (auto level = static_cast<Level>(variables_.all().size()); level-- > 0;) {
            if (!variables_.all()[level].is_timer) continue;
            const Function is_later = functions_.of_variable(level, [](Value value) {
                return value == TimeScale::off || value > TimeScale::fresh ? 1 : 0;
            });
            may_end = functions_.both(is_later, may_end);
        }
        for (const Key& grace : keys_of(Kind::grace)) {
            may_end = functions_.both(terms_.equals(grace, 0).low, may_end);
        }
        return may_end;
    }

    /// A ripe timer is sure to run out on this tick only if time is exact.
    [[nodiscard]] Truth runs_out(const Key& timer) {
        const Truth is_ripe = terms_.equals(timer, TimeScale::ripe);
        return variables_.time.is_exact() ? is_ripe : Truth{Function::zero, is_ripe.high};
    }

    [[nodiscard]] Program run_timers() {
        std::vector<Program> steps;
        for (const Variable& variable : variables_.all()) {
            const Key& key = variable.key;
            if (key.kind == Kind::cooldown || key.kind == Kind::busy) {
                steps.push_back(programs_.when(runs_out(key), set(key, TimeScale::off)));
            } else if (key.kind == Kind::pulse) {
                const Program again = events_.start_timer(key, story_.hooks[HookId{key.index}].every);
                steps.push_back(programs_.when(
                    runs_out(key), programs_.sequence({set({Kind::is_due, key.index}, 1), again})));
            }
        }
        return programs_.stages(steps);
    }

    [[nodiscard]] Program begin_round(HookId id) {
        return story_.hooks[id].is_for_each ? set({Kind::round, id.index()}, 1) : events_.sound(id, {});
    }

    [[nodiscard]] Program begin() {
        std::vector steps{set({Kind::begun}, 1)};
        for (const HookId id : slice_.hooks) {
            if (story_.hooks[id].cue == Cue::start) steps.push_back(begin_round(id));
        }
        return programs_.sequence(steps);
    }

    /// A prompt is dropped on the tick after it loses a character. So on the first tick, and where dropping
    /// one makes others go, it is in doubt whether that tick has come.
    [[nodiscard]] Program begin_and_drop_prompts() {
        std::vector<Programs::Arm> drops;
        Function is_overdue = Function::zero;
        for (const Key& prompt : keys_of(Kind::prompt)) {
            const story::StoryEvent& event = story_.events[StoryEventId{prompt.index}];
            const Truth is_abandoned =
                math_.both(terms_.is_set(prompt), terms_.lacks_a_character(event, prompt.cast));
            if (is_abandoned.high == Function::zero) continue;
            drops.push_back(
                {is_abandoned,
                 programs_.sequence({set(prompt, 0), events_.follow_up(event.instead, prompt.cast)})});
            is_overdue = functions_.either(is_overdue, is_abandoned.low);
        }
        const Program in_doubt = programs_.repeat(drops, Function::zero);
        const bool makes_others_go = std::ranges::any_of(programs_.writes_of(in_doubt), [&](Level level) {
            const Key& key = variables_.all()[level].key;
            return key.kind == Kind::value && key.symbol() == gone_symbol;
        });
        return programs_.when(terms_.is_set({Kind::begun}),
                              makes_others_go ? in_doubt : programs_.repeat(drops, is_overdue),
                              programs_.sequence({begin_, in_doubt}));
    }

    [[nodiscard]] Ticket follow_up_ticket(const Key& overflow) {
        const StoryEventId id{overflow.index};
        const std::vector<Level> slots = variables_.slots_of(id, overflow.cast);
        // The copy that is due first is in the last slot that is in use.
        Function is_ripe = Function::zero;
        symbolic::Relations::Choices take_off;
        for (std::size_t at = 0; at < slots.size(); ++at) {
            const Function is_last =
                at + 1 < slots.size() ? functions_.equals(slots[at + 1], 0) : Function::one;
            const Function is_next = functions_.both(is_last, functions_.equals(slots[at], TimeScale::ripe));
            const Function left = functions_.choose(is_next, Function::zero, terms_.raw(slots[at]));
            take_off[slots[at]] = {left, left};
            is_ripe = functions_.either(is_ripe, is_next);
        }
        // Every copy without a timer has come before it.
        take_off[variables_.level_of(overflow)] = {Function::zero, Function::zero};
        const Program attempt = events_.attempt(id, overflow.cast);
        return {{is_ripe, is_ripe},
                terms_.is_set(variables_.all()[slots.front()].key),
                programs_.sequence({programs_.assign(take_off), attempt}),
                {terms_.is_set(overflow), attempt},
                slice_.analysis[id].delays,
                slots.size() == 1};
    }

    /// Tickets that fall due together are processed in the order in which they were made.
    [[nodiscard]] static bool was_made_earlier(const Ticket& one, const Ticket& other) {
        using Delay = StoryAnalysis::Delay;
        return std::ranges::min(one.delays, {}, &Delay::soonest).soonest >
               std::ranges::max(other.delays, {}, &Delay::latest).latest;
    }

    /// Whether both come only from one event, which makes the first to be processed first. The last copy of
    /// the second then comes after every copy of the first.
    [[nodiscard]] bool always_precedes(const Ticket& one, const Ticket& other) const {
        const StoryAnalysis::Delay& ours = one.delays.front();
        const StoryAnalysis::Delay& theirs = other.delays.front();
        return one.is_single && other.is_single && one.delays.size() == 1 && other.delays.size() == 1 &&
               ours.owner == theirs.owner && story_.events[ours.owner].roles.empty() && ours.order > 0 &&
               theirs.order > 0 &&
               std::pair{ours.latest, ours.order} < std::pair{theirs.soonest, theirs.order};
    }

    [[nodiscard]] Program run_group(std::span<const Ticket> tickets, std::span<const std::size_t> group) {
        std::vector<Programs::Arm> arms;
        Truth goes_on = StoryTerms::no;
        for (const std::size_t index : group) {
            const Ticket& ticket = tickets[index];
            Truth is_next = ticket.is_ripe;
            if (variables_.time.is_exact()) {
                goes_on = math_.either(goes_on, is_next);
                for (const std::size_t other : group) {
                    if (!was_made_earlier(tickets[other], ticket)) continue;
                    is_next = math_.both(is_next, math_.negation(tickets[other].is_ripe));
                }
            }
            arms.push_back({math_.both(is_playing_, is_next), ticket.process});
            if (ticket.untimed.when.high == Function::zero) continue;
            arms.push_back({math_.both(is_playing_, ticket.untimed.when), ticket.untimed.body});
        }
        return programs_.repeat(std::move(arms), math_.both(is_playing_, goes_on).low);
    }

    [[nodiscard]] Program run_tickets() {
        std::vector<Ticket> tickets;
        for (const Key& overflow : keys_of(Kind::overflow)) tickets.push_back(follow_up_ticket(overflow));
        for (const Key& prompt : keys_of(Kind::prompt)) {
            const StoryEventId id{prompt.index};
            const story::StoryEvent& event = story_.events[id];
            if (event.within == 0) continue;
            tickets.push_back(
                {terms_.equals(prompt, TimeScale::ripe),
                 terms_.is_set(prompt),
                 programs_.sequence({set(prompt, 0), events_.follow_up(event.otherwise, prompt.cast)}),
                 {StoryTerms::no},
                 {{id, 1, event.within, event.within}},
                 true});
        }
        for (Ticket& ticket : tickets) {
            for (const Ticket& earlier : tickets) {
                if (!always_precedes(earlier, ticket)) continue;
                ticket.is_ripe = math_.both(ticket.is_ripe, math_.negation(earlier.is_pending));
            }
        }
        std::vector<Programs::Arm> arms;
        std::vector<std::vector<std::size_t>> groups(1);
        for (const Ticket& ticket : tickets) {
            groups.front().push_back(arms.size());
            arms.push_back(
                {math_.both(is_playing_, math_.either(ticket.is_ripe, ticket.untimed.when)), ticket.process});
        }
        if (slice_.unknowns.empty()) groups = programs_.independent_groups(arms);
        std::vector<Program> steps;
        steps.reserve(groups.size());
        for (const std::vector<std::size_t>& group : groups) steps.push_back(run_group(tickets, group));
        return in_order(steps);
    }

    [[nodiscard]] Truth is_pulse_due(HookId id) {
        const HookId timer = variables_.timer_of(id);
        Truth is_due = timer ? terms_.is_set({Kind::is_due, timer.index()}) : StoryTerms::yes;
        if (!story_.hooks[id].waits) return is_due;
        for (const Key& prompt : keys_of(Kind::prompt)) is_due = math_.both(is_due, terms_.equals(prompt, 0));
        return slice_.has_unseen_prompts ? math_.both(is_due, StoryTerms::perhaps) : is_due;
    }

    [[nodiscard]] Program poll_hooks() {
        std::vector<Program> steps;
        for (const HookId id : slice_.hooks) {
            const story::Hook& hook = story_.hooks[id];
            if (hook.cue == Cue::pulse) steps.push_back(programs_.when(is_pulse_due(id), begin_round(id)));
            if (hook.cue != Cue::when) continue;
            const Key was_true{Kind::was_true, id.index()};
            const Program turn_true = programs_.sequence({set(was_true, 1), events_.sound(id, {})});
            steps.push_back(programs_.when(terms_.holds(hook.watched),
                                           programs_.when(terms_.equals(was_true, 0), turn_true),
                                           set(was_true, 0)));
        }
        return in_order(steps);
    }

    [[nodiscard]] Program run_rounds() {
        std::vector<Program> rounds;
        for (const Cue cue : {Cue::start, Cue::pulse}) {
            for (const HookId id : slice_.hooks) {
                if (story_.hooks[id].cue != cue || !story_.hooks[id].is_for_each) continue;
                const Key round{Kind::round, id.index()};
                std::vector steps{set(round, 0)};
                for (const ActorId actor : slice_.analysis.characters) {
                    steps.push_back(
                        programs_.when(terms_.is_gone(actor), Program::skip, events_.sound(id, {actor})));
                }
                rounds.push_back(programs_.when(terms_.is_set(round), in_order(steps)));
            }
        }
        return in_order(rounds);
    }

    [[nodiscard]] Program end_tick() {
        symbolic::Relations::Choices choices = passing_of_time(false);
        for (const Key& key : keys_of(Kind::is_due)) {
            choices[variables_.level_of(key)] = {Function::zero, Function::zero};
        }
        return programs_.assign(choices);
    }

    [[nodiscard]] Program take_time(StoryEventId option) {
        const Tick takes = story_.events[option].takes;
        return takes > 1 && variables_.has({Kind::busy}) ? events_.start_timer({Kind::busy}, takes)
                                                         : Program::skip;
    }

    [[nodiscard]] Program choose_freely(StoryEventId id, ActorId lead) {
        const Program chosen = events_.choose(id, {}, lead, take_time(id), Program::refuse);
        if (!slice_.analysis.starts_early(id)) return chosen;
        // The option is judged before the start, and again after it.
        const Program after_start = programs_.sequence(
            {begin_, take_time(id), events_.choose(id, {}, lead, Program::skip, Program::skip)});
        return programs_.when(terms_.is_set({Kind::begun}), chosen,
                              programs_.when(events_.is_open(id, {}, lead), after_start, Program::refuse));
    }

    void add_choices(StoryEventId id, std::vector<StoryMove>& moves) {
        if (!slice_.analysis.bounds.can_happen(id)) return;
        const story::StoryEvent& event = story_.events[id];
        if (slice_.analysis.is_players_option(id) && event.roles.empty()) {
            moves.push_back({Command::choose(id), choose_freely(id, {})});
        } else if (slice_.analysis.is_players_option(id)) {
            // To name nobody comes to the same as to name one of these.
            for (const ActorId lead : slice_.analysis.candidates_for(event.roles.front())) {
                moves.push_back({Command::choose(id, lead), choose_freely(id, lead)});
            }
        }
        const StoryEventId parent = slice_.room.story_index.parent[id];
        for (const Key& prompt : parent ? keys_of(Kind::prompt) : std::vector<Key>{}) {
            if (prompt.index != parent.index()) continue;
            const Program answer = programs_.sequence({set(prompt, 0), take_time(id)});
            moves.push_back({Command::choose(id, prompt.cast[0]),
                             programs_.when(terms_.is_set(prompt),
                                            events_.choose(id, prompt.cast, {}, answer, Program::refuse),
                                            Program::refuse)});
        }
    }

    void add_firings(HookId id, std::vector<StoryMove>& moves) {
        if (story_.hooks[id].cue != Cue::host) return;
        for (const Casting& given : slice_.analysis.given_by(story_.hooks[id])) {
            moves.push_back({Command::fire(id, given[0], given[1]), events_.sound(id, given)});
        }
    }

    const Variables& variables_;
    const Slice& slice_;
    const story::StoryDefinition& story_;
    symbolic::Functions& functions_;
    StoryTerms& terms_;
    Programs& programs_;
    const IntervalMath<symbolic::Functions, Function>& math_;
    EventPrograms events_;
    Truth is_playing_;
    Program begin_;
};

}  // namespace

TickPrograms::TickPrograms(const Variables& variables, symbolic::Functions& functions, StoryTerms& terms,
                           Programs& programs) {
    TickWriter(variables, functions, terms, programs).write(*this);
}

}  // namespace steelyard::search::quest
