#include "soak/dead_ends.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "check/model/rule_analysis.hpp"
#include "rules/clauses.hpp"
#include "soak/contents.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::soak {
namespace {

/// Finds every event that might still happen and every var that might still change. It overestimates.
class Reachability {
public:
    explicit Reachability(const WorldState& state)
        : room_(state.data()),
          queries_(state),
          view_(queries_.view()),
          may_change_(room_.vars.size()),
          is_reached_(view_.story.events.size()) {
        note_the_rules_of_the_room();
        for (const StoryEventId event : view_.story.events.ids()) {
            if (may_fire(view_.story.events[event].hook)) reach(event);
        }
        for (const story::TicketId id : view_.fields.agenda.tickets(view_.store)) {
            const story::Agenda::Ticket ticket = view_.fields.agenda.ticket(view_.store, id);
            if (ticket.kind == story::Agenda::Kind::follow_up) reach(ticket.event);
            if (ticket.kind == story::Agenda::Kind::prompt) reach_sequels(ticket.event);
            const StoryEventId outer = view_.index.parent[ticket.event];
            if (ticket.kind == story::Agenda::Kind::pick && outer) reach_sequels(outer);
        }
        while (admit_more()) {
        }
    }

    [[nodiscard]] bool stays_false(const Expression& condition) const {
        return std::ranges::any_of(clauses_of(condition),
                                   [this](const Expression& clause) { return is_false_for_good(clause); });
    }

private:
    void note_the_rules_of_the_room() {
        const search::RuleAnalysis rules(room_);
        for (const VarId var : rules.writes.vars) may_change_[var] = 1;
        room_.cast.for_each_step([this](const minds::Step& step) { note(step.effects); });
    }

    [[nodiscard]] static VarId var_of(Term term) {
        return is(term, TermKind::var) ? VarId{term.first} : VarId{};
    }

    void note(const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (const VarId var = var_of(effect.target)) may_change_[var] = 1;
        }
    }

    [[nodiscard]] bool may_fire(HookId hook) const {
        // Each character who is added begins to grow.
        return hook && (view_.story.hooks[hook].cue != story::Hook::Cue::start ||
                        (view_.index.begins_growth(hook) && room_.changes_population()) ||
                        view_.store.get(view_.fields.begun) == 0 ||
                        view_.store.get(view_.fields.cursor, hook) != 0 || view_.is_picking(hook));
    }

    /// Marks an event as one that may be triggered, and so too its chain of `instead` events.
    void reach(StoryEventId event) {
        for (std::optional<story::FollowUp> next = story::FollowUp{event};
             next && is_reached_[next->event] == 0;) {
            event = next->event;
            is_reached_[event] = 1;
            barred_.push_back(event);
            next = view_.story.events[event].instead;
        }
    }

    void reach_sequels(StoryEventId event) {
        for (const StoryEventId sequel : sequels_of(view_.story.events[event])) reach(sequel);
    }

    /// Returns whether any event that was reached is no longer barred.
    bool admit_more() {
        bool has_admitted = false;
        for (const StoryEventId id : std::exchange(barred_, {})) {
            const story::StoryEvent& event = view_.story.events[id];
            const bool is_spent =
                event.is_once && event.given == 0 && view_.store.get(view_.fields.rested, event.family) != 0;
            if (is_spent) continue;
            if (std::ranges::any_of(view_.index.plans[id].preconditions,
                                    [this](const Expression& clause) { return is_false_for_good(clause); })) {
                barred_.push_back(id);
                continue;
            }
            note(event.effects);
            reach_sequels(id);
            has_admitted = true;
        }
        return has_admitted;
    }

    [[nodiscard]] bool is_false_for_good(const Expression& clause) const {
        const auto is_fixed = [this](Term term) { return var_of(term) && may_change_[var_of(term)] == 0; };
        return all_terms(clause, is_fixed) && view_.evaluate(clause, {}) == 0;
    }

    const RoomData& room_;
    WorldStoryQueries queries_;
    const story::View& view_;
    Table<VarId, std::uint8_t> may_change_;
    Table<StoryEventId, std::uint8_t> is_reached_;
    /// The events that may be triggered, but whose conditions are not yet known to be satisfiable.
    std::vector<StoryEventId> barred_;
};

}  // namespace

bool is_at_a_dead_end(const World& world) {
    const Goal& goal = RoomData::of(world.room()).goal;
    if (world.status() != Status::playing || !goal.when) return false;
    const Reachability reachability(WorldState::of(world));
    return reachability.stays_false(goal.when->expression) &&
           (!goal.lose || reachability.stays_false(goal.lose->expression));
}

}  // namespace steelyard::soak
