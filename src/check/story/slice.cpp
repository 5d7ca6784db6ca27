#include "check/story/slice.hpp"

#include <algorithm>

#include "rules/clauses.hpp"

namespace steelyard::search::quest {

Slice::Slice(const StoryAnalysis& of, std::vector<Expression> reads, bool has_goal, SearchMeter& meter)
    : analysis(of), room(of.room), questions(std::move(reads)), tracks_goal(has_goal) {
    read_goal();
    for (const Expression& question : questions) read(question);
    while (!pending_symbols_.empty() || !pending_events_.empty()) {
        meter.spend_moves(50 * (pending_symbols_.size() + pending_events_.size()));
        for (const Symbol symbol : std::exchange(pending_symbols_, {})) expand(symbol);
        for (const StoryEventId event : std::exchange(pending_events_, {})) expand(event);
    }
}

void Slice::read_goal() {
    const Goal& goal = room.goal;
    may_end_unseen = tracks_goal ? static_cast<bool>(goal.reach) : goal.reach || goal.when || goal.lose;
    if (!tracks_goal) return;
    if (goal.reach) unknowns.insert(name_of(room, {TermKind::player_at, goal.reach.index()}));
    for (const auto* condition : {&goal.when, &goal.lose}) {
        if (!*condition) continue;
        for (const Term term : leaves_of(room, questions.emplace_back((*condition)->expression))) {
            goal_reads.insert(Symbol::of(term));
            may_end_unseen = may_end_unseen || analysis.is_unknown(Symbol::of(term));
        }
    }
}

void Slice::read(const Expression& expression) {
    for_each_part(room, expression, [this](const Expression& part) {
        for (const Expression& clause : clauses_of(part)) {
            for_each_term(clause, [&](Term term) {
                add(Symbol::of(term));
                if (!tracks(term)) return;
                for (const Expression::Instruction& step : clause.code()) {
                    if (step.operation != Expression::Operation::constant) continue;
                    constants[Symbol::of(term)].insert(step.constant);
                }
            });
        }
    });
}

void Slice::add(Symbol symbol) {
    constexpr std::int64_t widest_in_a_rough_slice = 7;
    if (!tracks_goal && (symbol.kind == TermKind::var || symbol.kind == TermKind::stat)) {
        const Bounds values = analysis.bounds.of(symbol);
        if (values.high - values.low > widest_in_a_rough_slice) return;
    }
    if (symbol.kind == TermKind::signal) {
        signals.emplace(symbol.index);
    } else if (analysis.is_unknown(symbol)) {
        unknowns.insert(name_of(room, symbol));
    } else if (symbol.kind != TermKind::made_from && !analysis.bounds.of(symbol).is_exact() &&
               symbols.insert(symbol).second) {
        pending_symbols_.push_back(symbol);
    }
}

void Slice::add(StoryEventId event) {
    if (analysis.bounds.is_triggered(event) && events.insert(event).second) pending_events_.push_back(event);
}

void Slice::add(HookId id) {
    const story::Hook& hook = room.story.hooks[id];
    if (hook.cue == story::Hook::Cue::player || !hooks.insert(id).second) return;
    if (hook.cue == story::Hook::Cue::when) read(hook.watched);
    if (hook.is_for_each) add(gone_symbol);
    if (hook.pick == story::Pick::tension) unknowns.insert(hook.name);
    if (!tracks_goal) {
        has_unseen_prompts = true;
        return;
    }
    if (hook.pick != story::Pick::all) {
        for (const StoryEventId rival : room.story_index.events_on[id]) add(rival);
    }
    if (!hook.waits || std::exchange(has_all_prompts_, true)) return;
    for (const StoryEventId event : room.story.events.ids()) {
        if (!room.story.events[event].prompts() || !analysis.bounds.can_happen(event)) continue;
        if (analysis[event].is_modelled) {
            add(event);
        } else {
            has_unseen_prompts = true;
            unknowns.insert(room.story.events[event].name);
        }
    }
}

void Slice::expand(Symbol symbol) {
    for (const StoryEventId writer : analysis.writers_of(symbol)) {
        if (!analysis.bounds.can_happen(writer)) continue;
        add(writer);
        for (const Effect& effect : room.story.events[writer].effects) {
            if (Symbol::of(effect.target) == symbol) read(effect.value);
        }
    }
}

void Slice::expand(StoryEventId id) {
    const story::StoryEvent& event = room.story.events[id];
    for (const StoryEventId cause : analysis[id].causes) add(cause);
    if (event.hook) add(event.hook);
    if (event.hook && room.story.hooks[event.hook].cue == story::Hook::Cue::start) {
        for (const StoryEventId option : analysis.early_starters()) add(option);
    }
    if (const StoryEventId parent = room.story_index.parent[id];
        parent && analysis.bounds.can_happen(parent)) {
        for (const StoryEventId rival : room.story.events[parent].options) add(rival);
    }
    if (!analysis.bounds.can_happen(id)) return;
    if (event.prompts()) {
        for (const StoryEventId option : event.options) add(option);
    }
    for (const story::Test& test : event.tests) read(test.expression);
    read(event.weight);
    for (const story::Role& role : event.roles) {
        if (role.best) read(*role.best);
        if (!role.may_be_gone) add(gone_symbol);
    }
}

}  // namespace steelyard::search::quest
