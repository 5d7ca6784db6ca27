#include "report/turn.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "report/wording.hpp"

namespace steelyard::report {
namespace {

/// Puts each kind of event into a clause.
struct Narrator {
    const World& world;
    const Room& room = world.room();

    std::string operator()(const ActorMoved& event) const { return "you are at " + room.name_of(event.to); }

    std::string operator()(const ThingsMoved& event) const {
        const std::string things =
            (event.count > 1 ? fmt::format("{} ", event.count) : "") + room.name_of(event.thing);
        if (event.to.carrier) return "you get " + things;
        if (!event.to.place) return things + " gone";
        return fmt::format("{} now at {}", things, room.name_of(event.to.place));
    }

    std::string operator()(const BurdenChanged& event) const {
        return fmt::format("burden {}, speed {} %", name_of(event.to), percent(world.speed(event.actor)));
    }

    std::string operator()(const VarChanged& event) const {
        return fmt::format("{} is {}", room.name_of(event.var), event.value);
    }

    std::string operator()(const ScaleChanged& event) const {
        return fmt::format("{} turns {} at {}", room.name_of(event.scale), event.on ? "on" : "off",
                           world.readout(event.scale).text);
    }

    std::string operator()(const DoorChanged& event) const {
        return room.name_of(event.door) + (event.open ? " opens" : " closes");
    }

    std::string operator()(const StatusChanged& event) const {
        return event.status == Status::won ? "the room is won" : "the room is lost";
    }

    std::string operator()(const ThingsReset& /*event*/) const {
        return "every thing is back where it began";
    }
    std::string operator()(const Restarted& /*event*/) const { return "the room starts again"; }
};

}  // namespace

Turn take_turn(World& world, std::string line) {
    const auto command = parse_command(world.room(), line);
    if (!command) return {std::move(line), std::nullopt, {.reason = command.error()}};
    return {std::move(line), *command, world.apply(*command)};
}

std::string turn_text(const World& world, const Turn& turn) {
    const std::string objection = refusal_text(world, turn.command, turn.outcome.reason);
    if (!turn.outcome.ok) return "refused: " + objection;
    std::vector<std::string> clauses;
    for (const Event& event : world.events()) clauses.push_back(std::visit(Narrator{world}, event));
    if (turn.outcome.left > 0)
        clauses.push_back(fmt::format("{} left behind: {}", turn.outcome.left, objection));
    return clauses.empty() ? "done" : fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace steelyard::report
