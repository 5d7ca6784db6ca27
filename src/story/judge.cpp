#include "story/judge.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::story {
namespace {

using Standing = Account::Standing;

/// Draws for roles take the roles' numbers.
constexpr std::uint64_t for_chance = most_roles;

template <class Visitor>
void for_each_prompt(const View& view, const Visitor& visit) {
    const Agenda& agenda = view.fields.agenda;
    for (TicketId id = agenda.next_prompt(view.store); id; id = agenda.next_prompt(view.store, id)) {
        visit(id, view.story.events[agenda.ticket(view.store, id).event]);
    }
}

bool must_wait(const View& view, const StoryEvent& event, const Casting& roles) {
    const Agenda& agenda = view.fields.agenda;
    bool must = agenda.prompts(view.store) >= StoryDefinition::most_prompts ||
                agenda.size(view.store) >= StoryDefinition::most_pending;
    if (must) return true;
    for_each_prompt(view, [&](TicketId id, const StoryEvent& waiting) {
        must = must || (waiting.family == event.family &&
                        (event.given == 0 || agenda.roles(view.store, id)[0] == roles[0]));
    });
    return must;
}

Count promised(const View& view, std::uint32_t thing) {
    Count count = 0;
    for_each_prompt(view, [&](TicketId /*id*/, const StoryEvent& waiting) {
        if (waiting.asks_for && waiting.asks_for->thing == thing) count += waiting.asks_for->count;
    });
    return count;
}

}  // namespace

std::optional<Standing> Judge::objection_before_casting(const StoryEvent& event, const Bid& bid) const {
    if (event.is_once || event.cooldown > 0) {
        const auto [field, row] = view_.rest_of(event, bid.roles);
        const Tick after = view_.store.get(field, row);
        if (after != 0 && event.is_once) return Standing::spent;
        if (after != 0 && view_.around.now() < after - 1 + event.cooldown) return Standing::cooling;
    }
    if (view_.lacks_a_player(event, bid.roles, event.given)) return Standing::gone;
    if (!passes(event, bid.roles, event.given)) return Standing::condition;
    if (event.chance < 100 &&
        std::cmp_greater_equal(view_.draw(bid.event, bid.roles, for_chance) % 100, event.chance)) {
        return Standing::unlucky;
    }
    if (event.prompts() && must_wait(view_, event, bid.roles)) return Standing::waiting;
    return std::nullopt;
}

std::optional<Standing> Judge::objection_after_casting(const StoryEvent& event, const Bid& bid,
                                                       const Fit& fit) {
    if (fit.weight == 0) return Standing::weightless;
    const ActorId asker = fit.roles[0];
    if (const auto& errand = event.asks_for;
        errand && !(asker && view_.scenery.can_fetch(*errand, promised(view_, errand->thing), asker,
                                                     event.within, work_))) {
        return Standing::unobtainable;
    }
    if (event.hands_over &&
        !(asker && bid.chooser && view_.scenery.can_hand_over(*event.hands_over, bid.chooser, asker))) {
        return Standing::empty_handed;
    }
    return std::nullopt;
}

bool Judge::passes(const StoryEvent& event, const Casting& roles, std::size_t cast) const {
    return std::ranges::all_of(event.tests, [&](const Test& test) {
        return std::max(test.roles, event.given) != cast || view_.evaluate(test.expression, roles) != 0;
    });
}

bool Judge::audition(const StoryEvent& event, std::size_t role, const Casting& roles) const {
    const ActorId actor = roles[role];
    const TemplateId pattern = view_.minds.pattern(actor);
    return pattern && (!event.roles[role].pattern || event.roles[role].pattern == pattern) &&
           (event.roles[role].may_be_gone || !view_.minds.is_gone(actor)) &&
           std::ranges::count(std::span(roles).first(role), actor) == 0 && passes(event, roles, role + 1);
}

