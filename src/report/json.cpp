#include <nlohmann/json.hpp>

#include "report/check_report.hpp"
#include "report/turn.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

using Json = nlohmann::ordered_json;

/// File names, titles and script lines need not be UTF-8, and JSON must be.
std::string on_one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json trace_json(const Room& room, const Trace& trace) {
    Json commands = Json::array();
    for (const Command& command : trace.commands) commands.push_back(to_string(room, command));
    return {{"actions", trace.actions()}, {"trace", commands}};
}

Json violation_json(const Room& room, const Violation& violation) {
    Json json;
    if (violation.kind == Violation::Kind::min_actions) {
        json = {{"expect", "min_actions"}, {"rule", violation.min_actions}};
    } else {
        json = {{"expect", violation.kind == Violation::Kind::never ? "never" : "requires"},
                {"rule", violation.expression}};
    }
    json.update(trace_json(room, violation.trace));
    return json;
}

Json limit_json(std::optional<SearchLimits::Kind> limit) {
    if (!limit) return nullptr;
    if (*limit == SearchLimits::Kind::states) return "states";
    return *limit == SearchLimits::Kind::memory ? "memory" : "moves";
}

Json player_json(const World& world) {
    const Room& room = world.room();
    Json carries = Json::object();
    for (const Pile& pile : world.piles(Spot::with(the_player))) {
        carries[room.name_of(pile.thing)] = pile.count;
    }
    return {{"at", room.name_of(world.place_of())},
            {"load", world.load()},
            {"burden", name_of(world.burden())},
            {"speed", Json::parse(percent(world.speed()))},
            {"carries", carries}};
}

Json scale_json(const World& world, ScaleId scale) {
    const Room& room = world.room();
    const Readout readout = world.readout(scale);
    Json parts = Json::object();
    for (const auto& [thing, actor, weight] : readout.shares) {
        parts[thing ? room.name_of(thing) : room.name_of(actor)] = weight;
    }
    return {
        {"reading", readout.load.reading()}, {"on", readout.on}, {"text", readout.text}, {"parts", parts}};
}

}  // namespace

std::string check_json(const CheckedRoom& checked) {
    const auto& [file, level, room, result] = checked;
    Json violations = Json::array();
    for (const Violation& violation : result.violations) {
        violations.push_back(violation_json(room, violation));
    }
    return on_one_line({{"file", file},
                        {"level", level ? Json(*level) : Json()},
                        {"name", room.name()},
                        {"verdict", to_string(result.verdict())},
                        {"states", result.states},
                        {"limit", limit_json(result.stopped_by)},
                        {"solution", result.solution ? trace_json(room, *result.solution) : Json()},
                        {"softlock", result.softlock ? trace_json(room, *result.softlock) : Json()},
                        {"violations", violations},
                        {"warnings", Json::array()}});
}

std::string turn_json(const World& world, const Turn* turn) {
    const Outcome outcome = turn != nullptr ? turn->outcome : Outcome{.ok = true};
    Json scales = Json::object();
    for (const ScaleId scale : world.room().scales()) {
        scales[world.room().name_of(scale)] = scale_json(world, scale);
    }
    return on_one_line({{"command", turn != nullptr ? Json(turn->line) : Json()},
                        {"ok", outcome.ok},
                        {"moved", outcome.moved},
                        {"left", outcome.left},
                        {"reason", outcome.reason != Reason::none ? Json(to_string(outcome.reason)) : Json()},
                        {"won", world.status() == Status::won},
                        {"lost", world.status() == Status::lost},
                        {"player", player_json(world)},
                        {"scales", scales}});
}

}  // namespace steelyard::report
