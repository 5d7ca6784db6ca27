#include "report/trace_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/story/quest_text.hpp"
#include "report/turn.hpp"
#include "report/wording.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {
namespace {

using Verb = Command::Verb;

/// What a scale reads against its target, and whether it is on.
using Display = std::pair<std::string, bool>;

std::vector<Display> displays_of(const World& world) {
    const WorldState& state = WorldState::of(world);
    std::vector<Display> displays;
    for (const ScaleId id : world.room().scales()) {
        const ScaleDefinition& scale = state.data().scales[id];
        displays.emplace_back(rule_of(state, scale).text(load_on(state, scale)), world.is_on(id));
    }
    return displays;
}

/// What a command did beyond what it says. Clocks run all the time, so only a wait or an action notes them.
bool is_notable(const Event& event, Verb verb, bool is_set_off) {
    const bool is_effect = verb == Verb::act || is_set_off;
    if (const auto* const moved = std::get_if<ThingsMoved>(&event)) {
        return is_effect || moved->to == Spot::nowhere();
    }
    if (std::holds_alternative<VarChanged>(event)) return is_effect || verb == Verb::wait;
    if (std::holds_alternative<WeightChanged>(event)) return verb == Verb::wait;
    if (std::holds_alternative<ActorMoved>(event)) return verb == Verb::act;
    if (std::holds_alternative<ThingsReset>(event)) return verb != Verb::reset;
    return std::holds_alternative<DoorChanged>(event) || std::holds_alternative<StatusChanged>(event) ||
           std::holds_alternative<PitFilled>(event) || std::holds_alternative<Triggered>(event);
}

/// Whether the command's own move is not the last: a floor or a trigger has taken this one further.
bool is_carried_on(const World& world, const Command& command, const Event& event) {
    const RoomData& room = RoomData::of(world.room());
    if (!room.has_arrivals()) return false;
    if (const auto* const moved = std::get_if<ActorMoved>(&event)) {
        const auto is_own = [&](const Event& one) {
            return std::holds_alternative<ActorMoved>(one) &&
                   std::get<ActorMoved>(one).actor == command.actor;
        };
        return moved->actor == command.actor && std::ranges::count_if(world.events(), is_own) > 1;
    }
    const auto* const moved = std::get_if<ThingsMoved>(&event);
    if (moved == nullptr || !command.to.direction || command.verb == Verb::pull) return false;
    const PlaceId start = moved->from.place ? moved->from.place : world.place_of(command.actor);
    return moved->to.place && moved->to.place != room.places[start].toward(*command.to.direction);
}

/// In a dungeon one command may move doors all over the map. Then only those of the player's area or room are
/// named.
std::vector<std::string> notable_clauses(const World& world, const Command& command) {
    const Verb verb = command.verb;
    const std::ptrdiff_t most_doors = verb == Verb::act ? 8 : 3;
    const RoomData& room = RoomData::of(world.room());
    const PlaceId here = world.place_of(command.actor);
    const auto is_near = [&](PlaceId place) {
        return place && (room.zone_rooms.empty() ? room.places[place].area == room.places[here].area
                                                 : room.zone_room_at(place) == room.zone_room_at(here));
    };
    const auto is_door = [](const Event& event) { return std::holds_alternative<DoorChanged>(event); };
    const bool has_many = std::ranges::count_if(world.events(), is_door) > most_doors;
    std::int64_t others = 0;
    bool is_set_off = false;
    std::vector<std::string> clauses = clauses_of(world, command.actor, [&](const Event& event) {
        is_set_off = is_set_off || std::holds_alternative<Triggered>(event);
        if (!has_many || !is_door(event)) {
            return is_notable(event, verb, is_set_off) || is_carried_on(world, command, event);
        }
        const DoorDefinition& door = room.doors[std::get<DoorChanged>(event).door];
        const bool is_named = !door.from || is_near(door.from) || (door.is_two_way && is_near(door.to));
        others += is_named ? 0 : 1;
        return is_named;
    });
    if (others > 0) {
        clauses.push_back(counted(others, "door") + (others == 1 ? " moves elsewhere" : " move elsewhere"));
    }
    return clauses;
}

std::vector<std::string> effects_of(const World& world, const Command& command,
                                    const std::vector<Display>& before, const std::vector<Display>& after) {
    const std::vector<std::string> clauses = notable_clauses(world, command);
    std::vector<std::string> effects;
    for (const ScaleId id : world.room().scales()) {
        const auto& [text, is_on] = after[id.index()];
        if (after[id.index()] == before[id.index()]) continue;
        // Where nothing follows from it, the trace would not otherwise say that it has turned.
        const bool says_so = is_on != before[id.index()].second && (clauses.empty() || after.size() > 1);
        const std::string name = after.size() > 1 ? world.room().name_of(id) + " " : "";
        effects.push_back(
            fmt::format("{}{}{}", name, text, says_so ? std::array{" (off)", " (on)"}[is_on ? 1 : 0] : ""));
    }
    effects.insert(effects.end(), clauses.begin(), clauses.end());
    return effects;
}

}  // namespace

std::string order_text(const Room& room, const Command& command) {
    const bool lacks_name = command.actor == the_player && RoomData::of(room).players() > 1;
    return (lacks_name ? room.name_of(command.actor) + ": " : "") + to_string(room, command);
}

std::string Step::line(bool ends_stuck) const {
    const std::string_view mark = ends_stuck ? "   ← fatal" : "   ← here";
    return fmt::format("{}{}{}{}", text, effects.empty() ? "" : " → ", fmt::join(effects, ", "),
                       is_fatal ? mark : "");
}

std::vector<Step> steps_of(World world, const Trace& trace) {
    std::vector<Step> steps;
    std::vector<Display> before = displays_of(world);
    // The last step's text without its count, and that count.
    std::string stem;
    std::size_t times = 0;
    for (std::size_t at = 0; at < trace.commands.size(); ++at) {
        const Command& command = trace.commands[at];
        world.apply(command);
        const std::vector<Display> after = displays_of(world);
        Step step{order_text(world.room(), command),
                  RoomData::of(world.room()).is_world ? news_of(world, command)
                                                      : effects_of(world, command, before, after),
                  at == trace.fatal};
        before = after;

        const bool may_join =
            at > 0 && steps.back().effects.empty() && !steps.back().is_fatal && !step.is_fatal;
        const bool is_same = may_join && command == trace.commands[at - 1];
        const bool walks_on = may_join && command.verb == Verb::walk &&
                              trace.commands[at - 1].verb == Verb::walk &&
                              trace.commands[at - 1].actor == command.actor;
        times = is_same ? times + 1 : 1;
        if (!is_same) {
            stem = walks_on ? std::move(steps.back().text.append(",").append(step.text, step.text.rfind(' ')))
                            : step.text;
        }
        if (is_same || walks_on) steps.pop_back();
        step.text = times > 1 ? fmt::format("{} x{}", stem, times) : stem;
        steps.push_back(std::move(step));
    }
    return steps;
}

}  // namespace steelyard::report
