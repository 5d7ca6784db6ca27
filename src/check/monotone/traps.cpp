#include "check/monotone/traps.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace steelyard::search::symbolic {

TrapFinder::TrapFinder(const Monotony& monotony, const PureGames& games)
    : monotony_(monotony),
      games_(games),
      room_(monotony.room),
      is_plain_counter_(monotony.variables.size(), true) {
    const std::vector<Value> zeros(monotony.variables.size());
    for (const TransitionId id : room_.transitions.ids()) {
        if (monotony.roles[id] != Monotony::Role::gain) continue;
        const Assignments& change = room_.transitions[id].change;
        const auto facts = std::ranges::count_if(
            change, [&](const auto& one) { return monotony.variables[one.first].is_fact; });
        for (const auto& [level, function] : change) {
            if (facts > 1 || room_.functions.evaluate(function, zeros) != 1) is_plain_counter_[level] = false;
        }
    }
}

std::optional<Path> TrapFinder::path_into_trap(PureGames::Drop drop) {
    const Transition& move = room_.transitions[drop.id];
    // These sets of facts get the player out, and within these limits the move cannot be made.
    std::vector<Facts> enough;
    std::vector<Facts> too_little;
    std::set<Facts> tried;
    for (std::vector<Facts> pending{Facts{}}; !pending.empty();) {
        const Facts limits = std::move(pending.back());
        pending.pop_back();
        room_.meter.spend_moves(1 + enough.size() + too_little.size());
        if (std::ranges::any_of(too_little,
                                [&](const Facts& more) { return monotony_.dominates(more, limits); })) {
            continue;
        }
        const auto& [facts, has_reached] = outlook_within(limits);
        if (!tried.insert(facts).second) continue;
        if (!has_reached[move.from.index()] || room_.functions.evaluate(drop.guard, facts) == 0) {
            if (!limits.empty()) too_little.push_back(limits);
            continue;
        }
        auto needed =
            std::ranges::find_if(enough, [&](const Facts& less) { return monotony_.dominates(facts, less); });
        if (needed == enough.end()) {
            const std::optional<Path> way = way_out(move, facts);
            if (auto path = way ? std::nullopt : path_within(drop.id, facts)) return path;
            if (!way) continue;
            needed = enough.insert(enough.end(), least_to_get_out(move, facts, *way));
        }
        for (Level level = 0; level < facts.size(); ++level) {
            if ((*needed)[level] != room_.start.values[level]) {
                pending.push_back(with_less(facts, level, (*needed)[level]));
            }
        }
    }
    return std::nullopt;
}

TrapFinder::Facts TrapFinder::with_less(Facts facts, Level level, Value than) const {
    facts[level] = monotony_.variables[level].is_counter ? than - 1 : room_.start.values[level];
    return facts;
}

bool TrapFinder::exceeds(Level level, Value value, const Facts& limits) const {
    return !limits.empty() && monotony_.variables[level].is_fact &&
           monotony_.progress(level, value) > monotony_.progress(level, limits[level]);
}

/// A counter stops at its limit, since the player could have left out some other gain instead.
bool TrapFinder::gain_within(const Transition& gain, const Facts& limits, std::vector<Value>& values) const {
    if (!room_.is_enabled(gain, values) || !room_.changes_anything(gain, values)) return false;
    const auto after = [&](Function function) {
        return static_cast<Value>(room_.functions.evaluate(function, values));
    };
    for (const auto& [level, function] : gain.change) {
        if (!monotony_.variables[level].is_counter && exceeds(level, after(function), limits)) return false;
    }
    for (const auto& [level, function] : gain.change) {
        const Value value = after(function);
        values[level] = exceeds(level, value, limits) ? limits[level] : value;
        if (values[level] >= room_.encoding.domains[level]) throw Overflow{};
    }
    return true;
}