bool Judge::cast_from(std::size_t role, StoryEventId id, Casting& roles) {
    const StoryEvent& event = view_.story.events[id];
    if (role == event.roles.size()) return true;
    if (roles[role]) return audition(event, role, roles) && cast_from(role + 1, id, roles);

    const std::optional<Expression>& best = event.roles[role].best;
    const auto [first, size] = view_.scenery.troupe(event.roles[role].pattern);
    const std::uint64_t start = view_.draw(id, roles, role);
    std::optional<std::pair<std::int64_t, Casting>> found;
    for (std::size_t tried = 0; tried < size && auditions_left_ > 0 && (best || !found); ++tried) {
        --auditions_left_;
        ++work_;
        Casting trial = roles;
        trial[role] = ActorId{first + static_cast<std::size_t>(((start % size) + tried) % size)};
        if (!audition(event, role, trial)) continue;
        const std::int64_t merit = best ? view_.evaluate(*best, trial) : 0;
        if ((!found || merit > found->first) && cast_from(role + 1, id, trial)) found = {merit, trial};
    }
    if (found) roles = found->second;
    return found.has_value();
}

Fit Judge::fit(const Bid& bid) {
    const StoryEvent& event = view_.story.events[bid.event];
    Fit fit{bid.event, Standing::fits, bid.roles};
    std::ranges::fill(std::span(fit.roles).subspan(event.roles.size()), ActorId{});
    ++work_;
    auditions_left_ = StoryDefinition::most_auditions;
    std::optional<Standing> objection = objection_before_casting(event, bid);
    if (!objection && !cast_from(event.given, bid.event, fit.roles)) objection = Standing::uncast;
    if (!objection) {
        fit.weight =
            std::clamp<std::int64_t>(view_.evaluate(event.weight, fit.roles), 0, StoryDefinition::heaviest);
        objection = objection_after_casting(event, bid, fit);
    }
    fit.standing = objection.value_or(Standing::fits);
    return fit;
}

Account::Verdict Judge::explain(const Bid& bid) {
    const Fit found = fit(bid);
    Account::Verdict verdict{bid.event, found.standing, found.weight};
    const auto cast = std::ranges::find(found.roles, ActorId{}) - found.roles.begin();
    const StoryEvent& event = view_.story.events[bid.event];
    for (std::size_t role = 0; std::cmp_less(role, cast); ++role) {
        const std::string& name = event.roles[role].name;
        verdict.roles.emplace_back(name, found.roles[role]);
        if (view_.minds.is_gone(found.roles[role]) && !event.roles[role].may_be_gone) {
            verdict.conditions.push_back({"not " + name + ".gone", false, {{name + ".gone", 1}}});
        }
    }
    for (const Test& test : event.tests) {
        if (std::cmp_greater(test.roles, cast)) continue;
        Account::Condition check{test.text, view_.evaluate(test.expression, found.roles) != 0};
        auto written = test.terms.begin();
        for_each_term(test.expression, [&](Term term) {
            std::pair reading{*written++, view_.value_of(term, found.roles)};
            if (std::ranges::count(check.values, reading) == 0) {
                check.values.push_back(std::move(reading));
            }
        });
        verdict.conditions.push_back(std::move(check));
    }
    return verdict;
}

std::optional<Offering> Judge::find_option(StoryEventId option, ActorId character, ActorId chooser) {
    if (const HookId hook = view_.story.events[option].hook;
        hook && view_.story.hooks[hook].cue == Hook::Cue::player) {
        return Offering{fit({option, {character}, chooser})};
    }
    std::optional<Offering> found;
    for_each_prompt(view_, [&](TicketId id, const StoryEvent& waiting) {
        if ((found && found->fit) || std::ranges::count(waiting.options, option) == 0) return;
        const Casting roles = view_.fields.agenda.roles(view_.store, id);
        if (!character || roles[0] == character) found = {fit({option, roles, chooser}), id};
    });
    return found;
}

}  // namespace steelyard::story
