#include "story/role_finder.hpp"

#include <algorithm>
#include <bit>

#include "minds/society/relations.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::story {
namespace {

/// So many candidates can be copied in the time that it takes to try one.
constexpr Work copies_in_a_try = 32;

void forget_roles_after(RoleSearch& search, std::size_t role) {
    search.role = static_cast<std::uint32_t>(role);
    for (std::size_t later = role + 1; later < most_roles; ++later) {
        search.untried[later].clear();
        search.conflicts[later] = 0;
    }
}

void give_up(RoleSearch& search) {
    search = {RoleSearch::Stage::failed, search.digest, search.repeats};
}

}  // namespace

RoleFinder::RoleFinder(const View& view, StoryEventId event, const Casting& roles, Moment moment,
                       Weight weight)
    : view_(view),
      id_(event),
      event_(view.story.events[event]),
      plan_(view.index.plans[event]),
      moment_(moment),
      weight_(weight),
      handed_(roles),
      roles_(roles) {}

RoleSearch::Stage RoleFinder::run(RoleSearch& search, Work allowed) {
    if (search.stage == Stage::unbegun) {
        RoleSet conflicts = 0;
        std::size_t role = event_.given;
        for (; role < event_.roles.size() && guess_role(role, conflicts); ++role) conflicts = 0;
        if (role == event_.roles.size()) return Stage::found;
        if (conflicts == 0) return Stage::failed;
        begin(search);
    } else {
        if (search.digest != 0 && search.digest != digest_of_inputs(view_, id_, handed_, survey())) {
            search.digest = 0;
        }
        // So that no more than half of the work goes on looking for changes.
        allowed = std::max(allowed, work_);
        if (search.stage != Stage::failed) resume(search);
    }
    advance(search, allowed);
    const bool wants_the_best = std::ranges::any_of(std::span(event_.roles).subspan(event_.given),
                                                    [](const Role& role) { return role.best.has_value(); });
    if (search.digest == 0 &&
        (search.stage == Stage::failed || (search.stage != Stage::under_way && wants_the_best))) {
        search = {.repeats = std::min(search.repeats + 1, RoleSearch::most_repeats)};
        begin(search);
        advance(search, allowed);
    }
    return search.stage;
}

void RoleFinder::advance(RoleSearch& search, Work allowed) {
    const Work pace = Work{1} << (2 * (std::max(1U, search.repeats) - 1));
    limit_ = saturating::add(work_, saturating::multiply(std::max<Work>(1, allowed), pace));
    while (search.stage == Stage::under_way && work_ < limit_) step(search);
}

bool RoleFinder::guess_role(std::size_t role, RoleSet& conflicts) {
    const auto fits = [&](ActorId actor) {
        const std::optional<RoleSet> reason = try_in(role, actor);
        conflicts |= reason.value_or(0);
        return !reason;
    };
    if (handed_[role]) return fits(handed_[role]);
    const CharacterList all = characters_of(role);
    if (all.size == 0) return false;
    if (std::optional<std::vector<ActorId>> linked = linked_to(role, conflicts, nullptr)) {
        rank(role, *linked);
        return std::any_of(linked->rbegin(), linked->rend(), fits);
    }
    const std::optional<Expression>& best = event_.roles[role].best;
    const std::size_t start = start_of(role);
    ActorId found;
    std::int64_t highest = 0;
    for (std::size_t tried = 0; tried < all.size && (best || !found); ++tried) {
        const ActorId actor = all[(start + tried) % all.size];
        if (!fits(actor)) continue;
        const std::int64_t merit = best ? view_.evaluate(*best, roles_) : 0;
        if (found && merit <= highest) continue;
        found = actor;
        highest = merit;
    }
    roles_[role] = found;
    return static_cast<bool>(found);
}

Candidates RoleFinder::survey() {
    Candidates eligible;
    for (std::size_t role = event_.given; role < event_.roles.size(); ++role) {
        const CharacterList all =
            handed_[role] ? CharacterList{handed_[role].index(), 1} : characters_of(role);
        for (std::size_t index = 0; index < all.size; ++index) {
            if (!try_in(role, all[index], only_role(role))) eligible[role].push_back(all[index]);
        }
        if (eligible[role].empty()) return {};
    }
    return eligible;
}