const TrapFinder::Outlook& TrapFinder::outlook_within(const Facts& limits) {
    if (const auto known = outlooks_.find(limits); known != outlooks_.end()) return known->second;
    Outlook outlook{room_.start.values, std::vector<bool>(room_.stands.all.size())};
    // These are the transitions from the stands that are reached, less the moves that have been made.
    Path open;
    const Monotony& game = games_.hopeful();
    const auto reach = [&](StandId stand) {
        outlook.has_reached[stand.index()] = true;
        std::ranges::copy(game.leaving[stand], std::back_inserter(open));
    };
    reach(room_.start.stand);
    for (bool has_gained = true; std::exchange(has_gained, false);) {
        std::size_t kept = 0;
        for (std::size_t at = 0; at < open.size(); ++at) {
            const TransitionId id = open[at];
            const Transition& transition = game.transitions[id];
            if (game.roles[id] == Monotony::Role::gain) {
                while (gain_within(transition, limits, outlook.facts)) has_gained = true;
            } else if (outlook.has_reached[transition.to.index()]) {
                continue;
            } else if (room_.is_enabled(transition, outlook.facts)) {
                reach(transition.to);
            }
            open[kept++] = id;
        }
        room_.meter.spend_moves(1 + (open.size() / 4));
        open.resize(kept);
    }
    for (Level level = 0; level < outlook.facts.size(); ++level) {
        if (!monotony_.variables[level].is_fact) outlook.facts[level] = room_.start.values[level];
    }
    room_.meter.spend_bytes((3 * sizeof(Value) * outlook.facts.size()) + (outlook.has_reached.size() / 8));
    return outlooks_[limits] = std::move(outlook);
}

/// Every pile is still there. That is so of those in a trap when the player first enters it, and the others
/// do not matter. A count may then pass the most that there can be, which is as good as that most.
std::optional<Path> TrapFinder::way_out(const Transition& move, const Facts& facts) const {
    const auto is_out = [&](StandId stand, std::span<const Value> values) {
        return stand == move.from || stand == room_.start.stand || games_.has_ended(stand, values);
    };
    return run_errand(games_.sure(),
                      {.is_target = is_out, .may_pass = std::not_fn(is_out), .clamps_counters = true},
                      {move.to, facts});
}

TrapFinder::Facts TrapFinder::least_to_get_out(const Transition& move, const Facts& facts,
                                               const Path& way) const {
    Facts least = room_.start.values;
    if (way_out(move, least)) return least;
    for (const TransitionId id : way) {
        for (const Level level : room_.functions.support(games_.sure().transitions[id].guard)) {
            least[level] = facts[level];
        }
    }
    if (!way_out(move, least)) least = facts;
    for (Level level = 0; level < least.size(); ++level) {
        Value& value = least[level];
        const Value start = room_.start.values[level];
        Value enough = value;
        // It searches between what is too little and what is enough. A flag has nothing in between.
        for (Value low = start; enough != low;) {
            value = monotony_.variables[level].is_counter ? low + ((enough - low) / 2) : start;
            if (way_out(move, least)) {
                enough = value;
            } else {
                low = monotony_.variables[level].is_counter ? value + 1 : enough;
            }
        }
        value = enough;
    }
    return least;
}

std::optional<Path> TrapFinder::path_within(TransitionId id, const Facts& limits) const {
    const Transition& move = room_.transitions[id];
    const Facts& most = outlooks_.at({}).facts;
    // What goes toward a limit could have been spent on a better gain, unless all such gains are alike.
    const auto is_rationed = [&](Level level) {
        return monotony_.variables[level].is_counter && !is_plain_counter_[level] &&
               limits[level] != most[level];
    };
    const auto choice = [&](TransitionId gain, std::span<const Value> values) {
        Errand::Choice chosen = Errand::Choice::at_once;
        for (const auto& [level, function] : room_.transitions[gain].change) {
            if (exceeds(level, static_cast<Value>(room_.functions.evaluate(function, values)), limits)) {
                return Errand::Choice::never;
            }
            if (is_rationed(level)) chosen = Errand::Choice::perhaps;
        }
        return chosen;
    };
    const Errand errand{.is_target =
                            [&](StandId stand, std::span<const Value> values) {
                                return stand == move.from && room_.is_enabled(move, values) &&
                                       room_.status_of(stand, values) != Status::lost;
                            },
                        .may_pass =
                            [&](StandId stand, std::span<const Value> values) {
                                return room_.status_of(stand, values) != Status::lost;
                            },
                        .choice = choice,
                        .is_more_better = std::ranges::none_of(
                            std::views::iota(Level{0}, static_cast<Level>(limits.size())), is_rationed)};
    std::optional<Path> path = run_errand(monotony_, errand, room_.start);
    if (path) path->push_back(id);
    return path;
}

}  // namespace steelyard::search::symbolic
