#include "report/sentences.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "report/story/quest_text.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

std::string actions_in(const Trace& trace) {
    return counted(trace.actions(), "action");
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

std::string deed_text(const Softlock& softlock, const Room& room) {
    if (RoomData::of(room).is_world) return cause_in_story(softlock);
    const std::string& subject = softlock.subject;
    const std::vector<Impasse::Link>& chain = softlock.impasse.chain;
    const Impasse::Obstacle* const root = chain.empty() || chain.front().is_shortfall
                                              ? nullptr
                                              : &softlock.impasse.obstacles[chain.front().index];
    const auto root_is = [&](Impasse::Obstacle::Kind kind) {
        return root != nullptr && root->kind == kind && !root->name.empty();
    };
    if (root_is(Impasse::Obstacle::Kind::reset)) return root->name + " blocks the reset";
    switch (softlock.cause) {
        case Softlock::Cause::destroyed: return subject + " is destroyed";
        case Softlock::Cause::pushed: return "pushing " + subject + " there cannot be undone";
        case Softlock::Cause::pulled: return "pulling " + subject + " there cannot be undone";
        case Softlock::Cause::put: return "putting " + subject + " there cannot be undone";
        case Softlock::Cause::taken: return "taking " + subject + " cannot be undone";
        case Softlock::Cause::walked:
            if (root_is(Impasse::Obstacle::Kind::latch)) return "that step latches " + root->name;
            return "there is no way back" + (subject.empty() ? "" : " through " + subject);
        case Softlock::Cause::reset: return "the reset spoils it";
        case Softlock::Cause::waiting:
            return softlock.trace.commands.back().verb == Command::Verb::wait ? "waiting is the cause"
                                                                              : "time runs out";
        case Softlock::Cause::action:
        case Softlock::Cause::triggered: break;
    }
    const auto spent = texts_of(softlock.destroyed, [&](const Pile& pile) {
        return part_text(room, {false, pile.thing, pile.count});
    });
    if (softlock.cause == Softlock::Cause::triggered) {
        return subject + (spent.empty() ? " goes off, which cannot be undone" : " destroys " + listed(spent));
    }
    return subject + (spent.empty() ? " cannot be undone" : " spends " + listed(spent));
}

/// Among several players, it begins with who does the harm, and to whom.
std::string cause_text(const Softlock& softlock, const Room& room) {
    if (RoomData::of(room).players() < 2 || !softlock.trace.fatal) return deed_text(softlock, room);
    const ActorId author = softlock.trace.commands[*softlock.trace.fatal].actor;
    std::vector<ActorId> others = softlock.impasse.stranded;
    const bool is_stranded_too = std::erase(others, author) > 0;
    std::string harm = is_stranded_too ? " is stranded" : " spoils it for all";
    if (!others.empty() && softlock.impasse.is_whole) {
        harm = " strands " + listed(names_of(room, others)) + (is_stranded_too ? " and is stranded too" : "");
    }
    if (!softlock.impasse.is_whole) harm = " makes the fatal move";
    return fmt::format("{}{}, since {}", room.name_of(author), harm, deed_text(softlock, room));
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
    if (!warning.dead_end) return "The room cannot be won without a reset";
    const RoomData& data = RoomData::of(room);
    if (data.is_world) {
        return fmt::format("The story can no longer be won {}, and only {} ends it: {}",
                           when(warning.dead_end->trace), data.goal.lose ? "a defeat" : "a restart",
                           cause_text(*warning.dead_end, room));
    }
    std::string way_out = data.can_reset ? "a reset" : "a restart";
    if (data.can_reset && data.can_restart) way_out += " or a restart";
    if (warning.kind == Warning::Kind::destructible) {
        return fmt::format("{} can be destroyed when it is needed, {}; only {} rescues that dead end",
                           warning.subject, when(warning.dead_end->trace), way_out);
    }
    return fmt::format("Only {} rescues the dead end {}: {}", way_out, when(warning.dead_end->trace),
                       cause_text(*warning.dead_end, room));
}

/// This lists every name, however many, so that they can be pasted.
std::string unread_text(const Warning& warning) {
    return fmt::format(
        "The map has classes or properties that Steelyard does not read: {}. Correct any that is a mistake, "
        "and list the game's own in the map's property 'steelyard.ignore'",
        fmt::join(texts_of(warning.names, content::quote), ", "));
}

std::string unit_of(const Room& room, const std::string& zone_room) {
    return content::quote(
        std::ranges::find(RoomData::of(room).zone_rooms, zone_room, &ZoneRoom::name)->legend.unit);
}

}  // namespace

std::string in_ticks(std::string_view expression) {
    std::istringstream words{content::shortened(expression, 200)};
    return fmt::format("`{}`", fmt::join(std::vector(std::istream_iterator<std::string>(words), {}), " "));
}

std::string name_of(const Room& room, const Combination::Part& part) {
    if (part.thing) return room.name_of(part.thing);
    return part.player ? room.name_of(part.player) : "player";
}

std::string part_text(const Room& room, const Combination::Part& part) {
    const std::string name = name_of(room, part);
    return part.count == 1 ? name : fmt::format("{} {}", part.count, name);
}

std::string listed(const std::vector<std::string>& names, std::size_t most) {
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

std::string target_text(const ScaleRule& rule) {
    const auto [low, high] = rule.band;
    if (rule.kind == ScaleRule::Kind::balance) {
        return (high > 0 ? fmt::format("sides within {}", high) : "level sides") +
               (rule.min_total > 1 ? fmt::format(" that total {} or more", rule.min_total) : "");
    }
    if (high == no_limit) return fmt::format("{} or more", low);
    return low == high ? std::to_string(low) : fmt::format("{} to {}", std::max<Weight>(low, 0), high);
}

std::string sentence_for(const Room& room, const Softlock& softlock) {
    const RoomData& data = RoomData::of(room);
    return fmt::format("The {} can no longer be won{} {}: {}", data.is_world ? "story" : "room",
                       data.is_world && data.goal.lose ? " or lost" : "", when(softlock.trace),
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
                       counted(violation.min_actions, "action"), trace.actions());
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
        case Kind::unread: return unread_text(warning);
        case Kind::not_in_zone:
            return fmt::format(
                "What {} says of `{}` holds only when it is checked alone; give the zone's file its own",
                subject, fmt::join(warning.names, "` and `"));
        case Kind::dead: return dead_text(room, warning);
        case Kind::unset: return subject + " is read, but it starts at 0 and nothing sets it";
        case Kind::first_player:
            return fmt::format("`player` means only {} in {}; name each player that is meant", subject,
                               names);
        case Kind::many_targets: break;
    }
    return fmt::format("{} has three or more targets, from {}, which is a lot to keep in mind", subject,
                       names);
}

}  // namespace steelyard::report
