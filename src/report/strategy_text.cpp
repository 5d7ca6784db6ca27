#include "report/strategy_text.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/secrets/strategies.hpp"
#include "report/sentences.hpp"
#include "report/trace_text.hpp"
#include "report/wording.hpp"
#include "world/secrets.hpp"

namespace steelyard::report {
namespace {

/// Everything that players see, as clauses.
std::vector<std::string> facts_seen_in(const World& world) {
    const Room& room = world.room();
    std::vector<std::string> facts;
    if (world.status() == Status::won) facts.emplace_back("the room is won");
    for (const ScaleId id : room.scales()) {
        const Scale& scale = room.scale(id);
        const Weight reading = world.readout(id).load.reading();
        if (scale.right_pan && reading != 0) {
            facts.push_back(fmt::format("{} tilts to {}", scale.name,
                                        room.name_of(reading > 0 ? scale.pan : scale.right_pan)));
        }
        facts.push_back(scale.name + (world.is_on(id) ? " is on" : " is off"));
        if (scale.right_pan && reading == 0) facts.push_back(scale.name + " is level");
    }
    for (const VarId var : room.vars()) {
        facts.push_back(fmt::format("{} is {}", room.name_of(var), world.value(var)));
    }
    for (const DoorId door : room.doors()) {
        facts.push_back(room.name_of(door) + (world.is_open(door) ? " is open" : " is closed"));
    }
    for (const ActorId player : room.players()) {
        facts.push_back(
            fmt::format("{} is at {}", room.name_of(player), room.name_of(world.place_of(player))));
    }
    for (const auto& [spot, thing, count] : world.piles()) {
        facts.push_back(fmt::format("{} has {} {}",
                                    spot.place ? room.name_of(spot.place) : room.name_of(spot.carrier), count,
                                    room.name_of(thing)));
    }
    return facts;
}

/// A branch, with a world of its first case that has been played up to it.
struct Turning {
    const Strategy& branch;
    World world;
    std::string seen{};
};

/// Plays the commands so far for each branch, and says what sets it apart from the others.
std::vector<Turning> turnings_of(const Room& room, const Strategy& fork, const std::vector<Command>& so_far) {
    std::vector<Turning> turnings;
    std::vector<std::vector<std::string>> facts;
    for (const Strategy& branch : fork.branches) {
        World world(
            search::secrets::room_in_case(room, case_drawn(RoomData::of(room), branch.cases.front())));
        bool is_accepted = true;
        for (const Command& command : so_far) is_accepted = world.apply(command).ok;
        facts.push_back(facts_seen_in(world));
        facts.back().insert(facts.back().begin(), is_accepted ? "that works" : "that is refused");
        turnings.push_back({branch, std::move(world)});
    }
    for (std::size_t at = 0; at < turnings.size(); ++at) {
        // It names only as many facts as it takes to rule out the other branches.
        std::vector<const std::vector<std::string>*> others;
        for (const auto& other : facts) {
            if (&other != &facts[at]) others.push_back(&other);
        }
        std::vector<std::string> telling;
        for (const std::string& fact : facts[at]) {
            const auto lacks_it = [&](const auto* other) { return std::ranges::count(*other, fact) == 0; };
            if (std::erase_if(others, lacks_it) > 0) telling.push_back(fact);
        }
        turnings[at].seen = telling.empty() ? "none of those holds" : listed(telling, SIZE_MAX);
    }
    return turnings;
}

/// Says what a long run of takes and puts comes to, as in "move c1 and c2 to left".
std::string rearrangement_text(const World& before, const World& after) {
    const Room& room = before.room();
    std::map<Spot, std::vector<std::string>> arrivals;
    for (const auto& [spot, thing, count] : after.piles()) {
        const Count more = count - before.count(spot, thing);
        if (more > 0) {
            arrivals[spot].push_back((more > 1 ? fmt::format("{} ", more) : "") + room.name_of(thing));
        }
    }
    std::vector<std::string> moves;
    moves.reserve(arrivals.size());
    for (const auto& [spot, things] : arrivals) {
        moves.push_back(spot.place
                            ? fmt::format("move {} to {}", listed(things, SIZE_MAX), room.name_of(spot.place))
                            : "take " + listed(things, SIZE_MAX));
    }
    return fmt::format("{}", fmt::join(moves, "; "));
}

std::string commands_text(World world, const Strategy& strategy) {
    const std::span<const Command> commands = strategy.commands;
    const auto only_moves_things = [](World& in, const Command& command) {
        in.apply(command);
        return (command.verb == Command::Verb::take || command.verb == Command::Verb::put) &&
               std::ranges::all_of(in.events(), [](const Event& event) {
                   const auto* const moved = std::get_if<ThingsMoved>(&event);
                   return moved != nullptr ? moved->to != Spot::nowhere()
                                           : std::holds_alternative<BurdenChanged>(event);
               });
    };
    // With a scale in the room, the order of such commands may matter.
    const bool can_sum_up =
        RoomData::of(world.room()).scales.empty() && RoomData::of(world.room()).players() == 1;
    const std::size_t summed_up_to =
        commands.size() - (strategy.branches.empty() || commands.empty() ? 0 : 1);
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < commands.size();) {
        World after = world;
        std::size_t end = at;
        while (can_sum_up && end < summed_up_to) {
            World next = after;
            if (!only_moves_things(next, commands[end])) break;
            after = std::move(next);
            ++end;
        }
        if (end > at + 1) {
            parts.push_back(rearrangement_text(world, after));
            world = std::move(after);
            at = end;
        } else {
            parts.push_back(order_text(world.room(), commands[at]));
            world.apply(commands[at++]);
        }
    }
    return parts.empty() ? "do nothing" : fmt::format("{}", fmt::join(parts, "; "));
}

void add_branches(const Room& room, const Strategy& fork, std::vector<Command> so_far, std::size_t depth,
                  std::vector<StrategyLine>& lines) {
    so_far.insert(so_far.end(), fork.commands.begin(), fork.commands.end());
    for (const auto& [branch, world, seen] : turnings_of(room, fork, so_far)) {
        const std::string known =
            branch.cases.size() == 1 ? ", " + case_text(room, branch.cases.front()) : "";
        lines.push_back({depth, fmt::format("If {}{}: {}", seen, known, commands_text(world, branch))});
        add_branches(room, branch, so_far, depth + 1, lines);
    }
}

Json branch_json(const Room& room, const Strategy& strategy, Json seen, std::vector<Command> so_far) {
    so_far.insert(so_far.end(), strategy.commands.begin(), strategy.commands.end());
    return {{"seen", std::move(seen)},
            {"cases", cases_json(room, strategy.cases)},
            {"trace",
             array_of(strategy.commands, [&](const Command& command) { return to_string(room, command); })},
            {"branches", array_of(turnings_of(room, strategy, so_far), [&](const Turning& turning) {
                 return branch_json(room, turning.branch, turning.seen, so_far);
             })}};
}

}  // namespace

