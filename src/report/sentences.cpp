#include "report/sentences.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "check/review/combinations.hpp"
#include "content/text.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

std::string actions_in(const Trace& trace) {
    return counted(static_cast<std::uint64_t>(trace.actions()), "action");
}

/// As in "after 2 actions".
std::string when(const Trace& trace) {
    const auto has = [&](Command::Verb verb) {
        return std::ranges::count(trace.commands, verb, &Command::verb) > 0;
    };
    if (trace.actions() > 0) return "after " + actions_in(trace);
    if (has(Command::Verb::wait)) {
        return has(Command::Verb::walk) ? "after walking and waiting alone" : "after waiting alone";
    }
    return has(Command::Verb::walk) ? "after walking alone" : "at the start";
}

std::string in_ticks(std::string_view expression) {
    return "`" + content::shortened(expression, 200) + "`";
}

std::string part_text(const Room& room, const Combination::Part& part) {
    const std::string name = part.thing ? room.name_of(part.thing) : "player";
    return part.count == 1 ? name : fmt::format("{} {}", part.count, name);
}

std::string stock_text(const Room& room, const Combination& stock) {
    std::vector<std::string> items;
    items.reserve(stock.parts.size());
    const RoomData& data = RoomData::of(room);
    for (const Combination::Part& part : stock.parts) {
        const Weight weight = search::starting_weight_of(data, part.thing);
        const DriftId drift = part.thing ? data.drift_of_thing[part.thing] : DriftId{};
        const bool is_endless = part.count >= RoomDefinition::max_count;
        items.push_back(fmt::format(
            "{} ({}{}{})", is_endless ? "any number of " + room.name_of(part.thing) : part_text(room, part),
            weight, part.count > 1 ? " each" : "",
            drift ? fmt::format(", falling by {}", data.drifts[drift].amount) : ""));
    }
    return listed(items);
}

std::string cause_text(const Softlock& softlock, const Room& room) {
    const std::string& subject = softlock.subject;
    switch (softlock.cause) {
        case Softlock::Cause::destroyed: return subject + " is destroyed";
        case Softlock::Cause::pushed: return subject + " is pushed where it is of no use";
        case Softlock::Cause::put: return "putting " + subject + " there cannot be undone";
        case Softlock::Cause::taken: return "taking " + subject + " cannot be undone";
        case Softlock::Cause::walked:
            return "there is no way back" + (subject.empty() ? "" : " through " + subject);
        case Softlock::Cause::reset: return "the reset spoils it";
        case Softlock::Cause::waiting:
            return softlock.trace.commands.back().verb == Command::Verb::wait ? "waiting is the cause"
                                                                              : "time runs out";
        case Softlock::Cause::action: break;
    }
    std::vector<std::string> spent;
    spent.reserve(softlock.destroyed.size());
    for (const Pile& pile : softlock.destroyed) {
        spent.push_back(part_text(room, {false, pile.thing, pile.count}));
    }
    return subject + (spent.empty() ? " cannot be undone" : " spends " + listed(spent));
}

std::string uniqueness_text(const Room& room, const Violation& violation) {
    if (violation.combinations.empty()) {
        return violation.expression + " should have one combination, but no play makes any";
    }
    const bool is_balance = static_cast<bool>(room.scale(room.find_scale(violation.expression)).right_pan);
    return fmt::format("{} should have one combination, but besides {} there is {}, {}", violation.expression,
                       combination_text(room, violation.combinations.front(), is_balance),
                       combination_text(room, violation.combinations.back(), is_balance),
                       when(violation.trace));
}

std::string dead_end_text(const Room& room, const Warning& warning) {
    const std::string way_out = RoomData::of(room).can_reset ? "a reset" : "a restart";
    if (!warning.dead_end) return "The room cannot be won without " + way_out;
    if (warning.kind == Warning::Kind::destructible) {
        return fmt::format("{} can be destroyed when it is needed, {}; only {} rescues that dead end",
                           warning.subject, when(warning.dead_end->trace), way_out);
    }
    return fmt::format("Only {} rescues the dead end {}: {}", way_out, when(warning.dead_end->trace),
                       cause_text(*warning.dead_end, room));
}

