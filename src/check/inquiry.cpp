#include "check/inquiry.hpp"

#include <utility>

#include "check/search/softlock_finder.hpp"
#include "check/search/tracer.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::search {
namespace {

bool is_won(const World& world) {
    return world.status() == Status::won;
}

bool holds_in(const World& world, const Expression& expression) {
    return holds(WorldState::of(world), expression);
}

}  // namespace

Inquiry::Inquiry(const Model& model, const World& root, const CheckOptions& options)
    : model_(model), expect_(model.room.expect), root_(root), no_reset_(options.no_reset), budget_(options) {}

template <class Work, class Test>
void Inquiry::within_limits(const Work& work, const Test& is_answered) {
    try {
        work();
    } catch (const LimitReached& limit) {
        if (!result_.stopped_by && !is_answered()) result_.stopped_by = limit.kind;
    }
    result_.states = budget_.peak_states();
}

template <class Work>
void Inquiry::within_limits(const Work& work) {
    within_limits(work, [] { return false; });
}

CheckResult Inquiry::answer_all() {
    within_limits([&] { search_everything(); });
    if (!result_.solution) return std::move(result_);

    for (const Condition& required : expect_.required) {
        within_limits([&] {
            auto cheat = shortest_win(&required.expression);
            if (cheat) {
                result_.violations.push_back(
                    {Violation::Kind::required, required.text, 0, std::move(*cheat)});
            }
        });
    }
    if (result_.solution->actions() < expect_.min_actions) {
        result_.violations.push_back(
            {Violation::Kind::min_actions, {}, expect_.min_actions, *result_.solution});
    }
    return std::move(result_);
}

CheckResult Inquiry::solve() {
    within_limits([&] { result_.solution = shortest_win(nullptr); });
    return std::move(result_);
}

void Inquiry::search_everything() {
    // Where the player can always restart, every state of a solvable room can still win.
    const bool can_trap = no_reset_ || !model_.room.can_restart;
    const MoveRules rules{
        .allow_reset = !no_reset_, .wins_only = !can_trap && expect_.never.empty(), .watch_nevers = true};
    BreadthFirst search(model_, rules, root_, budget_);
    Findings findings{std::vector<StateId>(expect_.never.size()), expect_.never.size()};
    StateId softlock;
    std::vector<ConstBits> path_to_softlock;
    const auto is_answered = [&] {
        return search.first_win() && findings.open_nevers == 0 && (!can_trap || softlock);
    };
    const auto explore = [&] {
        SoftlockFinder finder(model_, rules, search, budget_);
        for (bool is_exhausted = false; !is_exhausted && !is_answered();) {
            const Position* const position = search.visit_next();
            is_exhausted = position == nullptr;
            if (!is_exhausted) {
                note_nevers(*position, search.current(), findings);
                search.expand();
            }
            if (can_trap && search.first_win() && !softlock) softlock = finder.find();
        }
        if (softlock) path_to_softlock = finder.path_to(softlock);
    };
    within_limits(explore, is_answered);

    const auto trace_to = [&](StateId state, const Claim& claim) {
        return trace_path(model_, rules, root_, search.path_to(state), claim);
    };
    if (search.first_win()) result_.solution = trace_to(search.first_win(), {.at_some_moment = is_won});
    if (softlock && path_to_softlock.empty()) path_to_softlock = search.path_to(softlock);
    if (softlock) result_.softlock = trace_path(model_, rules, root_, path_to_softlock, {});
    for (std::size_t index = 0; index < expect_.never.size(); ++index) {
        if (!findings.never[index]) continue;
        const Condition& never = expect_.never[index];
        const Claim comes_true{
            .at_some_moment = [&](const World& world) { return holds_in(world, never.expression); }};
        result_.violations.push_back(
            {Violation::Kind::never, never.text, 0, trace_to(findings.never[index], comes_true)});
    }
}

void Inquiry::note_nevers(const Position& position, StateId state, Findings& findings) const {
    for (std::uint32_t index = 0; index < expect_.never.size(); ++index) {
        if (findings.never[index]) continue;
        if (!position.has_glimpsed(index) && !holds(position, expect_.never[index].expression)) continue;
        findings.never[index] = state;
        --findings.open_nevers;
    }
}

std::optional<Trace> Inquiry::shortest_win(const Expression* avoid) {
    const MoveRules rules{.allow_reset = !no_reset_, .wins_only = true, .avoid = avoid};
    BreadthFirst search(model_, rules, root_, budget_);
    const auto has_won = [&] { return static_cast<bool>(search.first_win()); };
    within_limits(
        [&] {
            while (!has_won() && search.visit_next() != nullptr) search.expand();
        },
        has_won);
    if (!has_won()) return std::nullopt;
    const auto avoids = [&](const World& world) { return avoid == nullptr || !holds_in(world, *avoid); };
    return trace_path(model_, rules, root_, search.path_to(search.first_win()), {avoids, is_won});
}

}  // namespace steelyard::search