void RoleFinder::begin(RoleSearch& search) {
    indexes_.clear();
    search.eligible = survey();
    search.digest = digest_of_inputs(view_, id_, handed_, search.eligible);
    for (std::size_t role = event_.given; role < event_.roles.size(); ++role) {
        const auto is_false = [&](const RolePlan::Link& link) {
            return lacks_ties(role, link, search.eligible);
        };
        if (search.eligible[role].empty() || std::ranges::any_of(plan_.steps[role].links, is_false)) {
            give_up(search);
            return;
        }
    }
    search.stage = Stage::under_way;
    list_candidates(search, event_.given);
}

bool RoleFinder::lacks_ties(std::size_t role, const RolePlan::Link& link, const Candidates& eligible) {
    if (!link.reads_only_ties) return false;
    for (const auto& [earlier, is_outward, relations] : link.edges) {
        const std::size_t holder = is_outward ? earlier : role;
        for (const ActorId actor : holder < event_.given ? std::span<const ActorId>(&handed_[holder], 1)
                                                         : std::span(eligible[holder])) {
            ++work_;
            if (!ties_of(view_.minds, actor, relations).empty()) return false;
        }
    }
    for (std::size_t cast = event_.given; cast <= role; ++cast) roles_[cast] = eligible[cast].front();
    return view_.evaluate(plan_.steps[role].clauses[link.clause].expression, roles_) == 0;
}

/// The world has moved on, so it goes back to the first role whose character no longer fits.
void RoleFinder::resume(RoleSearch& search) {
    const std::size_t reached = std::clamp<std::size_t>(search.role, event_.given, event_.roles.size());
    std::size_t role = event_.given;
    while (role < reached && !search.untried[role].empty() && !try_in(role, search.untried[role].back())) {
        ++role;
    }
    forget_roles_after(search, role);
    search.stage = role == event_.roles.size() ? Stage::found : Stage::under_way;
}

void RoleFinder::step(RoleSearch& search) {
    const std::size_t role = search.role;
    std::vector<ActorId>& untried = search.untried[role];
    if (untried.empty()) {
        const RoleSet conflicts = search.conflicts[role] & roles_before(role) & ~roles_before(event_.given);
        if (conflicts == 0) {
            give_up(search);
            return;
        }
        const auto culprit = static_cast<std::size_t>(std::bit_width(conflicts)) - 1;
        search.conflicts[culprit] |= conflicts & roles_before(culprit);
        search.untried[culprit].pop_back();
        forget_roles_after(search, culprit);
    } else if (const std::optional<RoleSet> reason = try_in(role, untried.back())) {
        search.conflicts[role] |= *reason;
        untried.pop_back();
    } else if (role + 1 < event_.roles.size()) {
        list_candidates(search, role + 1);
    } else {
        ++search.role;
        search.stage = Stage::found;
    }
}

void RoleFinder::list_candidates(RoleSearch& search, std::size_t role) {
    search.role = static_cast<std::uint32_t>(role);
    const std::vector<ActorId>& eligible = search.eligible[role];
    std::vector<ActorId>& untried = search.untried[role];
    if (std::optional<std::vector<ActorId>> linked = linked_to(role, search.conflicts[role], &eligible)) {
        untried = std::move(*linked);
        std::erase_if(untried, [&](ActorId actor) { return !std::ranges::binary_search(eligible, actor); });
    } else {
        untried = eligible;
        work_ += std::ssize(untried) / copies_in_a_try;
    }
    rank(role, untried);
}

std::optional<RoleSet> RoleFinder::try_in(std::size_t role, ActorId actor, RoleSet known) {
    ++work_;
    roles_[role] = actor;
    const Role& part = event_.roles[role];
    const TemplateId made_from = view_.minds.template_of(actor);
    if (!made_from || (part.pattern && part.pattern != made_from) ||
        (view_.minds.is_gone(actor) && (!part.may_be_gone || view_.minds.is_removed(actor))) ||
        std::ranges::count(std::span(roles_).first(event_.given), actor) > 0) {
        return RoleSet{0};
    }
    for (const auto& [expression, read, is_weight] : plan_.steps[role].clauses) {
        if ((read & ~known) != 0) break;
        if (is_weight && weight_ == Weight::ignored) continue;
        if (view_.evaluate(expression, roles_) == 0) return read & roles_before(role);
    }
    for (std::size_t earlier = event_.given; earlier < role; ++earlier) {
        if ((known & only_role(earlier)) != 0 && roles_[earlier] == actor) return only_role(earlier);
    }
    return std::nullopt;
}

