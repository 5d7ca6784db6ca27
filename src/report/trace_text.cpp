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
bool is_notable(const Event& event, Verb verb) {
    if (const auto* const moved = std::get_if<ThingsMoved>(&event)) {
        return verb == Verb::act || moved->to == Spot::nowhere();
    }
    if (std::holds_alternative<VarChanged>(event)) return verb == Verb::act || verb == Verb::wait;
    if (std::holds_alternative<WeightChanged>(event)) return verb == Verb::wait;
    if (std::holds_alternative<ActorMoved>(event)) return verb == Verb::act;
    return std::holds_alternative<DoorChanged>(event) || std::holds_alternative<StatusChanged>(event) ||
           std::holds_alternative<PitFilled>(event);
}

/// In a dungeon one command may move doors all over the map. Then only those of the player's area or room are
/// named.
std::vector<std::string> notable_clauses(const World& world, Verb verb) {
    const std::ptrdiff_t most_doors = verb == Verb::act ? 8 : 3;
    const RoomData& room = RoomData::of(world.room());
    const PlaceId here = world.place_of();
    const auto is_near = [&](PlaceId place) {
        return place && (room.zone_rooms.empty() ? room.places[place].area == room.places[here].area
                                                 : room.zone_room_at(place) == room.zone_room_at(here));
    };
    const auto is_door = [](const Event& event) { return std::holds_alternative<DoorChanged>(event); };
    const bool has_many = std::ranges::count_if(world.events(), is_door) > most_doors;
    std::int64_t others = 0;
    std::vector<std::string> clauses = clauses_of(world, the_player, [&](const Event& event) {
        if (!has_many || !is_door(event)) return is_notable(event, verb);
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

std::vector<std::string> effects_of(const World& world, Verb verb, const std::vector<Display>& before,
                                    const std::vector<Display>& after) {
    const std::vector<std::string> clauses = notable_clauses(world, verb);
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
        Step step{to_string(world.room(), command),
                  RoomData::of(world.room()).is_world ? news_of(world, command)
                                                      : effects_of(world, command.verb, before, after),
                  at == trace.fatal};
        before = after;

        const bool may_join =
            at > 0 && steps.back().effects.empty() && !steps.back().is_fatal && !step.is_fatal;
        const bool is_same = may_join && command == trace.commands[at - 1];
        const bool walks_on =
            may_join && command.verb == Verb::walk && trace.commands[at - 1].verb == Verb::walk;
        times = is_same ? times + 1 : 1;
        if (!is_same) {
            stem = walks_on ? std::move(steps.back().text.append(",").append(step.text, step.text.find(' ')))
                            : step.text;
        }
        if (is_same || walks_on) steps.pop_back();
        step.text = times > 1 ? fmt::format("{} x{}", stem, times) : stem;
        steps.push_back(std::move(step));
    }
    return steps;
}

}  // namespace steelyard::report
