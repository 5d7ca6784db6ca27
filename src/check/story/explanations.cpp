#include "check/story/explanations.hpp"

#include <algorithm>

#include "check/start.hpp"
#include "check/story/slice.hpp"
#include "rules/clauses.hpp"

namespace steelyard::search::quest {
namespace {

using Obstacle = Impasse::Obstacle;

/// The first part of a condition that can never hold.
std::optional<Expression> false_clause_of(const Expression& condition, const StoryBounds& bounds) {
    for (const Expression& clause : clauses_of(condition)) {
        if (!bounds.may_hold(clause)) return clause;
    }
    return std::nullopt;
}

/// The values of a false clause's terms that come nearest to making it hold.
std::vector<Obstacle::Value> nearest_values(const Expression& clause, const RoomData& room,
                                            const StoryBounds& bounds) {
    using enum Expression::Operation;
    const Expression::Operation last = clause.code().back().operation;
    const bool wants_less = last == less || last == less_or_equal || last == logical_not;
    std::vector<Obstacle::Value> values;
    std::set<Symbol> seen;
    for_each_term(clause, [&](Term read) {
        const Symbol symbol = Symbol::of(read);
        const Bounds range = bounds.of(symbol);
        if (!seen.insert(symbol).second || range == any_value) return;
        const bool takes_low = wants_less || range.high == INT64_MAX;
        const bool is_capped = !takes_low && symbol.kind == TermKind::var && !range.is_exact() &&
                               range.high == limits_of(room, symbol).high;
        values.push_back({name_of(room, symbol), takes_low ? range.low : range.high, is_capped, !takes_low});
    });
    return values;
}

/// An event that cannot happen, but would otherwise give one of a clause's terms another value.
StoryEventId missing_writer(const Expression& clause, const StoryAnalysis& analysis,
                            const StoryBounds& bounds, const std::set<StoryEventId>& known) {
    for (const Term term : leaves_of(analysis.room, clause)) {
        const Symbol symbol = Symbol::of(term);
        const auto would_help = [&](const Effect& effect) {
            return Symbol::of(effect.target) == symbol && bounds.after(effect) != bounds.of(symbol);
        };
        for (const StoryEventId writer : analysis.writers_of(symbol)) {
            if (bounds.can_happen(writer) || known.contains(writer)) continue;
            if (symbol.kind == TermKind::times ||
                std::ranges::any_of(analysis.room.story.events[writer].effects, would_help)) {
                return writer;
            }
        }
    }
    return {};
}

/// The event whose absence explains that of another.
StoryEventId culprit_of(StoryEventId id, const StoryAnalysis& analysis, const StoryBounds& bounds,
                        const std::set<StoryEventId>& known) {
    const story::StoryEvent& event = analysis.room.story.events[id];
    if (bounds.is_spent(id)) return {};
    for (const story::Test& test : event.tests) {
        if (const auto clause = false_clause_of(test.expression, bounds)) {
            return missing_writer(*clause, analysis, bounds, known);
        }
    }
    if (bounds.is_triggered(id)) return {};
    for (const StoryEventId cause : analysis[id].causes) {
        if (!known.contains(cause)) return cause;
    }
    const auto clause =
        event.hook ? false_clause_of(analysis.room.story.hooks[event.hook].watched, bounds) : std::nullopt;
    return clause ? missing_writer(*clause, analysis, bounds, known) : StoryEventId{};
}

/// The event of the slice that fired or lapsed first in a world's last tick, or else any that did.
StoryEventId latest_news(std::span<const Event> last_tick, const Slice& slice) {
    StoryEventId any;
    for (const Event& event : last_tick) {
        StoryEventId id;
        if (const auto* const fired = std::get_if<StoryEventFired>(&event)) id = fired->event;
        if (const auto* const lapsed = std::get_if<StoryEventLapsed>(&event)) id = lapsed->event;
        if (id && slice.has(id)) return id;
        if (!any && slice.events.empty()) any = id;
    }
    return any;
}

}  // namespace

std::optional<Obstacle> obstacle_to(StoryEventId id, const RoomData& room, const StoryBounds& bounds) {
    const story::StoryEvent& event = room.story.events[id];
    if (bounds.can_happen(id)) return std::nullopt;
    if (bounds.is_spent(id)) return Obstacle{Obstacle::Kind::spent, event.name, {}};
    for (const story::Test& test : event.tests) {
        if (const auto clause = false_clause_of(test.expression, bounds)) {
            return Obstacle{Obstacle::Kind::event, event.name, test.text,
                            nearest_values(*clause, room, bounds)};
        }
    }
    if (!bounds.is_triggered(id) && event.hook &&
        room.story.hooks[event.hook].cue == story::Hook::Cue::when) {
        if (const auto clause = false_clause_of(room.story.hooks[event.hook].watched, bounds)) {
            return Obstacle{Obstacle::Kind::event, event.name, "on.when",
                            nearest_values(*clause, room, bounds)};
        }
    }
    if (!bounds.is_triggered(id)) return Obstacle{Obstacle::Kind::untriggered, event.name, {}};
    const std::string key = event.chance == 0 ? "chance" : "weight";
    return Obstacle{Obstacle::Kind::event, event.name, key, {{key}}};
}

Impasse impasse_in(const StoryAnalysis& analysis, const StoryBounds& bounds) {
    const RoomData& room = analysis.room;
    Impasse impasse;
    if (!room.goal.when) return impasse;
    const std::optional<Expression> clause = false_clause_of(room.goal.when->expression, bounds);
    Obstacle& goal = impasse.obstacles.emplace_back(Obstacle{Obstacle::Kind::goal, {}, room.goal.when->text});
    goal.is_out_of_reach = !clause;
    if (clause) goal.values = nearest_values(*clause, room, bounds);
    std::set<StoryEventId> known;
    std::size_t explained = 1;
    for (StoryEventId id = clause ? missing_writer(*clause, analysis, bounds, known) : StoryEventId{}; id;
         id = culprit_of(id, analysis, bounds, known)) {
        known.insert(id);
        std::optional<Obstacle> obstacle = obstacle_to(id, room, bounds);
        if (!obstacle) break;
        impasse.obstacles.push_back(std::move(*obstacle));
        if (impasse.obstacles.back().kind != Obstacle::Kind::untriggered || analysis[id].causes.empty()) {
            explained = impasse.obstacles.size();
        }
    }
    // An event that only waits for one which is already listed is no root cause.
    impasse.obstacles.resize(explained);
    for (std::size_t at = impasse.obstacles.size(); at-- > 0;) impasse.chain.push_back({false, at});
    return impasse;
}

Softlock softlock_of(const StoryAnalysis& analysis, Trace trace, SearchMeter& meter) {
    Softlock softlock{Softlock::Cause::waiting, {}, std::move(trace)};
    const std::vector<Command>& commands = softlock.trace.commands;
    World world = played(analysis.handle, softlock.trace, commands.empty() ? 0 : commands.size() - 1);
    if (!commands.empty()) {
        const Command& fatal = commands.back();
        softlock.trace.fatal = commands.size() - 1;
        std::size_t last_tick = 0;
        std::size_t so_far = 0;
        WorldState::apply(world, fatal, [&] { last_tick = std::exchange(so_far, world.events().size()); });
        const Slice slice(analysis, {}, true, meter);
        if (fatal.verb != Command::Verb::wait) softlock.cause = Softlock::Cause::action;
        if (fatal.option) softlock.subject = analysis.handle.name_of(fatal.option);
        if (fatal.hook) softlock.subject = analysis.handle.name_of(fatal.hook);
        if (fatal.action) softlock.subject = analysis.handle.name_of(fatal.action);
        if (softlock.subject.empty()) {
            softlock.cause = Softlock::Cause::waiting;
            const StoryEventId news = latest_news(world.events().subspan(last_tick), slice);
            if (news) softlock.subject = analysis.handle.name_of(news);
        }
    }
    softlock.impasse =
        impasse_in(analysis, StoryBounds(world, analysis.room_writes, StoryBounds::Seeds::own, meter));
    return softlock;
}

}  // namespace steelyard::search::quest
