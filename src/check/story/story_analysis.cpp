#include "check/story/story_analysis.hpp"

#include <algorithm>
#include <utility>

#include "check/model/rule_analysis.hpp"
#include "check/story/workload.hpp"
#include "story/story_runner.hpp"

namespace steelyard::search::quest {
namespace {

using story::Hook;

/// These touch a story only through terms that are unknown to it, and through the vars that effects write.
bool has_known_mechanics(const RuleAnalysis& rules) {
    using enum Mechanic;
    return rules.uses_only({logic, carrying, areas, map, spawning, throwing, pit_filling, bonuses, bag_slots,
                            decay, reset, destroying, triggers, pulling, sliding, several_actors, systems});
}

std::vector<VarId> vars_written_by(const RoomData& room) {
    const RuleAnalysis rules(room);
    if (has_known_mechanics(rules)) return rules.writes.vars;
    std::vector<VarId> all;
    for (const VarId var : room.vars.ids()) all.push_back(var);
    return all;
}

std::vector<ActorId> characters_in(const RoomData& room) {
    std::vector<ActorId> all;
    for (const ActorId actor : room.actors.ids()) {
        if (room.is_character(actor)) all.push_back(actor);
    }
    return all;
}

bool is_taught_cue(Hook::Cue cue) {
    switch (cue) {
        case Hook::Cue::host:
        case Hook::Cue::player:
        case Hook::Cue::start:
        case Hook::Cue::pulse:
        case Hook::Cue::when: return true;
        case Hook::Cue::finished:
        case Hook::Cue::accepted:
        case Hook::Cue::refused:
        case Hook::Cue::heard:
        case Hook::Cue::created: break;
    }
    return false;
}

bool reads_only(const Expression& expression, std::size_t roles) {
    return all_terms(expression,
                     [&](Term term) { return story::roles_read_by(term) <= story::roles_before(roles); });
}

bool has_sound_roles(const Hook& hook) {
    const bool may_repeat = hook.cue == Hook::Cue::start || hook.cue == Hook::Cue::pulse;
    if (hook.cue == Hook::Cue::created) return !hook.is_for_each;
    const std::size_t most = hook.cue == Hook::Cue::host || !is_taught_cue(hook.cue) ? 2 : 0;
    return reads_only(hook.watched, 0) &&
           (hook.is_for_each ? may_repeat && hook.roles.size() == 1 : hook.roles.size() <= most);
}

bool has_sound_roles(const story::StoryEvent& event, const story::StoryDefinition& story) {
    const std::size_t roles = event.roles.size();
    bool is_sound = reads_only(event.weight, roles) &&
                    (!event.hook || story.hooks[event.hook].roles.size() == event.given);
    const auto need = [&](bool holds) { is_sound = is_sound && holds; };
    for (const story::Test& test : event.tests) need(reads_only(test.expression, roles));
    for (const story::Role& role : event.roles) need(!role.best || reads_only(*role.best, roles));
    for (const Effect& effect : event.effects) {
        need(reads_only(Expression{effect.target}, roles) && reads_only(effect.value, roles));
    }
    for (const StoryEventId id : event.options) {
        need(story.events[id].given == roles && !story.events[id].hook);
    }
    for (const story::FollowUp* next : follow_ups_of(event)) {
        const std::size_t known = event.instead && next == &*event.instead ? event.given : roles;
        need(next->roles.size() == story.events[next->event].given &&
             std::ranges::all_of(next->roles, [&](std::uint32_t role) { return role < known; }));
    }
    return is_sound;
}

/// Whether every rule has just the roles that it is handed and reads. Only a forged cooked file can fail
/// this.
bool has_sound_roles(const RoomData& room) {
    return std::ranges::all_of(room.story.hooks, [](const Hook& hook) { return has_sound_roles(hook); }) &&
           std::ranges::all_of(room.story.events, [&](const story::StoryEvent& event) {
               return has_sound_roles(event, room.story);
           });
}

/// After an early start, its rounds are served a tick later, and judged by the clock of the tick before.
bool could_notice_a_late_round(const RoomData& room) {
    const auto is_late = [](const Hook& hook) { return hook.cue == Hook::Cue::start && hook.is_for_each; };
    const auto cools = [](const story::StoryEvent& event) { return event.cooldown > 0; };
    return std::ranges::any_of(room.story.hooks, is_late) &&
           (std::ranges::any_of(room.story.events, cools) || room.reads(TermKind::tick) ||
            room.reads(TermKind::day) || room.reads(TermKind::hour));
}

}  // namespace

StoryAnalysis::StoryAnalysis(Room source, SearchMeter& meter)
    : handle(std::move(source)),
      room(RoomData::of(handle)),
      start(handle),
      room_writes(vars_written_by(room)),
      bounds(start, room_writes, StoryBounds::Seeds::any, meter),
      characters(characters_in(room)),
      facts_(room.story.events.size()) {
    link_events();
    for (const StoryEventId id : facts_.ids()) {
        if (bounds.is_triggered(id) && !is_taught(id)) leave_out(id);
        if (!is_players_option(id) || !bounds.can_happen(id)) continue;
        meter.spend_moves(facts_.size());
        if (story::start_would_undo(room.story, id)) early_starters_.insert(id);
    }
    ground(meter);
    check_budgets();
    const auto is_covered = [&](StoryEventId option) {
        return facts_[option].is_modelled && !could_notice_a_late_round(room);
    };
    if (!has_known_mechanics(RuleAnalysis(room)) || !has_sound_roles(room) || room.changes_population() ||
        !std::ranges::all_of(early_starters_, is_covered)) {
        refusal_ = {Doubt::Kind::rule};
    }
    if (room.players() > 1) refusal_ = {Doubt::Kind::players};
    if (refusal_) {
        for (const StoryEventId id : facts_.ids()) facts_[id].is_modelled = false;
        early_starters_.clear();
    }
    find_unknowns();
}

void StoryAnalysis::link_events() {
    for (const StoryEventId id : facts_.ids()) {
        const story::StoryEvent& event = room.story.events[id];
        writers_[Symbol::times_of(id)].push_back(id);
        for (const Effect& effect : event.effects) writers_[Symbol::of(effect.target)].push_back(id);
        for (const StoryEventId option : event.options) facts_[option].causes.push_back(id);
        std::size_t order = 0;
        for (const story::FollowUp* next : follow_ups_of(event)) {
            ++order;
            facts_[next->event].causes.push_back(id);
            if (next->latest == 0 || !bounds.is_triggered(id)) continue;
            facts_[next->event].delays.push_back(
                {id, order <= event.follow_ups.size() && next->soonest > 0 ? order + 1 : 0,
                 std::max<Tick>(1, next->soonest), next->latest});
        }
    }
}

bool StoryAnalysis::is_taught(StoryEventId id) const {
    const story::StoryEvent& event = room.story.events[id];
    const auto is_assignment = [](const Effect& effect) {
        return effect.kind == Effect::Kind::set || effect.kind == Effect::Kind::add;
    };
    const bool may_stand_still = event.is_growth && bounds.of(gone_symbol) != Bounds{0, 0};
    return (!event.hook || is_taught_cue(room.story.hooks[event.hook].cue)) && !event.asks_for &&
           !event.hands_over && event.world_effects.empty() && event.family == id &&
           room.story_index.variants[id].size() == 1 && !may_stand_still &&
           std::ranges::all_of(event.effects, is_assignment) &&
           std::cmp_less_equal(casts_to_try(id), most_casts);
}

/// What it leads to goes with it, and so does each event whose own course it could alter.
void StoryAnalysis::leave_out(StoryEventId first) {
    for (std::vector pending{first}; !pending.empty();) {
        const StoryEventId id = pending.back();
        pending.pop_back();
        if (!std::exchange(facts_[id].is_modelled, false)) continue;
        const story::StoryEvent& event = room.story.events[id];
        pending.insert(pending.end(), event.options.begin(), event.options.end());
        for (const story::FollowUp* next : follow_ups_of(event)) pending.push_back(next->event);
        if (const StoryEventId parent = room.story_index.parent[id]) pending.push_back(parent);
        // A hook's later events wait for a long search for roles.
        const bool may_hold_up = casts_to_try(id) > room.story.budget.per_tick / 4;
        if (event.hook && !is_players_option(id) &&
            (room.story.hooks[event.hook].pick != story::Pick::all || may_hold_up)) {
            for (const StoryEventId rival : room.story_index.events_on[event.hook]) {
                if (facts_[rival].is_modelled) pending.push_back(rival);
            }
        }
    }
}

std::vector<Casting> StoryAnalysis::given_by(const Hook& hook) const {
    std::vector<Casting> all{Casting{}};
    for (std::size_t role = 0; role < hook.roles.size(); ++role) {
        for (Casting cast : std::exchange(all, {})) {
            for (const ActorId actor : characters) {
                cast[role] = actor;
                if (all.size() <= most_casts) all.push_back(cast);
            }
        }
    }
    return all;
}

void StoryAnalysis::ground(SearchMeter& meter) {
    std::vector<std::pair<StoryEventId, Casting>> pending;
    for (const HookId hook : room.story.hooks.ids()) {
        meter.spend_moves(characters.size());
        for (const Casting& given : given_by(room.story.hooks[hook])) {
            for (const StoryEventId id : room.story_index.events_on[hook]) pending.emplace_back(id, given);
        }
    }
    while (!pending.empty()) {
        const auto [id, given] = pending.back();
        pending.pop_back();
        meter.spend_moves(4);
        Facts& facts = facts_[id];
        if (!facts.is_modelled || !bounds.is_triggered(id) || !facts.given.insert(given).second) continue;
        if (std::cmp_greater(std::ssize(facts.given) * std::max<std::int64_t>(1, casts_to_try(id)),
                             most_casts)) {
            leave_out(id);
            continue;
        }
        const story::StoryEvent& event = room.story.events[id];
        if (event.instead) pending.emplace_back(event.instead->event, handed_on(*event.instead, given));
        for (const Casting& cast : casts_of(id, given)) {
            for (const StoryEventId option : event.options) pending.emplace_back(option, cast);
            for (const story::FollowUp* next : follow_ups_of(event)) {
                pending.emplace_back(next->event, handed_on(*next, cast));
            }
        }
    }
}

void StoryAnalysis::check_budgets() {
    Table<StoryEventId, EventLoad> loads;
    for (const StoryEventId id : facts_.ids()) {
        std::set<ActorId> leads;
        for (const Casting& given : facts_[id].given) leads.insert(given[0]);
        const bool is_crowded = !facts_[id].is_modelled && room.story.events[id].given > 0;
        loads.add({bounds.is_triggered(id), !facts_[id].delays.empty(), casts_to_try(id),
                   is_crowded ? std::ssize(characters) : std::max<std::int64_t>(1, std::ssize(leads))});
    }
    const Workload workload = workload_of(room, loads);
    if (workload.endless) {
        refusal_ = {Doubt::Kind::cascade, room.story.events[workload.endless].name};
    } else if (workload.of_tickets >= room.story.budget.per_tick) {
        refusal_ = {Doubt::Kind::budget};
    }
    for (const StoryEventId id : facts_.ids()) {
        const HookId hook = room.story.events[id].hook;
        const bool is_spread =
            hook && room.story.hooks[hook].is_for_each && workload.of_rounds >= room.story.budget.per_tick;
        const bool is_long = room.story.events[id].given < room.story.events[id].roles.size() &&
                             casts_to_try(id) > room.story.budget.per_tick / 4;
        if (is_spread || is_long) leave_out(id);
    }
}

void StoryAnalysis::find_unknowns() {
    for (const VarId var : room_writes) unknown_.insert({TermKind::var, var.index()});
    room.cast.for_each_step([this](const minds::Step& step) {
        for (const Effect& effect : step.effects) unknown_.insert(Symbol::of(effect.target));
    });
    if (room.changes_population()) {
        unknown_.insert(gone_symbol);
        for (const StatId stat : room.cast.stats.ids()) unknown_.insert({TermKind::stat, stat.index()});
    }
    const auto is_unseen = [this](StoryEventId id) {
        return bounds.can_happen(id) && !facts_[id].is_modelled;
    };
    for (const auto& [symbol, writers] : writers_) {
        if (std::ranges::any_of(writers, is_unseen)) unknown_.insert(symbol);
    }
}

bool StoryAnalysis::is_unknown(Symbol symbol) const {
    if (symbol.is_clock() || symbol.kind == TermKind::made_from || bounds.of(symbol).is_exact()) return false;
    return !symbol.is_stored() || unknown_.contains(symbol);
}

std::span<const StoryEventId> StoryAnalysis::writers_of(Symbol symbol) const {
    const auto found = writers_.find(symbol);
    return found != writers_.end() ? std::span(found->second) : std::span<const StoryEventId>{};
}

std::span<const ActorId> StoryAnalysis::candidates_for(const story::Role& role) const {
    return role.pattern ? room.characters_of[role.pattern] : characters;
}

std::int64_t StoryAnalysis::casts_to_try(StoryEventId event) const {
    std::int64_t casts = 1;
    for (const story::Role& role :
         std::span(room.story.events[event].roles).subspan(room.story.events[event].given)) {
        casts = saturating::multiply(casts, std::max<std::int64_t>(1, std::ssize(candidates_for(role))));
    }
    return casts;
}

std::vector<Casting> StoryAnalysis::casts_of(StoryEventId event, const Casting& given) const {
    const std::vector<story::Role>& roles = room.story.events[event].roles;
    std::vector<Casting> all{given};
    for (std::size_t role = room.story.events[event].given; role < roles.size(); ++role) {
        for (const Casting& cast : std::exchange(all, {})) {
            for (const ActorId actor : candidates_for(roles[role])) {
                if (std::ranges::count(cast, actor) == 0) all.emplace_back(cast)[role] = actor;
            }
        }
    }
    return all;
}

bool StoryAnalysis::is_players_option(StoryEventId event) const {
    const HookId hook = room.story.events[event].hook;
    return hook && room.story.hooks[hook].cue == Hook::Cue::player;
}

}  // namespace steelyard::search::quest
