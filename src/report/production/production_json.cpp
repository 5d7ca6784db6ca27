#include "report/json.hpp"
#include "report/production/production_report.hpp"

namespace steelyard::report {
namespace {

Json held_json(const Room& room, const std::vector<ThingCount>& held) {
    Json counts = Json::object();
    for (const auto [thing, count] : held) counts[room.name_of(thing)] = count;
    return counts;
}

Json explanation_json(const Room& room, const std::vector<PartView>& explanation) {
    return array_of(explanation, [&](const PartView& part) {
        return Json{{"part", room.name_of(part.part)},           {"kind", to_string(part.kind)},
                    {"activity", to_string(part.activity)},      {"thing", name_or_null(room, part.thing)},
                    {"cause", name_or_null(room, part.cause)},   {"place", name_or_null(room, part.place)},
                    {"recipe", name_or_null(room, part.recipe)}, {"made", part.made},
                    {"inputs", held_json(room, part.inputs)},    {"outputs", held_json(room, part.outputs)}};
    });
}

Json chain_json(const Room& room, const economy::Chain& chain) {
    const auto flow_json = [&](const economy::Flow& flow) {
        return Json{
            {"place", room.name_of(flow.place)}, {"thing", room.name_of(flow.thing)}, {"count", flow.count}};
    };
    const auto part_json = [&](const economy::PartLoad& load) {
        return Json{{"part", room.name_of(load.part)},
                    {"count", load.done},
                    {"busy", static_cast<double>(load.busy.parts) / Fraction::parts_in_percent}};
    };
    const auto recipe_json = [&](const economy::RecipeLoad& load) {
        return Json{{"recipe", room.name_of(load.recipe)},
                    {"batches", load.batches},
                    {"machines", load.machines},
                    {"needed", static_cast<double>(load.busy) / static_cast<double>(chain.ticks)}};
    };
    return {{"steady", chain.is_steady},
            {"since", chain.since},
            {"ticks", chain.ticks},
            {"inputs", array_of(chain.inputs, flow_json)},
            {"outputs", array_of(chain.outputs, flow_json)},
            {"bottlenecks",
             array_of(chain.bottlenecks(), [&](const auto& load) { return room.name_of(load.part); })},
            {"idle", array_of(chain.idle, [&](PartId part) { return room.name_of(part); })},
            {"parts", array_of(chain.parts, part_json)},
            {"recipes", array_of(chain.recipes, recipe_json)},
            {"stops", array_of(chain.stops, [&](const auto& stop) { return explanation_json(room, stop); })}};
}

Json loop_json(const Room& room, const economy::GainfulLoop& loop) {
    Json times = Json::object();
    Json gains = held_json(room, loop.things);
    for (const auto& [action, count] : loop.times) times[room.name_of(action)] = count;
    for (const auto& [var, amount] : loop.money) gains[room.name_of(var)] = amount;
    return {{"times", times}, {"gains", gains}};
}

}  // namespace

std::string why_part_json(const World& world, PartId part) {
    return on_one_line(
        {{"tick", world.tick()}, {"parts", explanation_json(world.room(), world.why_part(part))}});
}

std::string rates_json(const economy::Rates& rates) {
    const Room& room = rates.room;
    const auto unmade_json = [&](const economy::UnmadeThing& unmade) {
        return Json{{"thing", room.name_of(unmade.thing)},
                    {"action", name_or_null(room, unmade.action)},
                    {"lacks", name_or_null(room, unmade.lacks)}};
    };
    return on_one_line(
        {{"name", room.name()},
         {"faults", rates.faults()},
         {"decided", rates.is_decided()},
         {"chains", array_of(rates.chains, [&](const auto& chain) { return chain_json(room, chain); })},
         {"unmade", array_of(rates.unmade, unmade_json)},
         {"loops", array_of(rates.loops.loops, [&](const auto& loop) { return loop_json(room, loop); })},
         {"unpaid", array_of(rates.loops.unpaid, [&](const auto& cost) { return room.name_of(cost.first); })},
         {"unjudged", array_of(rates.loops.unjudged, [&](ActionId id) { return room.name_of(id); })}});
}

}  // namespace steelyard::report