std::string unit_of(const Room& room, const std::string& zone_room) {
    return content::quote(
        std::ranges::find(RoomData::of(room).zone_rooms, zone_room, &ZoneRoom::name)->legend.unit);
}

}  // namespace

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 10;
    if (names.size() < 2) return names.empty() ? "nothing" : names.front();
    const std::size_t shown = names.size() > most ? most - 1 : names.size() - 1;
    return fmt::format("{} and {}", fmt::join(std::span(names).first(shown), ", "),
                       names.size() > most ? grouped(names.size() - shown) + " more" : names.back());
}

std::string combination_text(const Room& room, const Combination& combination, bool is_balance) {
    std::array<std::vector<std::string>, 2> sides;
    for (const Combination::Part& part : combination.parts) {
        sides[part.is_on_right ? 1 : 0].push_back(part_text(room, part));
    }
    const auto text = [](const std::vector<std::string>& side) {
        return side.empty() ? "nothing" : fmt::format("{}", fmt::join(side, " + "));
    };
    return text(sides[0]) + (is_balance ? " against " + text(sides[1]) : "");
}

std::string load_text(ScaleLoad load, bool is_balance) {
    return is_balance ? fmt::format("{} against {}", load.left, load.right) : std::to_string(load.left);
}

std::string answer_text(const Room& room, const ScaleAnswers& list, const ScaleAnswers::Answer& answer) {
    const std::string things =
        combination_text(room, answer.combination, list.rule.kind == ScaleRule::Kind::balance);
    if (!answer.is_reached) return things + ": not seen before the search was cut short";
    return things + (*answer.is_reached ? ": can be reached" : ": cannot be reached");
}

std::string target_text(const ScaleRule& rule) {
    const auto [low, high] = rule.band;
    if (rule.kind == ScaleRule::Kind::balance) {
        return (high > 0 ? fmt::format("sides within {}", high) : "level sides") +
               (rule.min_total > 1 ? fmt::format(" that total {} or more", rule.min_total) : "");
    }
    if (high == no_limit) return fmt::format("{} or more", low);
    return low == high ? std::to_string(low) : fmt::format("{} to {}", std::max<Weight>(low, 0), high);
}

std::string sentence_for(const Impasse::Obstacle& obstacle) {
    using Kind = Impasse::Obstacle::Kind;
    const auto& [kind, name, expression, values, holds_elsewhere, holds_briefly] = obstacle;
    std::vector<std::string> terms;
    terms.reserve(values.size());
    for (const auto& [term, value, is_capped] : values) {
        terms.push_back(fmt::format("{} = {}{}", term, value, is_capped ? " (its `max`)" : ""));
    }
    const std::string at_best = terms.empty() ? "" : ", at best with " + listed(terms);
    const bool is_one_name = values.size() == 1 && values.front().term == expression;
    const std::string nearest =
        is_one_name ? in_ticks(expression) + " is 0" : in_ticks(expression) + " is false" + at_best;
    if (holds_briefly && kind == Kind::door) {
        return name + " opens only for a moment, while a command takes its time: after that, " + nearest;
    }
    switch (kind) {
        case Kind::door:
            return name +
                   (holds_elsewhere ? " opens only while the player is elsewhere: beside it, "
                                    : " never opens: ") +
                   nearest;
        case Kind::goal:
            return (holds_elsewhere ? "The goal's `when` holds only away from its place: there, "
                                    : "The goal's `when` never holds: ") +
                   nearest;
        case Kind::action:
            if (terms.empty()) return name + " can never be done: the player never gets to its place";
            return name + " can never be done: " + nearest;
        case Kind::signal: return name + " is never true: " + nearest;
        case Kind::after: return name + " waits for its `after`: whenever its weight is right, " + nearest;
        case Kind::latch: return name + " has latched, and stays on, through a reset too";
        case Kind::lose: break;
    }
    return "The room can be lost on the way, when " + in_ticks(expression) + " holds";
}