std::optional<std::vector<ActorId>> RoleFinder::linked_to(std::size_t role, RoleSet& conflicts,
                                                          const std::vector<ActorId>* eligible) {
    const CharacterList all = characters_of(role);
    for (const RolePlan::Link& link : plan_.steps[role].links) {
        if (!link.is_outward() && eligible == nullptr) break;
        std::vector<ActorId> tied;
        for (const RolePlan::Edge& edge : link.edges) {
            const std::vector<ActorId> more = edge.is_outward
                                                  ? ties_of(view_.minds, roles_[edge.earlier], edge.relations)
                                                  : tied_toward(edge, *eligible);
            work_ += 1 + std::ssize(more);
            tied.insert(tied.end(), more.begin(), more.end());
        }
        std::ranges::sort(tied);
        tied.erase(std::ranges::unique(tied).begin(), tied.end());
        // A stranger must be eligible, since the index of inward ties knows nobody else.
        const std::size_t candidates = eligible != nullptr ? eligible->size() : all.size;
        ActorId stranger;
        for (std::size_t index = 0; index < candidates && !stranger; ++index) {
            const ActorId actor = eligible != nullptr ? (*eligible)[index] : all[index];
            if (!std::ranges::binary_search(tied, actor)) stranger = actor;
        }
        roles_[role] = stranger;
        const RolePlan::Clause& clause = plan_.steps[role].clauses[link.clause];
        if (!stranger || view_.evaluate(clause.expression, roles_) != 0) continue;
        conflicts |= clause.roles & roles_before(role);
        return tied;
    }
    return std::nullopt;
}

std::vector<ActorId> RoleFinder::tied_toward(const RolePlan::Edge& edge,
                                             const std::vector<ActorId>& eligible) {
    const auto [entry, is_new] = indexes_.try_emplace(&edge);
    TieIndex& index = entry->second;
    if (is_new) {
        for (const ActorId candidate : eligible) {
            for (const ActorId other : ties_of(view_.minds, candidate, edge.relations)) {
                index.emplace_back(other, candidate);
            }
        }
        std::ranges::sort(index);
        // The index is not kept between ticks, so it buys as much work again to use it in.
        const Work spent = std::ssize(eligible) + std::ssize(index);
        work_ += spent;
        limit_ = saturating::add(limit_, 2 * spent);
    }
    std::vector<ActorId> tied;
    const auto toward =
        std::ranges::equal_range(index, roles_[edge.earlier], {}, &TieIndex::value_type::first);
    for (const auto& [other, candidate] : toward) tied.push_back(candidate);
    return tied;
}

void RoleFinder::rank(std::size_t role, std::vector<ActorId>& candidates) {
    const CharacterList all = characters_of(role);
    if (candidates.size() < 2 || all.size == 0) return;
    const ActorId start = all[start_of(role)];
    std::ranges::rotate(candidates,
                        std::ranges::find_if(candidates, [&](ActorId actor) { return actor >= start; }));
    std::ranges::reverse(candidates);
    const std::optional<Expression>& best = event_.roles[role].best;
    if (!best) return;
    using Merit = std::pair<std::int64_t, ActorId>;
    std::vector<Merit> merits;
    merits.reserve(candidates.size());
    for (const ActorId actor : candidates) {
        roles_[role] = actor;
        merits.emplace_back(view_.evaluate(*best, roles_), actor);
    }
    work_ += std::ssize(merits);
    std::ranges::stable_sort(merits, {}, &Merit::first);
    std::ranges::transform(merits, candidates.begin(), &Merit::second);
}

CharacterList RoleFinder::characters_of(std::size_t role) const {
    return view_.queries.characters(event_.roles[role].pattern);
}

std::size_t RoleFinder::start_of(std::size_t role) const {
    const ActorId lead = role > 0 ? roles_[0] : ActorId{};
    return static_cast<std::size_t>(view_.draw(id_, lead, role, moment_) % characters_of(role).size);
}

}  // namespace steelyard::story
