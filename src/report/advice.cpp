#include "report/advice.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "check/review/combinations.hpp"
#include "check/review/formula.hpp"
#include "report/json.hpp"
#include "report/sentences.hpp"
#include "world/access.hpp"
#include "world/design_notes.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {
namespace {

/// With no more values or copies than this, there is little to gain from fewer.
constexpr Count few = 8;

/// Whether doing it may make its own `if` false, as a chest does by marking itself looted.
bool limits_itself(const RoomData& room, const ActionDefinition& action) {
    bool reads_its_own_work = false;
    std::vector<const Expression*> pending{&action.condition};
    std::set<std::uint32_t> signals;
    while (!pending.empty()) {
        const Expression* const expression = pending.back();
        pending.pop_back();
        for_each_term(*expression, [&](Term term) {
            const TermKind kind = kind_of(term);
            if (kind == TermKind::signal && signals.insert(term.first).second) {
                pending.push_back(&room.signals[SignalId{term.first}].value);
            }
            const bool is_set =
                kind == TermKind::var && std::ranges::any_of(action.assignments(), [&](const Effect& set) {
                    return set.target.first == term.first;
                });
            const bool counts_all =
                kind == TermKind::thing_count ||
                (kind == TermKind::player_has && room.things[ThingId{term.first}].is_kept);
            const bool is_spawned = counts_all && action.has(Effect::Kind::spawn, ThingId{term.first});
            reads_its_own_work = reads_its_own_work || is_set || is_spawned;
        });
    }
    return reads_its_own_work || !action.all(Effect::Kind::spend).empty();
}

/// The most of the thing that there are at once in the course of the trace.
Count most_along(const Room& room, const Trace& trace, ThingId thing) {
    World world(room);
    Count most = 0;
    for (const Command& command : trace.commands) {
        world.apply(command);
        most = std::max(most, WorldState::of(world).total(thing));
    }
    return most;
}

/// Collects advice on how to shrink each factor of the state space.
class AdviceBuilder {
public:
    AdviceBuilder(const Room& room, const CheckResult& result)
        : room_(room), data_(RoomData::of(room)), solution_(result.solution) {}

    [[nodiscard]] std::vector<Remark> take() { return std::move(advice_); }

    void consider(const Multiplier& multiplier) {
        const std::string& name = multiplier.names.front();
        const bool has_many_values =
            std::cmp_greater(multiplier.values, few) || is_far_from_its_end(multiplier);
        if (multiplier.kind == Multiplier::Kind::things) {
            consider_things(multiplier, room_.find_thing(name));
        } else if (multiplier.kind == Multiplier::Kind::clock && has_many_values) {
            const VarId var = room_.find_var(name);
            const Decay& decay =
                data_.decays[var ? data_.decay_of_var[var] : data_.decay_of_thing[room_.find_thing(name)]];
            const bool always_runs = search::terms_of(decay.condition).empty();
            add(fmt::format("Shorten the clock of {}{}", name,
                            always_runs ? ", or give its `loses` a `while`" : ""),
                name);
        } else if (has_many_values &&
                   std::ranges::count(data_.scales, room_.find_var(name), &ScaleDefinition::progress) == 0) {
            add("Narrow the range of " + name, name);
        }
    }

    void add(std::string text, std::string_view subject = {}) {
        if (std::ranges::count(advice_, text, &Remark::text) > 0) return;
        advice_.push_back({std::move(text), subject.empty() ? nullptr : origin_of(room_, subject)});
    }

private:
    /// Whether it is a var that is counting through a wide range, of which the search saw only the start.
    [[nodiscard]] bool is_far_from_its_end(const Multiplier& multiplier) const {
        const VarId var = room_.find_var(multiplier.names.front());
        return var && multiplier.values > 2 &&
               saturating::subtract(data_.vars[var].max, data_.vars[var].min) > few;
    }

    void consider_things(const Multiplier& multiplier, ThingId id) {
        const Thing& thing = data_.things[id];
        if (bound_spawners(id, multiplier.most)) return;
        if (multiplier.most > few && multiplier.names.size() == 1) {
            add(fmt::format("Use fewer of {}{}", thing.name,
                            thing.weight > 0 ? ", each of them heavier" : ""),
                thing.name);
        } else if (thing.is_kept) {
            // A kept thing is at its start or carried, and no change of layout reduces that.
        } else if (!data_.is_map()) {
            const auto takes_it = [&](PlaceId pan) { return data_.objection(pan, id) == Reason::none; };
            const bool has_choice_of_pans = std::ranges::count_if(data_.pan_places, takes_it) > 1;
            add(has_choice_of_pans
                    ? "Take out a thing, or keep things off the pans that they are not for with `accepts`"
                    : "Take out a thing");
        } else if (thing.is_block) {
            add("Take out a block, or wall off floor that the puzzle does not use");
        } else if (std::cmp_greater(multiplier.values, few)) {
            add("A carried thing can lie on every cell of a map: have the player keep what need never be "
                "put down, describe the room as areas, or make such things blocks");
        }
    }

