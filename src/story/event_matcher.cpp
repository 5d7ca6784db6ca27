#include "story/event_matcher.hpp"

#include <algorithm>
#include <utility>

#include "rules/clauses.hpp"

namespace steelyard::story {
namespace {

using Standing = Account::Standing;

/// Draws for roles take the roles' numbers.
constexpr std::uint64_t for_chance = most_roles;

/// The tries that an explanation may spend on one event's roles.
constexpr Work longest_explanation = 20'000'000;

bool must_wait(const View& view, const StoryEvent& event, const Casting& roles) {
    const Agenda& agenda = view.fields.agenda;
    return std::ranges::any_of(view.index.variants[event.family], [&](StoryEventId variant) {
        return agenda.prompts(view.store, variant) > 0 &&
               (event.given == 0 || !agenda.prompts_with(view.store, variant, roles[0]).empty());
    });
}

Count promised(const View& view, std::uint32_t thing) {
    Count count = 0;
    for (const StoryEventId request : view.index.requests) {
        if (const auto& errand = view.story.events[request].asks_for; errand && errand->thing == thing) {
            count += errand->count * view.fields.agenda.prompts(view.store, request);
        }
    }
    return count;
}

Standing standing_before_casting(const View& view, const StoryEvent& event, const EventCandidate& candidate) {
    if (event.is_once || event.cooldown > 0) {
        const auto [field, row] = view.rest_of(event, candidate.roles);
        const Tick after = view.store.get(field, row);
        if (after != 0 && event.is_once) return Standing::spent;
        if (after != 0 && view.now() < after - 1 + event.cooldown) return Standing::cooling;
    }
    if (view.lacks_a_character(event, candidate.roles, event.given)) return Standing::gone;
    if (!view.all_hold(view.index.plans[candidate.event].preconditions, candidate.roles)) {
        return Standing::condition;
    }
    if (event.chance < 100 && !candidate.is_lucky) {
        const Moment moment = candidate.moment.value_or(view.moment());
        const std::uint64_t roll = view.draw(candidate.event, candidate.roles[0], for_chance, moment) % 100;
        if (std::cmp_greater_equal(roll, event.chance)) return Standing::unlucky;
    }
    if (event.prompts() && must_wait(view, event, candidate.roles)) return Standing::waiting;
    return Standing::fits;
}

}  // namespace

bool is_abandoned(const View& view, TicketId prompt) {
    const Agenda& agenda = view.fields.agenda;
    const StoryEvent& event = view.story.events[agenda.ticket(view.store, prompt).event];
    return !event.prompts() ||
           view.lacks_a_character(event, agenda.roles(view.store, prompt), event.roles.size());
}

Standing EventMatcher::standing_after_casting(const StoryEvent& event, const Fit& fit, ActorId chooser) {
    if (fit.weight == 0) return Standing::weightless;
    const ActorId asker = fit.roles[0];
    if (const auto& errand = event.asks_for;
        errand && !(asker && view_.queries.can_fetch(*errand, promised(view_, errand->thing), asker,
                                                     event.within, work_))) {
        return Standing::unobtainable;
    }
    const auto& gift = event.hands_over;
    const bool is_lacking = gift && !(asker && chooser && view_.queries.can_hand_over(*gift, chooser, asker));
    return is_lacking ? Standing::empty_handed : Standing::fits;
}

Fit EventMatcher::fit(const EventCandidate& candidate) {
    RoleSearch search;
    return fit(candidate, search, INT64_MAX);
}

Fit EventMatcher::fit(const EventCandidate& candidate, RoleSearch& search, Work allowed) {
    const StoryEvent& event = view_.story.events[candidate.event];
    Fit fit{candidate.event, standing_before_casting(view_, event, candidate), candidate.roles};
    std::ranges::fill(std::span(fit.roles).subspan(event.roles.size()), ActorId{});
    ++work_;
    if (fit && event.given < event.roles.size()) {
        RoleFinder finder(view_, candidate.event, fit.roles, candidate.moment.value_or(view_.moment()));
        const RoleSearch::Stage stage = finder.run(search, allowed);
        work_ += finder.work();
        if (stage == RoleSearch::Stage::under_way) fit.standing = Standing::searching;
        if (stage == RoleSearch::Stage::failed) fit.standing = Standing::uncast;
        if (fit) fit.roles = finder.roles();
    }
    if (!fit) return fit;
    fit.weight =
        std::clamp<std::int64_t>(view_.evaluate(event.weight, fit.roles), 0, StoryDefinition::heaviest);
    fit.standing = standing_after_casting(event, fit, candidate.chooser);
    return fit;
}

std::optional<Account::Condition> EventMatcher::reading_of(const Test& test, const Casting& roles,
                                                           std::size_t cast) const {
    const auto is_known = [&](Term term) { return (roles_read_by(term) & ~roles_before(cast)) == 0; };
    const auto is_false = [&](const Expression& clause) {
        return all_terms(clause, is_known) && view_.evaluate(clause, roles) == 0;
    };
    Account::Condition check{test.text, std::ranges::none_of(clauses_of(test.expression), is_false)};
    if (check.holds && test.roles > cast) return std::nullopt;
    auto written = test.terms.begin();
    for_each_term(test.expression, [&](Term term) {
        const std::string& name = *written++;
        if (!is_known(term)) return;
        std::pair reading{name, view_.value_of(term, roles)};
        if (std::ranges::count(check.values, reading) == 0) check.values.push_back(std::move(reading));
    });
    return check;
}

Account::Verdict EventMatcher::explain(const EventCandidate& candidate) {
    const StoryEvent& event = view_.story.events[candidate.event];
    RoleSearch search;
    Fit found = fit(candidate, search, longest_explanation);
    const auto has_a_weight = [](const RolePlan::Step& step) {
        return std::ranges::any_of(step.clauses, &RolePlan::Clause::is_weight);
    };
    if (found.standing == Standing::uncast &&
        std::ranges::any_of(view_.index.plans[candidate.event].steps, has_a_weight)) {
        RoleFinder finder(view_, candidate.event, found.roles, candidate.moment.value_or(view_.moment()),
                          RoleFinder::Weight::ignored);
        search = {};
        if (finder.run(search, longest_explanation) == RoleSearch::Stage::found) {
            found = {candidate.event, Standing::weightless, finder.roles()};
        }
    }
    Account::Verdict verdict{candidate.event, found.standing, found.weight};
    const auto cast =
        static_cast<std::size_t>(std::ranges::find(found.roles, ActorId{}) - found.roles.begin());
    for (std::size_t role = 0; role < cast; ++role) {
        const std::string& name = event.roles[role].name;
        verdict.roles.emplace_back(name, found.roles[role]);
        if (view_.minds.is_gone(found.roles[role]) && !event.roles[role].may_be_gone) {
            verdict.conditions.push_back({"not " + name + ".gone", false, {{name + ".gone", 1}}});
        }
    }
    for (const Test& test : event.tests) {
        if (auto check = reading_of(test, found.roles, cast)) verdict.conditions.push_back(std::move(*check));
    }
    return verdict;
}

std::optional<NamedOption> EventMatcher::find_option(StoryEventId option, ActorId character,
                                                     ActorId chooser) {
    if (const HookId hook = view_.story.events[option].hook;
        hook && view_.story.hooks[hook].cue == Hook::Cue::player) {
        return NamedOption{fit({option, {character}, chooser})};
    }
    const Agenda& agenda = view_.fields.agenda;
    const StoryEventId asked = view_.index.parent[option];
    if (!asked) return std::nullopt;
    std::optional<NamedOption> found;
    const auto is_open_in = [&](TicketId id) {
        found = {fit({option, agenda.roles(view_.store, id), chooser}), id};
        return static_cast<bool>(found->fit);
    };
    if (character) {
        for (const TicketId id : agenda.prompts_with(view_.store, asked, character)) {
            if (is_open_in(id)) break;
        }
        return found;
    }
    for (TicketId id = agenda.next_prompt(view_.store); id; id = agenda.next_prompt(view_.store, id)) {
        if (agenda.ticket(view_.store, id).event == asked && is_open_in(id)) break;
    }
    return found;
}

}  // namespace steelyard::story