std::string sentence_for(const Room& room, const Impasse::Shortfall& shortfall) {
    const auto& [scale, rule, closest, blame, things, refused] = shortfall;
    const bool is_balance = rule.kind == ScaleRule::Kind::balance;
    const std::string start = room.name_of(scale) + " never turns on";
    const std::string best = load_text(closest, is_balance);
    if (rule.output(closest, false)) {
        return fmt::format("{}, though it can read the {} that it needs", start, best);
    }
    const std::string miss = fmt::format("{}: best {}, needs {}. ", start, best, target_text(rule));
    if (blame == Impasse::Shortfall::Blame::unknown) return miss + "There are too many sums to try";
    if (blame == Impasse::Shortfall::Blame::sums) {
        return fmt::format("{}The sums fail: {}{}", miss,
                           things.parts.empty() ? "there is nothing that counts on it"
                                                : "no choice of " + stock_text(room, things) + " makes that",
                           refused.empty() ? "" : ", and it refuses " + listed(names_of(room, refused)));
    }
    std::vector<ThingId> kept;
    for (const Combination::Part& part : things.parts) {
        if (part.thing && room.thing(part.thing).is_kept && !room.scale(scale).include_load) {
            kept.push_back(part.thing);
        }
    }
    return fmt::format("{}The sums work, with {}; only the reach fails{}", miss,
                       combination_text(room, things, is_balance),
                       kept.empty() ? "" : ", and " + listed(names_of(room, kept)) + " cannot be put down");
}

std::string sentence_for(const Room& room, const Softlock& softlock) {
    return fmt::format("The room can no longer be won {}: {}", when(softlock.trace),
                       cause_text(softlock, room));
}

std::string sentence_for(const Room& room, const Violation& violation) {
    const Trace& trace = violation.trace;
    switch (violation.kind) {
        case Violation::Kind::never:
            return fmt::format("{} should never hold, but does {}", in_ticks(violation.expression),
                               when(trace));
        case Violation::Kind::required:
            return fmt::format("{} is required, but a solution of {} avoids it",
                               in_ticks(violation.expression), actions_in(trace));
        case Violation::Kind::unique: return uniqueness_text(room, violation);
        case Violation::Kind::min_actions: break;
    }
    return fmt::format("A solution should take at least {}, but one takes {}",
                       counted(static_cast<std::uint64_t>(violation.min_actions), "action"), trace.actions());
}

std::string sentence_for(const Room& room, const Warning& warning) {
    using Kind = Warning::Kind;
    const std::string& subject = warning.subject;
    const std::string names = listed(warning.names);
    const Trace trace = warning.trace.value_or(Trace{});
    switch (warning.kind) {
        case Kind::dead_end:
        case Kind::destructible: return dead_end_text(room, warning);
        case Kind::body_weight:
            return fmt::format("The player's own weight can trip {} {}, though the room's things would do",
                               subject, when(trace));
        case Kind::carried_things:
            return fmt::format("What the player carries can trip {} {}: {}", subject, when(trace), names);
        case Kind::starts_on: return subject + " is on at the start";
        case Kind::skippable:
            return fmt::format("A solution of {} never turns {} on", actions_in(trace), subject);
        case Kind::mixed_weights:
            return fmt::format("Hidden and shown weights are mixed: {} hides, unlike {}", subject, names);
        case Kind::first_scale_hidden:
            return fmt::format(
                "{} is the zone's first scale, and {}", subject,
                warning.names.empty() ? "hides its weights" : "takes hidden weights: " + names);
        case Kind::no_legend:
            return fmt::format("{} is the zone's first scale, and {} has no legend", subject, names);
        case Kind::mixed_units:
            return fmt::format("The unit is {} in {}, but {} in {}", unit_of(room, names), names,
                               unit_of(room, subject), subject);
        case Kind::many_things:
            return fmt::format("{} has {} things to choose from, and more than six invite guessing: {}",
                               subject, warning.names.size(), names);
        case Kind::many_targets: break;
    }
    return fmt::format("{} has three or more targets, from {}, which is a lot to keep in mind", subject,
                       names);
}

std::string sentence_for(const Room& room, const ScaleAnswers& answers) {
    const Scale& scale = room.scale(answers.scale);
    std::string count = counted(answers.answers.size(), "combination");
    if (answers.answers.empty()) count = answers.is_whole ? "no combination" : "too many sums to try";
    return fmt::format("{}{} needs {}, and has {}{}", scale.name,
                       scale.readings.empty() ? "" : fmt::format(", for reading {},", answers.step + 1),
                       target_text(answers.rule),
                       answers.is_whole || answers.answers.empty() ? "" : "at least ", count);
}

}  // namespace steelyard::report