    /// Advises bounding the actions that spawn the thing endlessly. Returns false if there are none.
    bool bound_spawners(ThingId thing, Count most_seen) {
        constexpr Count allowed = 3;
        std::vector<const ActionDefinition*> endless;
        Count with_one_each = data_.ceiling[thing] - RoomDefinition::max_count;
        const Count roomy = with_one_each + allowed;
        for (const ActionDefinition& action : data_.actions) {
            if (!action.has(Effect::Kind::spawn, thing)) continue;
            ++with_one_each;
            if (!limits_itself(data_, action)) endless.push_back(&action);
        }
        if (endless.empty() || most_seen <= with_one_each) return false;
        // A solution that was found must still be one.
        const Count bound = std::max(roomy, solution_ ? most_along(room_, *solution_, thing) : 0);
        // The action's file knows the thing without the name of its room.
        const std::string& name = data_.things[thing].name;
        const std::string limit = fmt::format("{}.count < {}", name.substr(name.find('.') + 1), bound);
        for (const ActionDefinition* const action : endless) {
            // A JSON string is a TOML string too.
            add(fmt::format("Bound {}, which keeps spawning {}, to what the puzzle needs, as with `if = {}`",
                            action->name, name,
                            on_one_line(Json(search::condition_with(data_, *action, limit)))),
                action->name);
        }
        return true;
    }

    const Room& room_;
    const RoomData& data_;
    const std::optional<Trace>& solution_;
    std::vector<Remark> advice_;
};

bool has_a_longer_trace(const CheckResult& result) {
    return (result.solution && !result.solution->is_shortest) ||
           (result.softlock && !result.softlock->is_shortest) ||
           std::ranges::any_of(result.violations,
                               [](const Violation& one) { return !one.trace.is_shortest; });
}

/// Advises on what demands a shortest trace, where only a longer one may have been found.
void advise_on_shortness(const CheckedRoom& checked, AdviceBuilder& advice) {
    const std::optional<Trace>& solution = checked.result.solution;
    const std::int64_t least = RoomData::of(checked.room).notes->expect.min_actions;
    // A solution that is too short settles `min_actions`, whether or not it is the shortest.
    const bool is_minimum_open =
        least > 0 && solution && !solution->is_shortest && solution->actions() >= least;
    if (is_minimum_open) {
        advice.add(
            fmt::format("Take out min_actions, which needs the shortest solution: one of {} was found, "
                        "but there may be a shorter one",
                        counted(solution->actions(), "action")),
            Sources::min_actions);
    }
    if (checked.wants_shortest && has_a_longer_trace(checked.result)) {
        advice.add(fmt::format("Drop --shortest{}, to get a verdict with traces that may be longer",
                               is_minimum_open ? " as well" : ""));
    }
}

/// Advises on what keeps a zone's rooms from being proved one at a time. It names the first case of each.
void advise_on_zone(const RoomData& room, AdviceBuilder& advice) {
    const std::vector<bool> is_shut_away = search::things_shut_away(room, nullptr);
    const auto roams = [&](const Pile& pile) {
        return !room.things[pile.thing].is_kept && room.things[pile.thing].weight > 0 &&
               !is_shut_away[pile.thing.index()];
    };
    if (const auto pile = std::ranges::find_if(room.start, roams); pile != room.start.end()) {
        const std::string& name = room.things[pile->thing].name;
        advice.add(fmt::format("Keep {} and the like in their rooms, with `stays = true`", name), name);
    }
    const auto lacks_a_reset = [&](const Pile& pile) {
        const ZoneRoom* const home = room.home[pile.thing];
        return room.is_map() && room.things[pile.thing].is_block && home != nullptr &&
               (!room.can_reset || !room.within(room.reset_at, pile.spot.place));
    };
    if (const auto pile = std::ranges::find_if(room.start, lacks_a_reset); pile != room.start.end()) {
        advice.add(fmt::format("Give {} and other rooms of blocks `reset = \"anywhere\"`",
                               room.home[pile->thing]->name),
                   room.things[pile->thing].name);
    }
    advice.add("Check fewer of the zone's rooms together");
}

/// Many pickups are cheap only while the game takes little back.
void advise_on_pickups(const RoomData& room, AdviceBuilder& advice) {
    constexpr std::ptrdiff_t many = 30;
    if (std::ranges::count_if(room.start, [&](const Pile& pile) { return room.things[pile.thing].is_kept; }) <
        many) {
        return;
    }
    const auto spends = [](const ActionDefinition& action) {
        return !action.all(Effect::Kind::spend).empty();
    };
    if (const auto action = std::ranges::find_if(room.actions, spends); action != room.actions.end()) {
        advice.add(fmt::format("Where you can, let {} and the like require what they spend: so many pickups "
                               "are cheap only while few are spent, and no door asks for those",
                               action->name),
                   action->name);
    }
    const auto is_refill = [&](const ActionDefinition& action) {
        return std::ranges::any_of(action.all(Effect::Kind::spawn), [&](const Effect& spawn) {
            return std::ranges::count(room.start, spawn.thing, &Pile::thing) > 0 &&
                   std::ranges::count(reads_of(room, action.condition).things, spawn.thing) > 0;
        });
    };
    if (const auto action = std::ranges::find_if(room.actions, is_refill); action != room.actions.end()) {
        advice.add(fmt::format("Leave out {} if you can: with it, each order of the pickups has to be tried",
                               action->name),
                   action->name);
    }
    if (!room.decays.empty()) {
        advice.add("Check what has a clock as a room by itself: it makes so many pickups harder to prove");
    }
}

}  // namespace