std::string case_text(const Room& room, Seed seed) {
    const RoomData& data = RoomData::of(room);
    const std::size_t which = case_drawn(data, seed);
    std::vector<std::string> odd;
    for (const auto& [thing, usual, by_case] : data.secrets) {
        if (by_case[which] != usual) {
            odd.push_back(fmt::format("{} weighs {}", room.name_of(thing), by_case[which]));
        }
    }
    return odd.empty() ? "nothing has an odd weight" : listed(odd, SIZE_MAX);
}

std::string strategy_heading(const Room& room) {
    return fmt::format("A strategy that wins in each of the {} cases, with no guess",
                       RoomData::of(room).cases());
}

std::vector<StrategyLine> strategy_lines(const Room& room, const Strategy& strategy) {
    std::vector<StrategyLine> lines;
    if (!strategy.commands.empty()) {
        lines.push_back({0, "First: " + commands_text(World(room, strategy.cases.front()), strategy)});
    }
    add_branches(room, strategy, {}, 0, lines);
    return lines;
}

Json strategy_json(const Room& room, const Strategy& strategy) {
    return branch_json(room, strategy, Json(), {});
}

Json cases_json(const Room& room, const std::vector<Seed>& cases) {
    return array_of(cases, [&](Seed seed) {
        return Json{{"seed", static_cast<std::uint64_t>(seed)}, {"text", case_text(room, seed)}};
    });
}

Finding finding_of(const Room& room, const Dilemma& dilemma) {
    Finding finding{Finding::Level::fault,
                    "unsolvable",
                    {dilemma.trace.commands.empty() ? "No play is sure to win"
                                                    : "No play is sure to win. This one learns as much as it "
                                                      "can at each step, and still needs a guess",
                     origin_of(room, Sources::goal)},
                    &dilemma.trace};
    finding.reasons.push_back({"These cases cannot be told apart in time, and no play wins in each of them"});
    for (const Seed seed : dilemma.cases) {
        finding.reasons.push_back(
            {fmt::format("With --seed {}, {}", static_cast<std::uint64_t>(seed), case_text(room, seed))});
    }
    return finding;
}

}  // namespace steelyard::report