std::string timeout_text(Seconds limit) {
    return fmt::format("Time ran out after {} second{}", limit.count(), limit == Seconds(1) ? "" : "s");
}

std::string limit_sentence(SearchLimits::Kind kind, const CheckedRoom& checked) {
    const SearchLimits& limits = checked.limits;
    constexpr std::uint64_t mebibyte = 1U << 20U;
    if (kind == SearchLimits::Kind::players) {
        return "A room can be searched for up to four players, and for only one if anything in it takes time";
    }
    if (kind == SearchLimits::Kind::unknown) return "No search can settle a question that is left open";
    if (kind == SearchLimits::Kind::interrupted) {
        return checked.timed_out_after ? timeout_text(*checked.timed_out_after) + ", with a question open"
                                       : "The search was interrupted with a question open";
    }
    if (kind == SearchLimits::Kind::memory) {
        // The system may refuse memory before the limit does.
        return fmt::format("The search ran out of memory, within its limit of {}, with a question open",
                           limits.memory % mebibyte == 0 ? grouped(limits.memory / mebibyte) + " MiB"
                                                         : counted(limits.memory, "byte"));
    }
    return fmt::format(
        "The search reached its limit of {} with a question open",
        kind == SearchLimits::Kind::states ? counted(limits.states, "state") : counted(limits.moves, "move"));
}

Remark remark_on(const Room& room, const Multiplier& multiplier) {
    constexpr std::array<std::string_view, 3> nouns{"arrangements", "values", "moments"};
    return {fmt::format("{} multiplies the states by {} {} or more",
                        multiplier.names.size() > 1 ? "The set of " + listed(multiplier.names)
                                                    : multiplier.names.front(),
                        grouped(multiplier.values), nouns[static_cast<std::size_t>(multiplier.kind)]),
            origin_of(room, multiplier.names.front())};
}

std::vector<Remark> advice_for(const CheckedRoom& checked) {
    const Room& room = checked.room;
    const CheckResult& result = checked.result;
    constexpr std::array<std::string_view, 3> options{"--max-states", "--max-memory, if the machine has more",
                                                      "--max-moves"};
    if (!result.stopped_by || result.stopped_by == SearchLimits::Kind::players) return {};
    AdviceBuilder advice(room, result);
    advise_on_shortness(checked, advice);
    const bool is_world = RoomData::of(room).is_world;
    if (is_world && (result.stopped_by != SearchLimits::Kind::unknown || !result.doubts.empty())) {
        advice.add("Test it with 'steelyard soak', which plays a world from many seeds");
    }
    if (RoomData::of(room).zone_rooms.size() > 1) advise_on_zone(RoomData::of(room), advice);
    if (!is_world) advise_on_pickups(RoomData::of(room), advice);
    for (const Multiplier& multiplier : result.multipliers) advice.consider(multiplier);
    if (result.restart_would_help) {
        advice.add("With `restart = true` there can be no softlock, so there is none to look for");
    }
    if (*result.stopped_by <= SearchLimits::Kind::moves) {
        advice.add(fmt::format("Raise {}", options[static_cast<std::size_t>(*result.stopped_by)]));
    }
    if (checked.is_undecided_by_time()) advice.add("Raise --max-seconds");
    return advice.take();
}

}  // namespace steelyard::report
